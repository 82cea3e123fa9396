"""The map that is played on: territories are pointed at, picked and dragged from."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from kingdom_gui.games.risk_europe.rules.choices import largest_column
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.arrows import draw_arrow
from kingdom_gui.games.risk_europe.ui.map.camera import MOST_ZOOM
from kingdom_gui.games.risk_europe.ui.map.canvas import ZOOM_STEP, MapCanvas
from kingdom_gui.games.risk_europe.ui.map.ground import pen
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.map.territory_card import TerritoryCard
from kingdom_gui.games.risk_europe.ui.plaque import draw_plaque
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import focus_ring, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS, BY_TAB, ENTER
from kingdom_gui.ui.widgets.panel import RADIUS
from kingdom_gui.ui.widgets.press import Press

_Key = Qt.Key
_ZOOMS: dict[int, float] = {
    _Key.Key_Plus: ZOOM_STEP,
    _Key.Key_Equal: ZOOM_STEP,
    _Key.Key_Minus: 1 / ZOOM_STEP,
    _Key.Key_0: 1 / MOST_ZOOM,
}


class _Press(Press):
    """With what it took hold of, and where the pointer was last."""

    def __init__(self, at: QPointF, territory: str | None, carries: bool) -> None:
        super().__init__(at)
        self.last, self.territory = at, territory
        self.carries = carries  # an army; else a drag pans the map


class MapView(MapCanvas):
    """A drag is `lifted`, then `picked` where it ends: the same as two clicks."""

    picked = Signal(str)
    lifted = Signal(str)
    pointed = Signal()
    correction_asked = Signal(str)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.pointed_at: str | None = None
        self.card = TerritoryCard(self)
        self._press: _Press | None = None
        self._by_keyboard = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_position(self, state: State, marks: Marks) -> None:
        if state is not self.picture.state:
            self.cancel_drag()
        super().show_position(state, marks)
        if self.pointed_at not in state.board:
            self.pointed_at = None
        self._describe()

    def cancel_drag(self) -> None:
        self._press = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left or event.button() == Qt.MouseButton.MiddleButton:
            territory = self.picture.territory_at(event.position()) if is_left else None
            self._press = _Press(
                event.position(), territory, territory in self.picture.marks.draggable
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        press, at = self._press, event.position()
        self._by_keyboard = False
        if press and not press.is_drag and press.drags_to(at) and press.carries:
            self.lifted.emit(press.territory)
        if press and press.is_drag:
            if not press.carries:
                self.look(self.camera.panned(at - press.last))
            press.last = at
            self.update()
        self._point_at(self.picture.territory_at(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        self.cancel_drag()
        if press and not press.is_drag and press.territory:
            self.picked.emit(press.territory)
        elif press and press.carries:
            target = self.picture.territory_at(event.position())
            if target not in (None, press.territory):
                self.picked.emit(target)
        self._describe()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keyboard:
            self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard |= event.reason() in BY_TAB
        super().focusInEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        territory = self.picture.territory_at(QPointF(event.pos())) if by_mouse else self.pointed_at
        self.cancel_drag()
        if territory:
            self.correction_asked.emit(territory)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ZOOMS:
            self.zoom(
                _ZOOMS[key], self.picture.centre(self.pointed_at) if self.pointed_at else None
            )
        elif key in ARROWS and self.pointed_at:
            self._step_to(self.picture.chart.towards(self.pointed_at, QPointF(*ARROWS[key])))
        elif key in ARROWS or key == _Key.Key_N:
            self._step_to(self._next_open())
        elif key in ENTER and self.pointed_at:
            if not event.isAutoRepeat():
                self.picked.emit(self.pointed_at)
        else:
            super().keyPressEvent(event)

    def draw_over(self, painter: QPainter) -> None:
        colours = theme.current()
        if self.pointed_at:
            with saved(painter):
                painter.setTransform(self.camera.transform)
                width = (3 if self._by_keyboard else 1.8) / self.camera.scale
                outline = self.picture.chart.regions[self.pointed_at]
                painter.strokePath(outline, pen(colours.text, width))
            token = self.picture.tokens()[self.pointed_at]
            token.draw(painter, self.picture.centre(self.pointed_at))
        super().draw_over(painter)
        self._draw_army_in_hand(painter)
        if self._by_keyboard and self.hasFocus():
            focus_ring(painter, self.rect(), RADIUS - 1)

    def _draw_army_in_hand(self, painter: QPainter) -> None:
        if not (source := self._carried_from()) or not self._press:
            return
        state, hand = self.picture.state, self._press.last
        own, target = arms(state, state.seat), self.pointed_at
        snaps = target is not None and target in self.picture.marks.targets
        end = self.picture.box(target) if target and snaps else QRectF(hand, hand)
        draw_arrow(painter, [self.picture.box(source), end], own.deep, 9)
        with saved(painter):
            painter.translate(hand + QPointF(16, 20))
            painter.scale(1.4, 1.4)
            draw_plaque(painter, QPointF(), own, largest_column(state, source))

    def _carried_from(self) -> str | None:
        press = self._press
        return press.territory if press and press.is_drag and press.carries else None

    def _next_open(self) -> str:
        """The next territory that can be picked, from west to east and round again."""
        marks, centres = self.picture.marks, self.picture.chart.centres
        names = sorted(marks.targets or centres, key=lambda name: (centres[name].x(), name))
        after = names.index(self.pointed_at) + 1 if self.pointed_at in names else 0
        return names[after % len(names)]

    def _step_to(self, territory: str) -> None:
        self._by_keyboard = True
        self.bring_into_view(territory)
        self._point_at(territory)
        announce(self, f"{self.card.text()} {self.picture.marks.badges.get(territory, '')}")

    def _point_at(self, territory: str | None) -> None:
        if territory != self.pointed_at:
            self.pointed_at = territory
            self._describe()
            self.update()
            self.pointed.emit()

    def _describe(self) -> None:
        name, marks, shape = self.pointed_at, self.picture.marks, Qt.CursorShape
        if name:
            self.card.show_territory(self.picture.state, name, self.picture.centre(name))
        else:
            self.card.hide()
        if self._press and self._press.is_drag:
            self.setCursor(shape.ClosedHandCursor)
        elif name in marks.draggable:
            self.setCursor(shape.OpenHandCursor)
        else:
            self.setCursor(shape.PointingHandCursor if name in marks.targets else shape.ArrowCursor)
