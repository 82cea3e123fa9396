"""Cards side by side, as large as they fit: a hand, the pile, or the whole box to choose from."""

import unicodedata
from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from kingdom_gui.games.arboretum.rules.cards import VALUES, Card, species_name
from kingdom_gui.games.arboretum.ui.card_art import draw_ring, rack_rects, radius_of
from kingdom_gui.games.arboretum.ui.zone import CHOOSING_KEYS, Zone
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS, BY_TAB, COMMAND_KEYS
from kingdom_gui.ui.widgets.press import Press

_PADDING = 3
_FADED = 0.22


class Rack(Zone):
    """A `box` has a row for each species, and typing `o3` in it chooses oak 3. So that no stray
    key chooses there, a value needs a letter before it, and Enter needs an arrow or Tab.

    A press lifts a card at once, unless `clicks_choose`: then only a pull does.
    """

    #: By Enter or by a click. With no cards, Enter chooses None.
    chosen = Signal(object)
    #: The card under the pointer or the cursor, or None.
    pointed = Signal(object)
    #: In a box: the species whose letter was typed, or None for a value with no letter.
    typed = Signal(object)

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
        self._has_letter = self._is_steered = False
        self._hovered: int | None = None
        self._pressed: Press | None = None

    @property
    def current(self) -> Card | None:
        return self.shown[self._cursor] if self.shown else None

    def show_cards(self, cards: Sequence[Card | None], used: Collection[Card] = ()) -> None:
        """`used` cards are faded. New ones slide in."""
        if list(cards) != list(self.shown):
            self._arriving = set(cards) - set(self.shown) if self.isVisible() else set()
            self._hovered = None
            self._motion.play()
        here, self.shown, self._used = self.current, cards, used
        nearest = max(0, min(self._cursor, len(cards) - 1))
        self._cursor = cards.index(here) if here in cards else nearest
        self._has_letter = self._is_steered = False
        self._pressed = None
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
        if key in CHOOSING_KEYS:
            if self._is_box and not self._is_steered:
                return True
            was_keyed, self.is_keyed = self.is_keyed, True
            if was_keyed and not event.isAutoRepeat():
                self.chosen.emit(self.current)
            else:
                self._point_at(self._cursor)
            return True
        if key in ARROWS and self.shown:
            (dx, dy), self._is_steered = ARROWS[key], True
            rects = self._rects()
            across = sum(rect.top() == rects[0].top() for rect in rects)
            self._point_at((self._cursor + (dx + dy * across) * self.is_keyed) % len(rects))
            return True
        if len(self.shown) < 2 or not text.isalnum() or event.modifiers() & COMMAND_KEYS:
            return False
        return self._type_in_box(text) if self._is_box else self._go_to_next(text)

    def cancel_press(self) -> bool:
        """Whether a click had begun."""
        pressed, self._pressed = self._pressed, None
        return pressed is not None

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._is_steered |= event.reason() in BY_TAB
        super().focusInEvent(event)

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
            self._pressed = Press(event.globalPosition())
        else:
            self.lifted.emit(self.current, event.globalPosition().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        if pressed and not self._is_box and pressed.drags_to(event.globalPosition()):
            self._pressed = None
            self.lifted.emit(self.current, pressed.at.toPoint())
        self._hover(self._index_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and self._cursor == self._index_at(event.position()):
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

    def _type_in_box(self, text: str) -> bool:
        """A letter goes to the first species that starts so, and typed again to the next."""
        here = self.current
        assert here is not None
        if text in map(str, VALUES):
            if not self._has_letter:
                self.typed.emit(None)
                return True
            self._has_letter = False
            self._point_at(self.shown.index(Card(here.species, int(text))))
            self.chosen.emit(self.current)
            return True
        firsts = [card for card in self.shown[:: len(VALUES)] if card and _starts(card, text)]
        again = firsts.index(here) + 1 if self._has_letter and here in firsts else 0
        self._has_letter = bool(firsts)
        if firsts:
            card = firsts[again % len(firsts)]
            self._point_at(self.shown.index(card))
            self.typed.emit(card.species)
        return bool(firsts)

    def _go_to_next(self, text: str) -> bool:
        """To the next card of that value, or of a species that starts so."""
        start = self._cursor + self.is_keyed
        for index in (*range(start, len(self.shown)), *range(start)):
            if (card := self.shown[index]) and (text == str(card.value) or _starts(card, text)):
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


def _starts(card: Card, letter: str) -> bool:
    """By the name on the card, with or without its accent: É or E for an érable."""
    first = species_name(card.species)[0].casefold()
    return letter in (first, unicodedata.normalize("NFD", first)[0])
