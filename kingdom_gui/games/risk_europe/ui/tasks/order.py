"""Playing a card: one of its orders, and its bonus action."""

from collections.abc import Sequence
from dataclasses import replace

from kingdom_gui.core.wording import tr, tr_as, translated
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.judge import order_title
from kingdom_gui.games.risk_europe.rules.moves import Done
from kingdom_gui.games.risk_europe.rules.state import State, Turn
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.tasks.march import MarchTask
from kingdom_gui.games.risk_europe.ui.tasks.one_click import AssaultTask, FortifyTask, TaxTask
from kingdom_gui.games.risk_europe.ui.tasks.spend import SpendTask
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.segmented import Segmented

_MARCHES = ("expand", "split", "maneuver")
_TASKS = {"tax": TaxTask, "spend": SpendTask, "fortify": FortifyTask, "assault": AssaultTask}


class OrderTask(Task):
    """Holds a task for each thing that the card still allows, and speaks for the chosen one."""

    def __init__(self, state: State, turn: Turn) -> None:
        super().__init__(state)
        card = translated(state.rules.cards[turn.card].name)
        self.call_to_the_board = tr("Your turn: {card}.", card=card)
        self._tasks: dict[str, Task] = {}
        self._march: Task | None = None
        if marches := [order for order in turn.orders if order in _MARCHES]:
            self._march = self._tasks[tr_as("march", "Move")] = MarchTask(state, marches)
        for order in (*turn.orders, turn.bonus):
            if order in _TASKS:
                self._tasks[order_title(order)] = _TASKS[order](state)
        titles = [(title, title) for title in self._tasks]
        self._choice = Segmented(tr_as("to an army", "Order"), titles)
        self._choice.setParent(self)
        self._choice.setVisible(len(self._tasks) > 1)
        self._choice.changed.connect(self._show_chosen)
        self._done = tr("End turn") if turn.acted else tr("Pass")
        self._has_nothing_left = all(map(_is_idle, self._tasks.values()))
        # While passing loses something, it stays where a click too many on "Next order" misses it.
        done = Button(self._done, parent=self)
        done.setVisible(not self._has_nothing_left)
        done.clicked.connect(lambda: self.chosen.emit(Done()))
        title = self._choice if len(self._tasks) > 1 else Label(self._choice.value(), "heading")
        self.body.addLayout(row(title, None, done, spacing=4))
        for task in self._tasks.values():
            task.changed.connect(self.changed)
            task.chosen.connect(self.chosen)
            task.refused.connect(self.refused)
            self.body.addWidget(task)
        if turn.bonus == "fortify" and reach.fortify_sites(state, self.camp):
            # The free footmen are best had first, when they can still march.
            self._choice.set_value(order_title("fortify"))
        self._show_chosen()

    @property
    def _task(self) -> Task:
        return self._tasks[self._choice.value()]

    def prompt(self) -> tuple[str, str]:
        return self._task.prompt()

    def keys(self) -> Sequence[tuple[str, str]]:
        return self._task.keys()

    def marks(self, pointed_at: str | None) -> Marks:
        marks = self._task.marks(pointed_at)
        if self._march is None or self._march is self._task:
            return marks
        return replace(marks, draggable=self._march.marks(None).draggable)

    def main_offer(self) -> Offer | None:
        return self.offer(self._done, Done()) if self._has_nothing_left else self._task.main_offer()

    def pick(self, territory: str) -> None:
        self._task.pick(territory)

    def lift(self, territory: str) -> None:
        """A drag is a march, whichever order was chosen."""
        self._choice.set_value(tr_as("march", "Move"))
        self._show_chosen()
        self._task.lift(territory)

    def take_back(self) -> None:
        self._task.take_back()

    def type_digit(self, digit: int) -> None:
        if digit <= len(self._tasks):
            self._choice.button(list(self._tasks)[digit - 1]).click()

    def _show_chosen(self) -> None:
        for task in self._tasks.values():
            task.setVisible(task is self._task)
        self.changed.emit()


def _is_idle(task: Task) -> bool:
    """A crown card needs no place on the map, so spending is never ruled out."""
    return not isinstance(task, SpendTask) and not task.marks(None).targets
