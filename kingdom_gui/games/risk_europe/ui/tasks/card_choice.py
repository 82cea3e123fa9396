"""Choosing among a camp's cards: a person's two for the round, or the one an automaton drew."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from kingdom_gui.core.wording import ordinal, tr, translated
from kingdom_gui.games.risk_europe.rules.moves import Draw, Stack
from kingdom_gui.games.risk_europe.rules.ruleset import CARDS_A_ROUND
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.cards import CardButton
from kingdom_gui.games.risk_europe.ui.runner import Runner
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.games.risk_europe.ui.tasks.watch import pace_switch

_ABREAST = 3


class _CardTask(Task):
    """Every kind of card keeps its place and its number key, even when none is left."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.hand = state.camps[self.camp].cards
        self.buttons: dict[str, CardButton] = {}
        grid = QGridLayout()
        grid.setSpacing(0)
        for index, (name, card) in enumerate(state.rules.cards.items()):
            button = self.buttons[name] = CardButton(card, self.arms, self.hand.count(name))
            button.clicked.connect(lambda _=False, name=name: self.choose(name))
            grid.addWidget(button, *divmod(index, _ABREAST))
        self.body.addLayout(grid)

    def choose(self, card: str) -> None:
        raise NotImplementedError

    def keys(self) -> Sequence[tuple[str, str]]:
        return [(f"1–{min(9, len(self.buttons))}", tr("card"))]

    def notice(self) -> Sequence[str]:
        cards = enumerate(self.state.rules.cards.items(), 1)
        return [f"[{key}] {translated(c.name)}" for key, (name, c) in cards if name in self.hand]

    def type_digit(self, digit: int) -> None:
        if digit <= len(self.buttons):
            list(self.buttons.values())[digit - 1].click()


class DrawTask(_CardTask):
    def __init__(self, state: State, runner: Runner) -> None:
        super().__init__(state)
        self._runner = runner
        self.body.addWidget(pace_switch(runner))

    def prompt(self) -> tuple[str, str]:
        lead = tr("Turn {camp}’s top card.", camp=self.state.name(self.camp))
        return lead, tr("Which is it?")

    def main_offer(self) -> Offer:
        return Offer(tr("Draw for me"), self._runner.step)

    def choose(self, card: str) -> None:
        self.chosen.emit(Draw(card))


class StackTask(_CardTask):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._stack: list[str] = []

    def prompt(self) -> tuple[str, str]:
        if not self._stack:
            return tr("Choose your two cards for this round."), tr("In the order of play.")
        names = [translated(self.state.rules.cards[card].name) for card in self._stack]
        if len(names) < CARDS_A_ROUND:
            return tr("Choose your second card."), tr("First: {card}.", card=names[0])
        return tr("Play these cards?"), tr(
            "{first}, then {second}.", first=names[0], second=names[1]
        )

    def main_offer(self) -> Offer:
        is_whole = len(self._stack) == CARDS_A_ROUND
        return self.offer(tr("Play these cards"), Stack(tuple(self._stack)) if is_whole else None)

    def choose(self, card: str) -> None:
        """Adds it, or takes it back if it cannot be added again."""
        stack, is_full = self._stack, len(self._stack) == CARDS_A_ROUND
        if card in stack and (is_full or stack.count(card) == self.hand.count(card)):
            self._restack([other for other in stack if other != card])
        else:
            self._restack([*stack[: CARDS_A_ROUND - 1], card])

    def take_back(self) -> None:
        self._restack(self._stack[:-1])

    def _restack(self, stack: list[str]) -> None:
        self._stack = stack
        for name, button in self.buttons.items():
            places = [ordinal(at) for at, card in enumerate(stack, 1) if card == name]
            button.set_badge(", ".join(places))
        self.changed.emit()
