"""Computer players. They are given a state, so none of them can see the deck's order."""

import time
from dataclasses import replace
from pathlib import Path

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.thinking.advice import Advice, Budget
from kingdom_gui.core.thinking.kernels import CompiledAdvisor
from kingdom_gui.games.arboretum.advisor import simple_players
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.moves import Move
from kingdom_gui.games.arboretum.rules.state import Phase, State

# For playing a card; a draw or a gift has few choices, and takes half as many.
USUAL_PLAYOUTS = {"strong": 10_000, "expert": 100_000}


class ArboretumAdvisor(CompiledAdvisor):
    kernel = Path(__file__).with_name("kernel")

    def load_kernel(self) -> None:
        from kingdom_gui.games.arboretum.advisor import search

        search.load_kernel()

    def advise(self, state: State, player: str, budget: Budget) -> Advice[Move]:
        if not judge.legal_moves(state):
            raise IllegalMove(judge.out_of_turn(state))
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
