"""The searching player: finds plans for the rest of the game, then tries each move with them."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from kingdom_gui.core.thinking.advice import Advice, Allowance, Budget, RatedMove
from kingdom_gui.games.arboretum.advisor.kernel.plans import improve, price
from kingdom_gui.games.arboretum.advisor.kernel.playout import CELL, play_all
from kingdom_gui.games.arboretum.advisor.kernel.position import (
    FINISHED,
    NOWHERE,
    UNSEEN,
    WITH_Q,
    Ints,
    Position,
    card_index,
    cell_at,
    cell_index,
    position_of,
)
from kingdom_gui.games.arboretum.advisor.reasons import reason
from kingdom_gui.games.arboretum.rules import judge
from kingdom_gui.games.arboretum.rules.moves import Move, Play
from kingdom_gui.games.arboretum.rules.state import State

_FITTING_DECKS = 8
_JUDGING_DECKS = 24
_PLAYOUTS_FOR_A_PLAN = 700
_FINALISTS = 4
_SHARE_FOR_PLANS = 0.8
_MOST_PLANS = 128
_MOST_DECKS = 20_000
_FIRST_PACE = 100_000  # playouts a second, until some have been timed


@dataclass
class _Candidate:
    """A move with a plan for what follows, and its scores on the first of the trial decks."""

    move: Move
    position: Position
    plan: Ints
    scores: Ints = field(default_factory=lambda: np.zeros(0, np.int64))


class _Search:
    def __init__(self, state: State, budget: Budget) -> None:
        self.allowance = Allowance(budget)
        self._state, self._budget = state, budget
        self._position = position_of(state)
        self._rng = np.random.default_rng([budget.seed % 2**64, state.dealt, len(state.hand)])

    @property
    def _left(self) -> int:
        """The budget's rest, in playouts; raises Cancelled if the answer is no longer wanted."""
        self._budget.check()
        spent = self.allowance
        pace = spent.used / spent.seconds if spent.used and spent.seconds else _FIRST_PACE
        return max(0, int(min(spent.playouts_left, spent.seconds_left * pace)))

    def plans(self) -> list[Ints]:
        """Starts many plans from nothing; in each round the better half goes on."""
        count = max(1, min(_MOST_PLANS, self._left // _PLAYOUTS_FOR_A_PLAN))
        plans = [_blank_plan(self._position) for _ in range(count)]
        rounds = 1 + max(0, math.ceil(math.log2(count / _FINALISTS)))
        for done in range(rounds):
            share = _SHARE_FOR_PLANS / (rounds - _SHARE_FOR_PLANS * done)
            plans = self._improved(plans, int(share * self._left / len(plans)))
            plans = plans[: max(_FINALISTS, math.ceil(len(plans) / 2))]
        return plans

    def candidates(self, plans: list[Ints]) -> list[_Candidate]:
        moves = judge.legal_moves(self._state)
        plans = plans[: max(1, self._left // (8 * len(moves)))]
        found = []
        for move in moves:
            after = position_of(judge.apply(self._state, move))
            found += [_Candidate(move, after, self._adapted(plan, move, after)) for plan in plans]
            if str(move) == self._budget.focus:
                found += [_Candidate(move, after, plan) for plan in self._plans_after(move)]
        return found

    def race(self, runners: list[_Candidate]) -> _Candidate:
        """Every runner plays the same decks; in each round the best third goes on."""
        for rounds in range(max(1, math.ceil(math.log(len(runners), 3))), 0, -1):
            count = self._left // rounds // len(runners)
            decks = self._decks(max(2, min(count, _MOST_DECKS)))
            for each in runners:
                scores = self._scores(each.position, each.plan, decks)
                each.scores = np.concatenate((each.scores, scores))
            runners = sorted(runners, key=lambda each: -each.scores.sum())
            kept = math.ceil(len(runners) / 3)
            in_focus = [each for each in runners[kept:] if str(each.move) == self._budget.focus]
            runners = runners[:kept] + in_focus[:1]
        return runners[0]

    def _plans_after(self, move: Move) -> list[Ints]:
        """Plans made for this move alone, with playouts beyond the budget's."""
        budget = replace(self._budget, seconds=None, playouts=self.allowance.used // 2)
        return _Search(judge.apply(self._state, move), budget).plans()

    def _improved(self, plans: list[Ints], playouts_each: int) -> list[Ints]:
        """The plans, best first, as judged on decks that they were not fitted to."""
        fitting, judging = self._decks(_FITTING_DECKS), self._decks(_JUDGING_DECKS)
        for plan in plans:
            seed = int(self._rng.integers(2**32))
            playouts = min(playouts_each, self._left // 2) - len(judging)
            self.allowance.used += improve(self._position, plan, fitting, playouts, seed)
        return sorted(plans, key=lambda plan: -self._scores(self._position, plan, judging).sum())

    def _adapted(self, plan: Ints, move: Move, after: Position) -> Ints:
        if isinstance(move, Play):
            card, cell = card_index(self._state, move.card), cell_index(move.cell)
            if plan[CELL, card] != cell:
                plan = plan.copy()
                plan[CELL, plan[CELL] == cell] = NOWHERE
                plan[CELL, card] = cell
                price(after, plan)
        return plan

    def _decks(self, count: int) -> Ints:
        unseen = np.flatnonzero(self._position.where == UNSEEN).astype(np.int64)
        return np.ascontiguousarray(self._rng.permuted(np.tile(unseen, (count, 1)), axis=1))

    def _scores(self, position: Position, plan: Ints, decks: Ints) -> Ints:
        self.allowance.used += len(decks)
        return play_all(position, plan, decks)


def advise(state: State, budget: Budget) -> Advice[Move]:
    search = _Search(state, budget)
    candidates = search.candidates(search.plans())
    best = search.race(candidates)
    cells = zip(state.rules.deck, best.plan[CELL].tolist(), strict=True)
    planned = {cell_at(cell): card for card, cell in cells if cell != NOWHERE}
    rated, why = _rated(candidates, best), reason(state, best.move, planned)
    return Advice(best.move, rated, search.allowance.used, search.allowance.seconds, why)


def load_kernel() -> None:
    """Compiles it, or reads it from the cache, by trying a finished game with no cards laid."""
    cells = np.full(8, NOWHERE, np.int64)
    where, no_cards = np.full(8, WITH_Q, np.int64), np.zeros((1, 0), np.int64)
    position = Position(where, cells, no_cards[0], (0, 0, 2, 0, 0), FINISHED, False, 3, False)
    plan = _blank_plan(position)
    price(position, plan)
    play_all(position, plan, no_cards)
    improve(position, plan, no_cards, 0, 0)


def _blank_plan(position: Position) -> Ints:
    return np.stack([position.cells, np.zeros_like(position.cells)])


def _rated(candidates: list[_Candidate], best: _Candidate) -> tuple[RatedMove[Move], ...]:
    """Each move by its longest runner: the best mean, less the gap on the decks they share."""
    furthest: dict[Move, _Candidate] = {best.move: best}
    for each in sorted(candidates, key=lambda each: (-len(each.scores), -each.scores.sum())):
        furthest.setdefault(each.move, each)
    top, rated = float(best.scores.mean()), []
    for move, each in furthest.items():
        gap = max(0.0, float((best.scores[: len(each.scores)] - each.scores).mean()))
        stderr = float(each.scores.std()) / math.sqrt(len(each.scores) - 1)
        rated.append(RatedMove(move, max(0.0, top - gap), stderr))
    return tuple(sorted(rated, key=lambda each: -each.expected))
