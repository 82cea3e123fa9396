"""Replaces one card that was entered wrongly from a real deck."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.state import State
from kingdom_gui.games.arboretum.ui.card_art import CardArt
from kingdom_gui.games.arboretum.ui.rack import Rack
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.dialog import Dialog


class CorrectionDialog(Dialog):
    """Asks for the wrong card, then the right one, and gives both to `replace`."""

    def __init__(
        self, parent: QWidget, state: State, replace: Callable[[Card, Card], object]
    ) -> None:
        super().__init__(parent, tr("Correct a card"), 680)
        self._state, self._replace = state, replace
        self._wrong: Card | None = None
        self._question = self.add_text(tr("Which card was entered wrongly?"), "heading")
        self._note = self.add_text(tr("Click it, or type its letter and its value."), "quiet")
        self.box = Rack(tr("All cards"), 90, box=True, centred=True, clicks_choose=True)
        self.box.cards = CardArt(state.rules.species)
        self.box.setMinimumHeight(440)
        self.box.show_cards(state.rules.deck, state.unseen)
        self.box.chosen.connect(self._choose)
        self.body.addWidget(self.box)
        self.add_button(tr("Cancel"))
        self.box.setFocus()

    def _choose(self, card: Card) -> None:
        if self._wrong is None and card in self._state.unseen:
            self._note.setText(tr("You have not entered {card}.", card=card.name))
        elif self._wrong is None:
            self._wrong = card
            self._question.setText(tr("Which card is it, in place of {card}?", card=card.name))
            self._note.setText(tr("A faded card was entered too: the two would change places."))
            deck = self._state.rules.deck
            self.box.show_cards(deck, set(deck) - self._state.unseen - {card})
            self.box.mark([card])
        elif card != self._wrong:
            self.accept()
            self._replace(self._wrong, card)
            return
        announce(self, f"{self._question.text()} {self._note.text()}")
