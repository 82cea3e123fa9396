"""The expert in a challenge: it plays for the stars, and never sees the order of the stack."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from math import factorial
from statistics import fmean

from kingdom_gui.core.thinking.advice import Advice, Budget, RatedMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.advisor import simple_players
from kingdom_gui.games.kingdomino.advisor.expansions.steps import shortlist
from kingdom_gui.games.kingdomino.advisor.goal_forecast import Forecast
from kingdom_gui.games.kingdomino.rules import dorothy, judge, results, stars
from kingdom_gui.games.kingdomino.rules.aids.worth import step_changes
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Status
from kingdom_gui.games.kingdomino.rules.challenges.goal_kinds import Position
from kingdom_gui.games.kingdomino.rules.challenges.goals import Goal
from kingdom_gui.games.kingdomino.rules.moves import Draw, Move, Pick
from kingdom_gui.games.kingdomino.rules.scoring import live_score
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS

STAR = 20  # points
_PURCHASES = 20
_NOISE = 1.5
_ENDING_DOMINOES = 4
_ENDING_POSITIONS = 4000
_RIVALS_MOVE = 15  # takes as long as so many positions


class _TooLong(Exception):
    pass


def advise(
    state: State, for_points: Callable[[State], Advice[Move]], budget: Budget
) -> Advice[Move]:
    """The best move has the score to expect; each other has that, less what it gives away."""
    live = [each.goal for each in stars.progress(state) if each.status is Status.OPEN]
    plain, steered = for_points(state), _with_bonus_goals(state, live)
    for_bonuses = plain if steered is state else for_points(steered)
    points, worth = _ratings(plain), _ratings(for_bonuses)
    points = {move: points[move] for move in _candidates(state, for_bonuses, budget)}
    costs = {move: _costs(state, move, live) for move in points}
    merits, noise = _ending(state, list(points), budget), 0.0
    if merits is None:
        merits, noise = {move: worth[move] - sum(costs[move].values()) for move in points}, _NOISE
    ranked = sorted(points, key=lambda move: -merits[move])
    best = ranked[0]
    expected = {move: points[best] - merits[best] + merits[move] for move in ranked}
    floor = min(0.0, points[best] - STAR)  # a review reads these as scores
    rated = (RatedMove(move, max(floor, expected[move]), noise) for move in ranked)
    caveat = tr("A star counts as {count} points.", count=STAR)
    return Advice(best, tuple(rated), why=_aim(best, costs), caveat=caveat)


def _candidates(state: State, advice: Advice[Move], budget: Budget) -> list[Move]:
    """There are thousands of ways to pay for tiles, so only the better ones are weighed."""
    if state.phase is not Phase.BUY:
        return [each.move for each in advice.moves]
    asked = (each for each in advice.moves if budget.focus and str(each.move) == budget.focus)
    kept = (*advice.moves[:_PURCHASES], *shortlist(advice.moves), *asked)
    return list(dict.fromkeys(each.move for each in kept))


def _ratings(advice: Advice[Move]) -> dict[Move, float]:
    return {each.move: each.expected for each in advice.moves}


def _aim(best: Move, costs: Mapping[Move, Mapping[Goal, float]]) -> str:
    """Names the goal that gains most over the other moves, if any does."""
    gains = {
        goal: fmean(each[goal] for each in costs.values()) - cost
        for goal, cost in costs[best].items()
    }
    goal = max(gains, key=gains.__getitem__, default=None)
    if goal is None or gains[goal] < 1:
        return ""
    return tr("It works towards “{goal}”.", goal=goal.sentence)


def _with_bonus_goals(state: State, goals: list[Goal]) -> State:
    """The search for points knows bonuses, so a goal that is one is paid as one."""
    scoring = state.rules.scoring
    paid = scoring.bonus_points
    raised = {
        goal.kind: paid.get(goal.kind, 0) + STAR // max(goal.number, 1)
        for goal in goals
        if goal.row.bonus
    }
    if not raised:
        return state
    scoring = scoring.model_copy(update={"bonuses": paid | raised})
    rules = state.rules.model_copy(update={"scoring": scoring})
    return replace(state, set_up=replace(state.set_up, rules=rules))


def _costs(state: State, move: Move, goals: list[Goal]) -> dict[Goal, float]:
    after = judge.apply(state, move)
    status = {each.goal: each.status for each in stars.progress(after)}
    options = [
        {
            goal: 0.0
            if status[goal] is Status.WON
            else forecast.cost(goal) + STAR * (status[goal] is Status.LOST)
            for goal in goals
        }
        for forecast in _forecasts(after, move)
    ]
    return min(options, key=lambda costs: sum(costs.values()))


def _forecasts(after: State, move: Move) -> Iterator[Forecast]:
    """A picked domino is judged by every place where it could lie now."""
    position, held = stars.position_of(after), after.waiting_dominoes(0)
    if not isinstance(move, Pick):
        yield Forecast(after, position, held)
        return
    domino, attempt = after.rules.tiles.box[move.number], position.attempt
    held.remove(domino)
    placements = attempt.kingdom.placements(domino, attempt.frame)
    for kingdom in [attempt.kingdom.with_domino(domino, at) for at in placements] or [
        attempt.kingdom
    ]:
        discards = (attempt.discards or 0) + (not placements)
        laid = attempt._replace(
            kingdom=kingdom, discards=discards, dominoes_left=(attempt.dominoes_left or 1) - 1
        )
        score = live_score(kingdom, after.rules, discards)
        yield Forecast(after, Position(laid, score, position.rivals, position.picks), held)


def _ending(state: State, moves: list[Move], budget: Budget) -> dict[Move, float] | None:
    """Each move's worth with perfect play, where few enough dominoes are left to try them all."""
    left = results.attempt_so_far(state, 0).dominoes_left or 0
    if left and state.rules.court:
        return None
    if left > _ENDING_DOMINOES or (left > 1 and _breadth(state, left) > _ENDING_POSITIONS):
        return None
    ending = _Ending(budget)
    try:
        return {move: ending.worth(judge.apply(state, move)) for move in moves}
    except _TooLong:
        return None


def _breadth(state: State, left: int) -> float:
    """About how many positions the ending has."""
    kingdom, set_up = state.holdings[0].kingdom, state.set_up
    free = len(kingdom.free_cells(state.frame))
    ways = 3 if state.collectors_left(0) else 1
    breadth = float(set_up.line ** (left - len(state.waiting_dominoes(0))))
    breadth *= factorial(left - 1) if set_up.line == 1 else 1
    for laid in range(left):
        breadth *= ways * max(1.0, 0.8 * (free - 2 * laid))
    return breadth * (_RIVALS_MOVE if len(state.seats) > 1 else 1)


class _Ending:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._spent = 0

    def worth(self, state: State) -> float:
        self._spent += 1
        if self._spent > 3 * _ENDING_POSITIONS:
            raise _TooLong
        if state.phase is Phase.OVER:
            return STAR * (stars.stars(state) or 0) + results.total(state, 0)
        if state.phase is Phase.DRAW:
            return fmean(self.worth(judge.apply(state, draw)) for draw in self._draws(state))
        if state.seat == 0:
            moves = step_changes(state) if state.phase in STEPS else judge.legal_moves(state)
            return max(self.worth(judge.apply(state, move)) for move in moves)
        self._spent += _RIVALS_MOVE
        self._budget.check()
        if state.set_up.is_dorothy(state.seat):
            return self.worth(judge.apply(state, dorothy.choose_move(state)))
        return self.worth(judge.apply(state, simple_players.greedily(state, 0).best))

    def _draws(self, state: State) -> list[Draw]:
        """A line is sorted, so where it takes all that is left, one order stands for all."""
        numbers = sorted(state.unseen)
        if len(numbers) == state.set_up.line_drawn - len(state.lines[-1]):
            return [Draw(numbers[0])]
        if state.set_up.line > 1:
            raise _TooLong
        return [Draw(number) for number in numbers]
