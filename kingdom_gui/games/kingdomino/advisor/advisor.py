"""The computer players. numba is imported only when the search is needed."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from kingdom_gui.core.play.record import LEVELS, SEARCHERS
from kingdom_gui.core.thinking.advice import Advice, Budget
from kingdom_gui.core.thinking.kernels import CompiledAdvisor
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.advisor import (
    fallback_player,
    goal_player,
    limits,
    reasons,
    rival_players,
    simple_players,
)
from kingdom_gui.games.kingdomino.rules import dorothy, judge
from kingdom_gui.games.kingdomino.rules.moves import Move, Pass
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS

EXPERT_PLAYOUTS = 1000
_USUAL_SQUARES = 50  # of all the kings' kingdoms; a playout's cost grows with them

_SIMPLE = {"random": simple_players.at_random, "greedy": simple_players.greedily}


class KingdominoAdvisor(CompiledAdvisor):
    """`cores` limits the threads that the search runs on; it never changes the advice."""

    kernel = Path(__file__).with_name("kernel")

    def __init__(self, cores: int | None = None) -> None:
        self._cores = cores

    def load_kernel(self) -> None:
        from kingdom_gui.games.kingdomino.advisor import position

        position.warm_up()

    def advise(self, state: State, player: str, budget: Budget) -> Advice[Move]:
        """Raises IllegalMove if no seat is to move, and Cancelled if the budget says so."""
        judge.require_seat(state)
        name = state.seats[state.seat].title
        if state.set_up.is_dorothy(state.seat):
            return Advice(
                dorothy.choose_move(state), (), why=tr("{name} follows her own rules.", name=name)
            )
        if not state.set_up.is_followed(state.seat) and state.phase in STEPS:
            return Advice(Pass(), (), why=tr("{name}’s kingdom is not being tracked.", name=name))
        if not state.set_up.is_followed(state.seat):
            caveat = tr(
                "{name}’s kingdom is not being tracked, so this goes by crowns alone.", name=name
            )
            best = simple_players.most_crowns(state)[0]
            return Advice(best, (), why=tr("No open domino has more crowns."), caveat=caveat)
        if player in SEARCHERS and limits.why_unsupported(state.rules) is None:
            self.prepare()
        started = time.perf_counter()
        has_goals = bool(state.set_up.goals) and state.seat == 0
        if has_goals and player == "expert":
            advice = goal_player.advise(state, lambda at: self._think(at, "strong", budget), budget)
        else:
            advice = self._think(state, player, budget)
            if has_goals:
                advice = replace(advice, caveat=tr("It counts points only, not the goals."))
        why = "" if player in ("random", *LEVELS) else advice.why or reasons.why(state, advice)
        return replace(advice, why=why, seconds=time.perf_counter() - started)

    def _think(self, state: State, player: str, budget: Budget) -> Advice[Move]:
        budget.check()
        if player in _SIMPLE:
            return _SIMPLE[player](state, budget.seed)
        if player in LEVELS:
            strong = partial(self._think, state, "strong", budget)
            return rival_players.advise(state, player, budget.seed, strong)
        if caveat := limits.why_unsupported(state.rules):
            return replace(fallback_player.advise(state), caveat=caveat)
        from kingdom_gui.games.kingdomino.advisor import search
        from kingdom_gui.games.kingdomino.advisor.expansions import player as expanded_player

        if player == "strong":
            budget = replace(budget, playouts=0)
        elif budget.seconds is None and budget.playouts is None:
            squares = max(len(state.kings) * state.rules.kingdom.size**2, _USUAL_SQUARES)
            budget = replace(budget, playouts=EXPERT_PLAYOUTS * _USUAL_SQUARES // squares)
        if limits.is_expanded(state.rules):
            return expanded_player.advise(state, budget, self._cores)
        return search.advise(state, budget, self._cores)
