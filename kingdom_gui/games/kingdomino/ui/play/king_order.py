"""Asks in which order the kings came out of a real hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row


class KingOrderDialog(Dialog):
    """Giving a place to another king swaps the two, so the order is always a possible one."""

    def __init__(
        self, parent: QWidget, state: State, use: Callable[[tuple[int, ...]], object]
    ) -> None:
        super().__init__(parent, tr("In which order did the kings come out?"), width=460)
        self._order = list(state.kings)
        # Each choice for one place starts from the same order, as arrow keys pass other seats.
        self._changing, self._before = 0, self._order
        self._boxes = [Menu(ordinal(place + 1)) for place in range(len(state.kings))]
        for place, box in enumerate(self._boxes):
            box.addItems([seat.title for seat in state.seats])
            box.setCurrentIndex(self._order[place])
            box.currentIndexChanged.connect(partial(self._swap, place))
            self.body.addLayout(row((Label(ordinal(place + 1), "strong"), 1), (box, 5)))
        self.add_button(tr("Cancel"))
        self.add_button(tr("Use this order"), lambda: use(tuple(self._order)), "primary")

    def _swap(self, place: int, seat: int) -> None:
        """With a later king of that seat if it has one: people fill the places from the top."""
        if self._order[place] == seat:
            return
        if place != self._changing:
            self._changing, self._before = place, self._order
        order = self._order = list(self._before)
        if order[place] != seat:
            later = [at for at in range(place + 1, len(order)) if order[at] == seat]
            other = later[0] if later else order.index(seat)
            order[place], order[other] = seat, order[place]
        for box, king in zip(self._boxes, order, strict=True):
            box.setCurrentIndex(king)
