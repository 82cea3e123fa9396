"""Tasks that ask for no move: waiting for the automatons, and the end."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.runner import ALWAYS_RUN, DRAWS_AND_ROLLS, Runner
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.widgets.label import Label


def pace_switch(runner: Runner) -> QCheckBox:
    """Whether the program goes on unasked."""
    box = QCheckBox(
        tr("Draw and roll for me") if runner.at_table else tr("Always run on to my turn")
    )
    box.setAccessibleName(box.text())
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setChecked((DRAWS_AND_ROLLS if runner.at_table else ALWAYS_RUN).get())
    box.toggled.connect(runner.set_draws_and_rolls if runner.at_table else runner.set_always)
    return box


def running_offer(runner: Runner) -> Offer:
    if runner.is_running:
        return Offer(tr("Pause"), runner.pause)
    return Offer(tr("Run on"), runner.run_on)


def next_cards(state: State) -> list[Label]:
    """A reminder of what each person has stacked."""
    cards = [(c.title, state.rules.cards[c.stacked[0]].name) for c in state.camps if c.stacked]
    words = (tr("{camp}’s next card: {card}", camp=c, card=translated(card)) for c, card in cards)
    return [Label(each, "accent", wrap=True, px=13) for each in words]


def who_is_next(state: State) -> str:
    if state.over:
        return tr("The game is over.")
    if state.battle:
        place = state.board.label(state.battle.territory)
        if state.battle.assault_from:
            return tr("Next: the dice for the Siege Assault on {place}.", place=place)
        return tr("Next: the battle for {place}.", place=place)
    if state.camps[state.seat].automaton:
        return tr("{camp} is next.", camp=state.name(state.seat))
    return tr("You are next.")


class WatchTask(Task):
    """On screen: an automaton or the dice are next."""

    def __init__(self, state: State, runner: Runner) -> None:
        super().__init__(state)
        self._runner = runner
        for widget in (*next_cards(state), pace_switch(runner)):
            self.body.addWidget(widget)

    def prompt(self) -> tuple[str, str]:
        if self._runner.is_running:
            return who_is_next(self.state), tr("Running on to your turn.")
        return who_is_next(self.state), tr("Step through, or run on to your turn.")

    def keys(self) -> Sequence[tuple[str, str]]:
        return [(tr("Space"), tr("next")), ("R", tr("run on"))]

    def main_offer(self) -> Offer:
        text = tr("Next battle") if self.state.battle else tr("Next order")
        return Offer(text, self._runner.step)

    def other_offers(self) -> Sequence[Offer]:
        return [running_offer(self._runner)]

    def take_back(self) -> None:
        self._runner.pause()


class OverTask(Task):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.arms = arms(state, state.winners[0] if state.winners else self.camp)

    def prompt(self) -> tuple[str, str]:
        names = listed(map(self.state.name, self.state.winners)) or tr("nobody")
        outcome = tr("Won by {names}.", names=names)
        if [camp.out for camp in self.state.camps if not camp.automaton] == [True]:
            outcome = tr("You have no city left, and are out.")
        return tr("The game is over."), outcome
