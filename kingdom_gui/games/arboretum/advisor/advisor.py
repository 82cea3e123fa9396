"""Computer players. They are given a state, so none of them can see the deck's order."""

import time
from dataclasses import replace
from pathlib import Path

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.thinking.advice import Advice, Budget
from kingdom_gui.core.thinking.kernels import is_compiled, note_compiled
from kingdom_gui.games.arboretum.advisor import simple_players
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.moves import Move
from kingdom_gui.games.arboretum.rules.state import Phase, State

# For playing a card; a draw or a gift has few choices, and takes half as many.
USUAL_PLAYOUTS = {"strong": 10_000, "expert": 100_000}

_KERNEL = Path(__file__).with_name("kernel")


class ArboretumAdvisor:
    def __init__(self) -> None:
        self._is_prepared = False

    def is_ready(self) -> bool:
        return self._is_prepared or is_compiled(_KERNEL)

    def prepare(self) -> None:
        if not self._is_prepared:
            from kingdom_gui.games.arboretum.advisor import search

            search.load_kernel()
            note_compiled(_KERNEL)
            self._is_prepared = True

    def advise(self, state: State, player: str, budget: Budget) -> Advice[Move]:
        if not judge.legal_moves(state):
            wanted = judge.waiting_for(state)
            raise IllegalMove(f"the game is waiting for {wanted}" if wanted else "the game is over")
        if player in USUAL_PLAYOUTS:
            from kingdom_gui.games.arboretum.advisor import search

            self.prepare()
            if budget.seconds is None and budget.playouts is None:
                share = 1 if state.phase is Phase.PLAY else 2
                budget = replace(budget, playouts=USUAL_PLAYOUTS[player] // share)
            return search.advise(state, budget)
        started = time.perf_counter()
        advice = simple_players.PLAYERS[player](state, budget.seed)
        return replace(advice, seconds=time.perf_counter() - started)
