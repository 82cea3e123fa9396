"""One domino of a draft line, with its number, its king and whether it may be taken."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.words.narration import domino_name
from kingdom_gui.games.kingdomino.ui.art.pieces import faces_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, pill, rounded_box, saved
from kingdom_gui.ui.widgets.label import plain_tooltip

LABEL = 20
HEADROOM = 30  # the least room above a domino: for its label, and a king to stand on it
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
    #: The king is not there yet, but would go there.
    is_foreseen: bool = False


def _effect(domino: Domino | None) -> str:
    if domino is None or domino.symbol is None:
        return ""
    return {
        Symbol.GIANT: tr("Laying it brings a giant."),
        Symbol.FOOTPRINTS: tr("Laying it lets you send a giant away."),
    }[domino.symbol]


class SlotButton(QAbstractButton):
    #: Pressed at this global point. Unlike a click, it can start a drag.
    grabbed = Signal(QPoint)
    #: A domino that may be picked is being dragged away, from this global point.
    pulled = Signal(QPoint)
    pointed = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face: SlotFace | None = None
        self._tiles: Tiles | None = None
        self._has_cursor = False
        self._pressed_at = QPoint()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @property
    def square(self) -> int:
        return (self.width() - 2 * RIM) // 2

    @property
    def slab(self) -> QRectF:
        top = self.height() - self.square - 5
        return QRectF(RIM, top, 2 * self.square, self.square)

    def show_face(self, face: SlotFace | None, tiles: Tiles) -> None:
        if face == self.face:
            return
        self.face, self._tiles = face, tiles
        self.setVisible(face is not None)
        if face is not None:
            name = tr("King")
            if face.domino is not None:
                name = tr(
                    "{number}: {domino}", number=face.domino.number, domino=domino_name(face.domino)
                )
            self.setAccessibleName(", ".join(filter(None, (name, face.status))))
            why = f"{face.why} {_effect(face.domino)}".strip()
            self.setAccessibleDescription("\n".join(filter(None, (face.badge, why))))
            self.setToolTip(plain_tooltip(f"{name}\n{why}".strip()))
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
            self._pressed_at = event.globalPosition().toPoint()
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Only a drag out of the slot pulls, so that a click with a slip still picks."""
        was_down = self.isDown()
        super().mouseMoveEvent(event)
        if was_down and not self.isDown():
            self.pulled.emit(self._pressed_at)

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

    def _king_rect(self, face: SlotFace) -> QRectF:
        """In his empty slot; or else on the domino's upper edge, where he hides none of it."""
        slab = self.slab
        if face.look in (Look.LIFTED, Look.WAITING):
            return slab.adjusted(0, -2, 0, -2)
        feet = slab.top() + self.square * 0.07
        height = min(feet, self.square * 0.8)
        return QRectF(slab.right() - height * 0.62 - 2, feet - height, height * 0.62, height)

    def _paint_king(self, painter: QPainter, face: SlotFace) -> None:
        if face.king is not None:
            with saved(painter):
                painter.setOpacity(0.6 if face.is_foreseen else 1)
                art.draw(painter, face.king, self._king_rect(face))

    def _paint_label(self, painter: QPainter, face: SlotFace) -> None:
        colours, king = theme.current(), self._king_rect(face)
        line = QRectF(RIM + 2, self.slab.top() - LABEL - 3, self.width() - 2 * RIM - 3, LABEL)
        if face.king is not None and king.center().y() < self.slab.top():
            line.setRight(king.left() - 2)
        is_past = face.look in (Look.CLOSED, Look.OUT, Look.HOLE)
        number, font = str(face.domino.number) if face.domino else "", fonts.body(14, fonts.BLACK)
        taken = elided_text(painter, line, number, font, colours.quiet if is_past else colours.text)
        line.setLeft(line.left() + taken + 4)
        px = 13 if self.square > 56 else 12 if line.width() > 56 else 11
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
