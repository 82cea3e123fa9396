"""One domino of a draft line, with its number, its king and whether it may be taken."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.narration import domino_name
from kingdom_gui.games.kingdomino.rules.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, pill, rounded_box, saved
from kingdom_gui.ui.widgets.label import plain_tooltip

LABEL = 20
RIM = 6


class Look(Enum):
    PLAIN = auto()
    OPEN = auto()
    CLOSED = auto()
    OUT = auto()
    IN_HAND = auto()  # the domino to place now
    LIFTED = auto()  # the acting king's slot, with its domino gone
    HOLE = auto()
    WAITING = auto()  # a king who has yet to make his opening pick


@dataclass(frozen=True)
class SlotFace:
    domino: Domino | None
    look: Look = Look.PLAIN
    status: str = ""
    king: str | None = None
    why: str = ""
    is_warning: bool = False
    badge: str = ""
    is_best: bool = False


class SlotButton(QAbstractButton):
    #: Pressed at this global point. Unlike a click, it can start a drag.
    grabbed = Signal(QPoint)
    pointed = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face: SlotFace | None = None
        self._tiles: Tiles | None = None
        self._has_cursor = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @property
    def square(self) -> int:
        return (self.width() - 2 * RIM) // 2

    @property
    def slab(self) -> QRectF:
        top = self.height() - LABEL - self.square - 2
        return QRectF(RIM, top, 2 * self.square, self.square)

    def show_face(self, face: SlotFace | None, tiles: Tiles) -> None:
        if face == self.face:
            return
        self.face, self._tiles = face, tiles
        self.setVisible(face is not None)
        if face is not None:
            name = tr("King")
            if face.domino is not None:
                name = f"{face.domino.number}, {domino_name(face.domino)}"
            self.setAccessibleName(f"{name}, {face.status}" if face.status else name)
            self.setAccessibleDescription(face.why)
            self.setToolTip(plain_tooltip(f"{name}\n{face.why}".strip()))
            cursors = {
                Look.OPEN: Qt.CursorShape.PointingHandCursor,
                Look.IN_HAND: Qt.CursorShape.OpenHandCursor,
            }
            self.setCursor(cursors.get(face.look, Qt.CursorShape.ArrowCursor))
            self.update()

    def set_cursor_here(self, is_here: bool) -> None:
        if is_here != self._has_cursor:
            self._has_cursor = is_here
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_piece = self.face is not None and self.face.look in (Look.IN_HAND, Look.LIFTED)
        if is_piece and event.button() == Qt.MouseButton.LeftButton:
            self.grabbed.emit(event.globalPosition().toPoint())
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The line has moved on by the second click, which must not pick from the next."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face is None or self._tiles is None:
            return
        with QPainter(self) as painter, saved(painter):
            self._paint_piece(painter, self.face, self._tiles)
            self._paint_king(painter, self.face)
            self._paint_label(painter, self.face)
            self._paint_badge(painter, self.face)

    def _paint_piece(self, painter: QPainter, face: SlotFace, tiles: Tiles) -> None:
        colours, slab, radius = theme.current(), self.slab, self.square * 0.14
        ring = slab.adjusted(-4, -4, 4, 3)
        if face.look in (Look.HOLE, Look.WAITING):
            rounded_box(painter, slab.adjusted(2, 2, -2, -2), radius, colours.slot)
        elif face.look is Look.LIFTED or face.domino is None:
            rounded_box(painter, slab, radius, colours.lit, colours.gold, 2, dashed=True)
        else:
            if face.look is Look.IN_HAND:
                rounded_box(painter, ring, radius + 3, colours.lit, colours.gold, 2.5)
            elif self._has_cursor and face.look is Look.OPEN:
                rounded_box(painter, ring, radius + 3, colours.accent)
            is_dim = face.look in (Look.CLOSED, Look.OUT)
            faces = faces_of(face.domino, tiles)
            draw_slab(painter, slab.topLeft(), self.square, faces, shadow=not is_dim, dimmed=is_dim)

    def _paint_king(self, painter: QPainter, face: SlotFace) -> None:
        if face.king is None:
            return
        slab = self.slab
        is_alone = face.look in (Look.LIFTED, Look.WAITING)
        height = min(self.square * (1.2 if is_alone else 0.8), slab.bottom() - 4)
        figure = QRectF(0, 0, height * 0.62, height)
        # On the seam and low, where it hides no crowns.
        figure.moveCenter(QPointF(slab.center().x() - (0 if is_alone else self.square * 0.12), 0))
        figure.moveBottom(slab.bottom() - (self.square * 0.14 if is_alone else 0))
        art.draw(painter, face.king, figure)

    def _paint_label(self, painter: QPainter, face: SlotFace) -> None:
        colours = theme.current()
        line = QRectF(RIM + 2, self.height() - LABEL, self.width() - 2 * RIM - 3, LABEL)
        is_past = face.look in (Look.CLOSED, Look.OUT, Look.HOLE)
        number, font = str(face.domino.number) if face.domino else "", fonts.body(14, fonts.BLACK)
        taken = elided_text(painter, line, number, font, colours.quiet if is_past else colours.text)
        line.setLeft(line.left() + taken + 4)
        px = 13 if self.square > 56 else 12
        font = fonts.body(px, fonts.REGULAR if is_past else fonts.BOLD)
        taken = elided_text(painter, line, face.status, font, self._status_ink(face), RIGHT)
        if face.look is Look.CLOSED and line.width() > taken + 16:
            lock = QRectF(line.right() - taken - 17, line.top() + 3, 14, 14)
            art.draw_icon(painter, "lock", lock, colours.quiet)

    def _paint_badge(self, painter: QPainter, face: SlotFace) -> None:
        colours, px = theme.current(), 13 if self.square > 56 else 12
        spot = QPointF(self.slab.center().x(), self.slab.bottom() - px * 0.8)
        if face.is_best:
            pill(painter, spot, face.badge, colours.gold, colours.on_gold, px, halo=True)
        elif face.badge:
            pill(painter, spot, face.badge, theme.LIGHT.panel, theme.LIGHT.text, px, halo=True)

    def _status_ink(self, face: SlotFace) -> QColor:
        colours = theme.current()
        if face.is_warning:
            return colours.danger
        return colours.accent if face.look in (Look.OPEN, Look.IN_HAND) else colours.quiet
