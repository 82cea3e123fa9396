"""Cards side by side, as large as they fit: a hand, the pile, or the whole box to choose from."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from kingdom_gui.games.arboretum.rules.cards import VALUES, Card
from kingdom_gui.games.arboretum.ui.card_art import draw_ring, rack_rects, radius_of
from kingdom_gui.games.arboretum.ui.zone import ENTER, Zone
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS

_PADDING = 3
_FADED = 0.22


class Rack(Zone):
    """A `box` has a row for each species, and typing `o3` in it chooses oak 3.

    A press lifts a card at once, unless `clicks_choose`: then only a pull does.
    """

    #: By Enter or by a click. With no cards, Enter chooses None.
    chosen = Signal(object)
    #: The card under the pointer or the cursor, or None.
    pointed = Signal(object)

    def __init__(
        self,
        name: str,
        widest: float,
        *,
        box: bool = False,
        centred: bool = False,
        clicks_choose: bool = False,
    ) -> None:
        super().__init__(name)
        self.shown: Sequence[Card | None] = ()
        self._widest, self._is_box, self._is_centred = widest, box, centred
        self._clicks_choose = clicks_choose
        self._used: Collection[Card] = ()
        self._marked: Collection[Card | None] = ()
        self._arriving: set[Card | None] = set()
        self._arrived = 1.0
        self._motion = Motion(self, self._arrive, milliseconds=260)
        self._cursor = 0
        self._hovered: int | None = None
        self._pressed: tuple[int, QPoint] | None = None

    @property
    def current(self) -> Card | None:
        return self.shown[self._cursor] if self.shown else None

    def show_cards(self, cards: Sequence[Card | None], used: Collection[Card] = ()) -> None:
        """`used` cards are faded. New ones slide in."""
        if list(cards) != list(self.shown):
            self._arriving = set(cards) - set(self.shown) if self.isVisible() else set()
            self._hovered = None
            self._motion.play()
        self.shown, self._used = cards, used
        self._cursor = max(0, min(self._cursor, len(cards) - 1))
        names = (card.name for card in cards if card and card not in used)
        self.setAccessibleDescription(", ".join(names))
        self.update()

    def mark(self, cards: Collection[Card | None]) -> None:
        self._marked = cards
        self.update()

    def move_cursor_to(self, card: Card) -> None:
        self._cursor = self.shown.index(card)
        self.update()

    def rect_of(self, card: Card | None) -> QRectF:
        return self._rects()[self.shown.index(card)]

    def take_key(self, event: QKeyEvent) -> bool:
        key, text = event.key(), event.text().casefold()
        if key in ENTER:
            was_keyed, self.is_keyed = self.is_keyed, True
            if was_keyed and not event.isAutoRepeat():
                self.chosen.emit(self.current)
            else:
                self._point_at(self._cursor)
            return True
        if key in ARROWS and self.shown:
            dx, dy = ARROWS[key]
            rects = self._rects()
            across = sum(rect.top() == rects[0].top() for rect in rects)
            self._point_at((self._cursor + (dx + dy * across) * self.is_keyed) % len(rects))
            return True
        return len(self.shown) > 1 and text.isalnum() and self._type(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rects = theme.current(), self._rects()
        with QPainter(self) as painter:
            if not self._is_centred:
                rounded_box(painter, self.rect(), 10, theme.faded(colours.slot, 0.7))
            for index, (card, rect) in enumerate(zip(self.shown, rects, strict=True)):
                self._paint_card(painter, card, rect, index == self._hovered)
            if self.shows_cursor and rects:
                draw_ring(painter, rects[self._cursor], colours.accent)
            elif not rects and (self._is_centred or self.shows_cursor):
                (slot,) = self._rects(1)
                edge = colours.accent if self.shows_cursor else colours.frame
                rounded_box(painter, slot, radius_of(slot), colours.slot, edge, dashed=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_keyed = False
        index = self._index_at(event.position())
        if index is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._cursor = index
        if self._clicks_choose:
            self._pressed = (index, event.globalPosition().toPoint())
        else:
            self.lifted.emit(self.current, event.globalPosition().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and not self._is_box:
            start = self._pressed[1]
            pulled = (event.globalPosition().toPoint() - start).manhattanLength()
            if pulled >= QApplication.startDragDistance():
                self._pressed = None
                self.lifted.emit(self.current, start)
        self._hover(self._index_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed[0] == self._index_at(event.position()):
            self.chosen.emit(self.current)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _paint_card(self, painter: QPainter, card: Card | None, rect: QRectF, raised: bool) -> None:
        is_faded = card is not None and (card in self._used or card == self._away)
        with saved(painter):
            if card in self._arriving:
                painter.translate(0, (self._arrived - 1) * rect.height() * 0.25)
                painter.setOpacity(self._arrived)
            if is_faded:
                painter.setOpacity(_FADED)
            elif raised and self.focusPolicy() != Qt.FocusPolicy.NoFocus:
                painter.translate(0, -_PADDING)
            if card in self._marked:
                draw_ring(painter, rect, theme.current().gold)
            self.cards.draw(painter, rect, card)

    def _type(self, text: str) -> bool:
        """A letter goes to the next species that starts so; a digit to a card of that value."""
        here = self.current
        assert here is not None
        start = self._cursor + self.is_keyed
        for index in (*range(start, len(self.shown)), *range(start)):
            card = self.shown[index]
            assert card is not None
            is_kin = card.species == here.species
            if self._is_box and text == str(card.value) and is_kin:
                self._point_at(index)
                self.chosen.emit(card)
                return True
            is_next = card.value == VALUES[0] if self._is_box else True
            by_value = text == str(card.value) and not self._is_box
            if by_value or (is_next and card.species.startswith(text)):
                self._point_at(index)
                return True
        return False

    def _point_at(self, index: int) -> None:
        self._cursor, self.is_keyed = index, True
        if self.current is not None:
            announce(self, self.current.name)
        self.pointed.emit(self.current)
        self.update()

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.pointed.emit(None if index is None else self.shown[index])
            self.update()

    def _arrive(self, done: float) -> None:
        self._arrived = done
        self.update()

    def _index_at(self, point: QPointF) -> int | None:
        return next((at for at, rect in enumerate(self._rects()) if rect.contains(point)), None)

    def _rects(self, count: int | None = None) -> list[QRectF]:
        room = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        columns = len(VALUES) if self._is_box else 0
        rects = rack_rects(room, count or len(self.shown), self._widest, columns)
        if rects and self._is_centred:
            right = max(rect.right() for rect in rects)
            covered = QRectF(rects[0].topLeft(), QPointF(right, rects[-1].bottom()))
            return [rect.translated(room.center() - covered.center()) for rect in rects]
        return rects
