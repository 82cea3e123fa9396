"""One piece of the harbour, as something that can be clicked, dragged and reached by keys."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.games.le_havre.ui.descriptions import describe
from kingdom_gui.games.le_havre.ui.plan import Piece, Sort, is_yours
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, pill_rect, rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blank, painting_on
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.press import Press

MARGIN = 4  # the room round the piece for its ring
_TAG_PX = 13


class PieceButton(QAbstractButton):
    """Under the pointer or the focus it shows `tag`, a second button that buys or sells it."""

    tag_clicked = Signal()
    dragged = Signal(QPoint)
    pointed = Signal()
    menu_asked = Signal(QPoint)

    def __init__(self, piece: Piece, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self.piece = piece
        self.tag = ""
        self.is_news = self.is_inviting = self.is_lifted = self.is_on_tag = False
        self._state = state
        self._scale = 1.0
        self._press: Press | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def show_state(self, state: State, scale: float) -> None:
        self._state, self._scale = state, scale
        name, detail = describe(state, self.piece)
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)
        self.setToolTip(plain_tooltip(f"{name}\n{detail}".strip()))
        self.update()

    def tag_rect(self) -> QRectF:
        tag = self._tag_rect()
        return QRectF(tag.topLeft() * self._scale, tag.size() * self._scale)

    def picture(self) -> QPixmap:
        picture = blank(self.width(), self.height(), self.devicePixelRatioF())
        with painting_on(picture) as painter:
            painter.scale(self._scale, self._scale)
            pieces.draw_piece(painter, self._face(), self._state, self.piece)
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, face = theme.current(), self._face()
        is_pointed = (self.underMouse() or self.hasFocus()) and not self.is_lifted
        ring = face.adjusted(-3, -3, 3, 3)
        radius = ring.height() / 2 if self.piece.sort is Sort.DISC else pieces.RADIUS + 3
        with QPainter(self) as painter, saved(painter):
            painter.scale(self._scale, self._scale)
            if is_pointed or self.is_inviting:
                rounded_box(painter, ring, radius, None, colours.accent, 3, dashed=not is_pointed)
            elif self.is_news:
                rounded_box(painter, ring, radius, None, colours.gold, 3.5)
            painter.setOpacity(0.35 if self.is_lifted else 1)
            pieces.draw_piece(painter, face, self._state, self.piece)
            if is_pointed and self.tag:
                fill = colours.gold if self.is_on_tag else colours.accent
                ink = colours.on_gold if self.is_on_tag else colours.on_accent
                pill(painter, self._tag_rect().center(), self.tag, fill, ink, _TAG_PX)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press = Press(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click must not also do what the first click has made possible."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if press is None:
            self._note_tag(event.position())
        elif press.drags_to(event.position()):
            self._press = None
            self.dragged.emit(press.at.toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press is not None and event.button() == Qt.MouseButton.LeftButton:
            self._press = None
            self._note_tag(event.position())
            (self.tag_clicked.emit if self.is_on_tag else self.click)()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.isAutoRepeat():
            self.click()
        elif event.key() == (Qt.Key.Key_S if is_yours(self._state, self.piece) else Qt.Key.Key_B):
            self.tag_clicked.emit()
        elif event.key() == Qt.Key.Key_M:
            self.menu_asked.emit(self.mapToGlobal(self.rect().center()))
        else:
            event.ignore()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._point()

    def leaveEvent(self, event: QEvent) -> None:
        self.is_on_tag = False
        self._point()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point()

    def _point(self) -> None:
        self.pointed.emit()
        self.update()

    def _note_tag(self, point: QPointF) -> None:
        is_on_tag = bool(self.tag) and self.tag_rect().contains(point)
        if is_on_tag != self.is_on_tag:
            self.is_on_tag = is_on_tag
            self._point()

    def _face(self) -> QRectF:
        whole = QRectF(0, 0, self.width() / self._scale, self.height() / self._scale)
        return whole.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)

    def _tag_rect(self) -> QRectF:
        tag = pill_rect(QPointF(), self.tag, _TAG_PX)
        tag.moveTopRight(self._face().topRight() + QPointF(0, 2))
        return tag
