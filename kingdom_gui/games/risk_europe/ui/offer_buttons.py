"""The buttons of the prompt bar, which stay while the tasks that they serve come and go."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from kingdom_gui.games.risk_europe.ui.tasks.task import Offer
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.layouts import row

_OTHERS = 3


class OfferButtons(QWidget):
    """The main offer is always at the right end, so that stepping needs no aim."""

    def __init__(self) -> None:
        super().__init__()
        self.main = Button(kind="primary")
        self.main.setMinimumWidth(124)
        self._offers: dict[Button, Offer | None] = {Button(): None for _ in range(_OTHERS)}
        self._offers[self.main] = None
        row(*self._offers, on=self)
        for button in self._offers:
            button.clicked.connect(lambda _=False, button=button: self._take(button))

    def show_offers(self, others: Sequence[Offer], main: Offer | None) -> None:
        offers = [*[None] * (_OTHERS - len(others)), *others, main]
        for button, offer in zip(list(self._offers), offers, strict=True):
            self._offers[button] = offer
            button.setText(offer.text if offer else "")
            button.setEnabled(bool(offer and offer.do))
            button.setVisible(offer is not None)
        self.setVisible(any(offers))

    def _take(self, button: Button) -> None:
        offer = self._offers[button]
        if offer and offer.do:
            offer.do()
