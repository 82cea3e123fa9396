"""A domino on its way to a kingdom view: by drag, by clicks, by hovering or by keys."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QTransform

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Laid, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.rules.words.narration import square_name
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.games.kingdomino.ui.views.aim import Aim
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import Ghost, KingdomView
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.look.pixmaps import blank, painting_on
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER

_TILT = 6
_IN_THE_AIR = 0.8  # of a square, so that the ghost shows beneath it


def place_words(cell: Cell, castle: Cell | None) -> str:
    """Counted from the castle."""
    origin = castle or (0, 0)
    x, y = cell[0] - origin[0], cell[1] - origin[1]
    across = tr("{n} right", n=x) if x > 0 else tr("{n} left", n=-x)
    along = tr("{n} down", n=y) if y > 0 else tr("{n} up", n=-y)
    return ", ".join(way for way, steps in ((across, x), (along, y)) if steps)


class Hand(QObject):
    """Every choice and its badge is worked out when the domino is taken up, none while it moves."""

    #: The ghost has moved to this Placement, or to None.
    aimed = Signal(object)
    dropped = Signal(object)
    #: It was let go on these squares, which are not among the choices.
    missed = Signal(object)
    #: It was let go away from the mat, and has gone back.
    dropped_outside = Signal()
    #: It has been lifted with the pointer, or is no longer carried.
    carrying_changed = Signal()

    def __init__(self, view: KingdomView, carrier: Carrier) -> None:
        super().__init__(view)
        self.domino: Domino | None = None
        self.placement: Placement | None = None
        self.is_carried = False
        self._view, self._carrier = view, carrier
        self._tiles: Tiles | None = None
        self._badges: Mapping[Placement, str] = {}
        self._warning: Callable[[Placement], str] | None = None
        self._aim = Aim(())

    def hold(
        self,
        domino: Domino,
        tiles: Tiles,
        choices: Mapping[Placement, str],
        turn: int = 0,
        warning: Callable[[Placement], str] | None = None,
    ) -> None:
        """`choices` has the placements on offer, either way round, each with its ghost's badge."""
        self.let_go()
        self.domino, self._tiles, self._warning = domino, tiles, warning
        self._badges, self._aim = choices, Aim(choices, turn)

    def let_go(self) -> None:
        if self.domino is None:
            return  # the ghost on show may be another hand's
        if self.is_carried:
            self._carrier.cancel()
        self.domino, self._aim = None, Aim(())
        self._show()

    def lift(self, pointer: QPoint) -> None:
        """Starts carrying from a press at this global point."""
        self._carrier.cancel()
        self.is_carried = True
        self.carrying_changed.emit()
        self._carrier.lift(self, *self._picture(), pointer)

    def point_at(self, point: QPointF | None) -> None:
        """The pointer is at this point of the view, or has left it."""
        self._aim.spot = None if point is None else self._view.grid.exact(point)
        self._show()

    def aim_at(self, placement: Placement) -> None:
        self._aim.go_to(placement)
        self._show()

    def lay(self) -> bool:
        """Lets go where the ghost is; gives False if there is none."""
        placement, held = self.placement, self._aim.as_held if self._is_over_mat() else None
        self.put_back()
        if placement is not None:
            self.dropped.emit(placement)
        elif held is not None:
            self.missed.emit(held)
        else:
            self.dropped_outside.emit()
        return placement is not None

    def take_key(self, event: QKeyEvent) -> bool:
        """Arrows move the ghost, Space tries the next place, R turns and Enter lays."""
        if self.domino is None:
            return False
        key = Qt.Key(event.key())
        if key in ARROWS:
            self._aim.step(ARROWS[key])
        elif key == Qt.Key.Key_R and self.placement is not None:
            self.turn(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif key in ENTER and self.placement is not None:
            return event.isAutoRepeat() or self.lay()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_R, *ENTER):
            self._aim.next()
        else:
            return False
        self._show()
        return True

    def hover(self, point: QPoint) -> None:
        self.point_at(self._view.mapFromGlobal(QPointF(point)))

    def drop(self, point: QPoint) -> bool:
        return self.lay()

    def turn(self, quarters: int) -> None:
        sound.play(sound.Sound.TURN)
        self._aim.turn(quarters)
        if self.is_carried:
            self._carrier.set_picture(*self._picture())
        self._show()

    def put_back(self) -> None:
        if self.is_carried:
            self.is_carried = False
            self.point_at(None)
            self.carrying_changed.emit()

    @property
    def facing(self) -> int:
        return self._aim.facing

    def _is_over_mat(self) -> bool:
        if self._aim.spot is None:
            return False
        left, top, right, bottom = self._view.cells
        x, y = self._aim.spot
        return left - 1 <= x <= right + 1 and top - 1 <= y <= bottom + 1

    def _show(self) -> None:
        placement, held = self._aim.placement, self._aim.as_held
        ghost = None
        if self.domino is not None and placement is not None:
            warning = self._warning(placement) if self._warning else ""
            ghost = Ghost(Laid(self.domino, placement), self._badges[placement], warning=warning)
        elif self.domino is not None and held and self.is_carried and self._is_over_mat():
            ghost = Ghost(Laid(self.domino, held), is_legal=False)
        self._view.show_ghost(ghost)
        if placement != self.placement:
            self.placement = placement
            if ghost is not None and ghost.is_legal and not self.is_carried:
                announce(self._view, self._spoken(ghost.laid))
            self.aimed.emit(placement)

    def _spoken(self, laid: Laid) -> str:
        display = self._view.display
        castle = display.kingdom.castle if display else None
        halves = zip(laid.domino.halves, laid.placement, strict=True)
        return "; ".join(
            tr("{square}: {place}", square=square_name(half), place=place_words(at, castle))
            for half, at in halves
        )

    def _picture(self) -> tuple[QPixmap, QPoint]:
        assert self.domino is not None
        assert self._tiles is not None
        square, ratio = round(self._view.grid.square * _IN_THE_AIR), self._view.devicePixelRatioF()
        faces, upright = faces_of(self.domino, self._tiles), self.facing % 2 == 1
        slab = QRectF(0, 0, square * (2 - upright), square * (1 + upright))
        slab.moveCenter(QPointF())
        tilt = QTransform().rotate(_TILT)
        area = tilt.mapRect(slab.adjusted(-0.15 * square, -0.1 * square, square / 4, square / 3))
        picture = blank(area.width(), area.height(), ratio)
        with painting_on(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-area.topLeft())
            painter.rotate(_TILT)
            order = faces if self.facing < 2 else faces[::-1]
            draw_slab(painter, slab.topLeft(), square, order, upright, lifted=True)
        return picture, (-area.topLeft()).toPoint()
