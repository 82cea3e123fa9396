"""Cards that the keys can choose among too."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from kingdom_gui.games.kingdomino.ui.expansions.card_grid import CardGrid
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved_among
from kingdom_gui.ui.look.painting import focus_ring
from kingdom_gui.ui.widgets.announce import announce


class CardChooser(CardGrid):
    """Arrows or a first letter go to a card, and any of `keys` chooses it."""

    def __init__(self, name: str, keys: Sequence[Qt.Key]) -> None:
        super().__init__(name)
        self._keys = keys
        self._cards: Sequence[Card] = ()
        self._at = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self._cards, self._at = cards, self._at if self._at < len(cards) else 0
        super().show_cards(cards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cards = Qt.Key(event.key()), self._cards
        if cards and key in self._keys:
            self.pressed.emit(cards[self._at].key, None)
        elif (
            cards
            and (at := moved_among(cards, self._at, key, event.text(), self.across)) is not None
        ):
            self._at = at
            announce(self, f"{cards[at].name}. {cards[at].rule}")
            self.update()
        elif not event.text().isalnum():
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() and self._cards:
            with QPainter(self) as painter:
                focus_ring(painter, self._buttons[self._at].geometry(), 11)
