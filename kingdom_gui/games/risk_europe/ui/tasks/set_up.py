"""Set-up: the capitals, and the footmen round them."""

from collections.abc import Sequence

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import set_up
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.moves import Capital, Settle
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.pieces import ArmyPicker
from kingdom_gui.games.risk_europe.ui.runner import Runner
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task, numbered
from kingdom_gui.games.risk_europe.ui.tasks.watch import pace_switch
from kingdom_gui.ui.widgets.label import Label


class CapitalTask(Task):
    """At a real board: which gold city an automaton drew."""

    def __init__(self, state: State, runner: Runner) -> None:
        super().__init__(state)
        self._runner = runner
        self._free = set_up.free_capitals(state)
        self.body.addWidget(Label(self.notice()[0], wrap=True))
        self.body.addWidget(pace_switch(runner))

    def prompt(self) -> tuple[str, str]:
        lead = tr("Draw a gold city for {camp}.", camp=self.state.name(self.camp))
        return lead, tr("Which is it?")

    def marks(self, pointed_at: str | None) -> Marks:
        return Marks(targets=frozenset(self._free))

    def main_offer(self) -> Offer:
        return Offer(tr("Draw for me"), self._runner.step)

    def notice(self) -> Sequence[str]:
        return numbered(enumerate(map(self.state.board.label, self._free), 1))

    def pick(self, territory: str) -> None:
        self.chosen.emit(Capital(territory))

    def type_digit(self, digit: int) -> None:
        if digit <= len(self._free):
            self.pick(self._free[digit - 1])


class SettleTask(Task):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.call_to_the_board = tr("Settle a capital.")
        self._capital = state.capital
        self._neighbour: str | None = None
        self._footmen = state.rules.setup.footmen
        self._words = Label(role="quiet", wrap=True)
        self._next_door = ArmyPicker(
            Army(self._footmen), lambda units: tr("{units} next door", units=units)
        )
        self._next_door.show_army(Army(self._footmen // 2), Army(self._footmen - 1))
        self._next_door.changed.connect(self._update)
        for widget in (Label(tr("A capital"), "heading"), self._words, self._next_door):
            self.body.addWidget(widget)
        self._update()

    def prompt(self) -> tuple[str, str]:
        if self._capital is None:
            return tr("Choose a capital."), tr("Click a lit gold city.")
        if self._move() is None:
            return tr("Choose a lit neighbour."), tr("Some of the footmen go there.")
        return tr("Share out the footmen."), tr("Then settle.")

    def marks(self, pointed_at: str | None) -> Marks:
        if self._capital is None:
            return Marks(targets=frozenset(set_up.free_capitals(self.state)))
        move, badges = self._move(), {}
        if move and move.neighbour:
            rest = self._footmen - move.footmen
            badges = {move.capital: f"+{move.footmen}", move.neighbour: f"+{rest}"}
        return Marks(
            targets=frozenset(set_up.free_neighbours(self.state, self._capital)),
            present=frozenset(badges or [self._capital]),
            badges=badges,
            arrows=(Arrow(tuple(badges), self.camp),) if badges else (),
        )

    def main_offer(self) -> Offer:
        return self.offer(tr("Settle"), self._move())

    def pick(self, territory: str) -> None:
        if territory in set_up.free_capitals(self.state) and not self.state.capital:
            self._capital, self._neighbour = territory, None
        elif self.allows(Settle(self._capital or territory, 1, territory)):
            self._neighbour = territory
        else:
            return
        self._update()

    def take_back(self) -> None:
        self._capital = self._capital if self._neighbour else self.state.capital
        self._neighbour = None
        self._update()

    def _move(self) -> Settle | None:
        if self._capital is None:
            return None
        going = self._next_door.army.footmen if self._neighbour else 0
        is_whole = self._neighbour or not set_up.free_neighbours(self.state, self._capital)
        return Settle(self._capital, self._footmen - going, self._neighbour) if is_whole else None

    def _update(self) -> None:
        if not self._next_door.army:
            self._next_door.show_army(Army(1), Army(self._footmen - 1))
        words = tr(
            "Your {army} are shared between a gold city and a neighbour without a "
            "city. Point at a city to read its bonus.",
            army=Army(self._footmen),
        )
        if self._neighbour:
            words = tr("How many go to {neighbour}?", neighbour=translated(self._neighbour))
        self._words.setText(words)
        self._next_door.setVisible(bool(self._neighbour))
        self.changed.emit()
