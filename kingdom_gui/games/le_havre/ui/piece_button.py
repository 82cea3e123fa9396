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
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.rules.table import DUMMY
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.games.le_havre.ui.plan import Piece, Sort, is_yours
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, pill_rect, rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blank, painting_on
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import plain_tooltip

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
        self._pressed_at: QPoint | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def show_state(self, state: State, scale: float) -> None:
        self._state, self._scale = state, scale
        name, detail = self._words()
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)
        self.setToolTip(plain_tooltip(f"{name}\n{detail}".strip()))
        self.update()

    def tag_rect(self) -> QRectF:
        tag = self._tag_rect()
        return QRectF(tag.topLeft() * self._scale, tag.size() * self._scale)

    def picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = blank(self.width() * ratio, self.height() * ratio)
        picture.setDevicePixelRatio(ratio)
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
            self._pressed_at = event.position().toPoint()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click must not also do what the first click has made possible."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._pressed_at
        if start is None:
            self._note_tag(event.position())
        elif (event.position() - start).manhattanLength() >= QApplication.startDragDistance():
            self._pressed_at = None
            self.dragged.emit(start)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None and event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = None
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

    def _words(self) -> tuple[str, str]:
        """Its name, and what the picture shows."""
        piece, harbour, rules = self.piece, self._state.harbour, self._state.table.rules
        match piece.sort:
            case Sort.OFFER:
                counts = {str(g): n for g, n in self._state.offers.items() if g == piece.key}
                return tr("Offer of {good}", good=piece.key), words.goods(counts)
            case Sort.BUILDING:
                return self._state.table.name(piece.key), self._building_detail()
            case Sort.SHIP_PILE:
                kind, pile = rules.ships[piece.key], harbour.ship_piles[piece.key]
                values = ", ".join(map(str, reversed(pile))) or tr("none")
                detail = tr("Values from the top: {values}. Built with {cost}.")
                name = tr("Pile: {ship}", ship=kind.name)
                return name, detail.format(values=values, cost=kind.cost)
            case Sort.OWN_SHIP:
                ship = words.ship(rules, piece.key, harbour.fleet[piece.place].value)
                return tr("Your {ship}", ship=ship), ""
            case Sort.UNKNOWN_PILE:
                return tr("Enter pile {number}", number=piece.place + 1), ""
            case Sort.DISC:
                name = tr("The dummy’s disc") if piece.place == DUMMY else tr("Your disc")
                building = harbour.discs[piece.place]
                return name, self._state.table.name(building) if building else tr("At home")

    def _building_detail(self) -> str:
        state, key = self._state, self.piece.key
        card = state.table.buildings[key]
        whose = {
            Owner.TOWN: tr("The town’s"),
            Owner.PLAYER: tr("Yours"),
            Owner.DUMMY: tr("The dummy’s"),
        }.get(state.harbour.owner(key), tr("A proposal"))
        facts = [whose, tr("value {value}", value=card.value)]
        facts += [words.building_type(card.type)] if card.type else []
        facts += [tr("fee {fee}", fee=words.fee(card))] if card.fee else []
        facts += [tr("occupied")] if key in state.harbour.discs else []
        beneath = next((pile[1:] for pile in state.proposal_piles if pile[:1] == [key]), [])
        rest = tr("Beneath it: {names}", names=", ".join(map(state.table.name, beneath)))
        return ", ".join(facts) + (f"\n{rest}" if beneath else "")
