"""Small dominoes in rows with their numbers: those still to come, or the box to choose from."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.rules.words.narration import domino_name
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, focus_ring, rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.scrolled import scroll_to

_GAP = 4
_NUMBERED = 24  # smaller squares go without their numbers


class Tray(QWidget):
    """Its squares are the largest of `sizes` that fit. Put it in `scrolled` for when none do."""

    #: A Domino was pressed at this global point.
    pressed = Signal(object, QPoint)
    #: A Domino was chosen with the keyboard.
    entered = Signal(object)

    def __init__(self, name: str, *, choosable: bool, sizes: Sequence[int]) -> None:
        super().__init__()
        self.dominoes: Sequence[Domino] = ()
        #: How many stand in a row, where the rows mean something.
        self.across: int | None = None
        self._used: Collection[int] = ()
        self._tiles: Tiles | None = None
        self._sizes, self._square = sorted(sizes), min(sizes)
        self._choosable = choosable
        self._cursor = 0
        self._pointed: Domino | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(choosable)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if choosable else Qt.FocusPolicy.NoFocus)

    def show_dominoes(
        self, dominoes: Sequence[Domino], tiles: Tiles, used: Collection[int] = ()
    ) -> None:
        """Those whose numbers are `used` are dimmed; pressing one is still reported."""
        if (dominoes, used) == (self.dominoes, self._used) and tiles is self._tiles:
            return
        self.dominoes, self._tiles, self._used = dominoes, tiles, used
        self._cursor = min(self._cursor, max(0, len(dominoes) - 1))
        free = (str(each.number) for each in dominoes if each.number not in used)
        self.setAccessibleDescription(", ".join(free))
        self._fit()
        self.updateGeometry()

    def rect_of(self, domino: Domino) -> QRectF:
        return self._cell(self.dominoes.index(domino))

    def least_height(self, width: int) -> int:
        """In which all of them show."""
        return self._height_for(self._sizes[0], width)

    def most_height(self, width: int) -> int:
        """In which all of them show as large as the width allows."""
        return self._height_for(max(self._narrow_enough(width), default=self._sizes[0]), width)

    def sizeHint(self) -> QSize:
        return QSize(8 * self._sizes[0] + 4 * _GAP, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tiles is None:
            return
        colours, square, exposed = theme.current(), self._square, QRectF(event.rect())
        font = fonts.body(max(11, self._label_height(square) - 3), fonts.BOLD)
        with QPainter(self) as painter, saved(painter):
            for index, domino in enumerate(self.dominoes):
                cell, is_used = self._cell(index), domino.number in self._used
                if not cell.intersects(exposed):
                    continue
                if domino == self._pointed and not is_used:
                    rounded_box(painter, cell, 8, colours.lit, colours.gold)
                corner = QPointF(round(cell.center().x() - square), cell.top() + 2)
                faces = faces_of(domino, self._tiles)
                draw_slab(painter, corner, square, faces, shadow=False, dimmed=is_used)
                ink = colours.disabled if is_used else colours.quiet
                below = cell.adjusted(0, square + 1, 0, -1)
                if square >= _NUMBERED:
                    elided_text(painter, below, str(domino.number), font, ink, CENTRE)
                if index == self._cursor and self.hasFocus():
                    focus_ring(painter, cell, 8)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (domino := self._at(QPointF(event.pos()))):
            QToolTip.showText(event.globalPos(), plain_tooltip(self._spoken(domino)), self)
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._at(event.position()) if self._choosable else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        domino = self._at(event.position())
        if self._choosable and domino and event.button() == Qt.MouseButton.LeftButton:
            self.pressed.emit(domino, event.globalPosition().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS and self.dominoes:
            dx, dy = ARROWS[key]
            moved = self._cursor + dx + dy * self._across(self._square, self.width())
            self._cursor = min(max(moved, 0), len(self.dominoes) - 1)
            announce(self, self._spoken(self.dominoes[self._cursor]))
            scroll_to(self, self._cell(self._cursor))
            self.update()
        elif key in (*ENTER, Qt.Key.Key_Space) and self.dominoes:
            self.entered.emit(self.dominoes[self._cursor])
        else:
            super().keyPressEvent(event)

    def _spoken(self, domino: Domino) -> str:
        number, name = domino.number, domino_name(domino)
        if number in self._used:
            return tr("{number}: {domino} (used)", number=number, domino=name)
        return tr("{number}: {domino}", number=number, domino=name)

    def _point_at(self, domino: Domino | None) -> None:
        if domino != self._pointed:
            self._pointed = domino
            self.update()

    def _at(self, point: QPointF) -> Domino | None:
        return next((d for i, d in enumerate(self.dominoes) if self._cell(i).contains(point)), None)

    def _fit(self) -> None:
        width = self.width()
        sizes = self._narrow_enough(width)
        fitting = [size for size in sizes if self._height_for(size, width) <= self.height()]
        self._square = max(fitting, default=self._sizes[0])
        self.setMinimumHeight(self.least_height(self.width()))
        self.update()

    def _narrow_enough(self, width: int) -> list[int]:
        return [size for size in self._sizes if (self.across or 1) * (2 * size + _GAP) <= width]

    def _label_height(self, square: int) -> int:
        if square < _NUMBERED:
            return 3
        return max(14, min(20, square // 2 - 2))

    def _across(self, square: int, width: int) -> int:
        return self.across or max(1, width // (2 * square + _GAP))

    def _row_height(self, square: int) -> int:
        return square + self._label_height(square) + 2

    def _height_for(self, square: int, width: int) -> int:
        return math.ceil(len(self.dominoes) / self._across(square, width)) * self._row_height(
            square
        )

    def _cell(self, index: int) -> QRectF:
        across, height = self._across(self._square, self.width()), self._row_height(self._square)
        line, place = divmod(index, across)
        width = self.width() / across
        return QRectF(place * width, line * height, width, height)
