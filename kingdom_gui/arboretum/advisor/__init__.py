"""Computer players. They are given a state, so none of them can see the deck's order."""

import time
from dataclasses import replace

from kingdom_gui.arboretum import judge
from kingdom_gui.arboretum.advisor import simple_players
from kingdom_gui.arboretum.moves import Move
from kingdom_gui.arboretum.state import State
from kingdom_gui.core.advice import Advice, Budget
from kingdom_gui.core.errors import IllegalMove

USUAL_PLAYOUTS = {"strong": 20_000, "expert": 200_000}


class ArboretumAdvisor:
    def advise(self, state: State, player: str, budget: Budget) -> Advice[Move]:
        if not judge.legal_moves(state):
            raise IllegalMove("there is no move to choose")
        if player in USUAL_PLAYOUTS:
            from kingdom_gui.arboretum.advisor import search  # loads numba

            if budget.seconds is None and budget.playouts is None:
                budget = replace(budget, playouts=USUAL_PLAYOUTS[player])
            return search.advise(state, budget)
        started = time.perf_counter()
        advice = simple_players.PLAYERS[player](state, budget.seed)
        return replace(advice, seconds=time.perf_counter() - started)
