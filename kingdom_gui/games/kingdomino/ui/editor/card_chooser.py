"""Cards that the keys can choose among too."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent

from kingdom_gui.games.kingdomino.ui.expansions.card_grid import CardGrid
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved_among
from kingdom_gui.ui.look.painting import focus_ring
from kingdom_gui.ui.widgets.announce import announce


class CardChooser(CardGrid):
    """Arrows or the start of its name go to a card, and any of `keys` chooses it."""

    def __init__(self, name: str, keys: Sequence[Qt.Key]) -> None:
        super().__init__(name)
        self._keys = keys
        self._cards: Sequence[Card] = ()
        self._at, self._typed = 0, ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self._cards, self._at = cards, self._at if self._at < len(cards) else 0
        super().show_cards(cards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cards = Qt.Key(event.key()), self._cards
        if cards and key in self._keys:
            self._typed = ""
            self.pressed.emit(cards[self._at].key, None)
        elif cards and (at := self._meant(key, event.text())) is not None:
            self._at = at
            announce(self, f"{cards[at].name}. {cards[at].rule}")
            self.update()
        elif not event.text().isalnum():
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._typed = ""

    def _meant(self, key: Qt.Key, text: str) -> int | None:
        """A letter that does not spell on starts a new name, or goes to the next with it."""
        self._typed = (self._typed + text).casefold() if text.isalpha() else ""
        for at, card in enumerate(self._cards if self._typed else ()):
            if card.name.casefold().startswith(self._typed):
                return at
        self._typed = self._typed[-1:]
        return moved_among(self._cards, self._at, key, text, self.across)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() and self._cards:
            with QPainter(self) as painter:
                focus_ring(painter, self._buttons[self._at].geometry(), 11)
