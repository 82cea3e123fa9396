"""`strong` and `expert` with an expansion or a quest in play."""

from dataclasses import replace
from statistics import fmean

from kingdom_gui.core.thinking.advice import Advice, Allowance, Budget, RatedMove
from kingdom_gui.games.kingdomino.advisor import search
from kingdom_gui.games.kingdomino.advisor.expansions import steps
from kingdom_gui.games.kingdomino.advisor.expansions.planner import Plan, Planner
from kingdom_gui.games.kingdomino.advisor.expansions.projection import projected
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick
from kingdom_gui.games.kingdomino.rules.state import Phase, State

STRONG_WIDTH, EXPERT_WIDTH = 3, 6  # placements that are followed up
_HAND_WIDTH = 2
_MARGIN = 6.0  # points behind the favourite at which a placement is not followed up
# How far off a rating may be, about: one that was followed up, and one that was not.
_NOISE, _ROUGH_NOISE = 0.8, 1.5
_SHARE_FOR_PLANS = 0.6  # of the time
# The base search sees no token, so it overrates what keeping a crown from a rival does.
_TRUST_AT_COURT = 0.4

Ratings = dict[Move, tuple[float, float]]  # the worth and its noise


def advise(state: State, budget: Budget, cores: int | None) -> Advice[Move]:
    allowance, planner = Allowance(budget), Planner(state)
    earlier = results.earlier_points(state, state.seat)
    later = state.set_up.stages - state.stage - 1
    elsewhere = earlier + (later * planner.fresh() if later else 0)
    advice = (
        _step(state, planner)
        if state.phase in steps.PHASES
        else _turn(state, planner, allowance, cores)
    )
    rated = (RatedMove(each.move, each.expected + elsewhere, each.stderr) for each in advice.moves)
    return replace(advice, moves=tuple(rated)) if elsewhere else advice


def _turn(state: State, planner: Planner, allowance: Allowance, cores: int | None) -> Advice[Move]:
    """The best move has the score to expect; each other has that, less what it gives away."""
    budget = allowance.budget
    if state.phase is Phase.PICK:
        ratings = _picks(state, planner)
    else:
        ratings = _placements(state, planner, allowance)
    merits = {move: worth for move, (worth, _) in ratings.items()}
    playouts = 0
    if budget.playouts != 0 and state.new_line and len(ratings) > 1 and allowance.seconds_left > 0:
        seconds = budget.seconds and allowance.seconds_left
        gains, playouts = search.second_thoughts(
            projected(state), replace(budget, seconds=seconds), cores
        )
        # Without the fifth seat's domino, a draft's limits may close another position.
        usual = fmean(gains.values())
        trust = _TRUST_AT_COURT if state.rules.court and len(state.seats) > 1 else 1
        merits = {
            move: round(merits[move] + trust * gains.get(move, usual), steps.DIGITS)
            for move in merits
        }
    # Only a move that was followed up is trusted to be the best.
    best = max(merits, key=lambda move: (ratings[move][1] < _ROUGH_NOISE, merits[move]))
    top = ratings[best][0]
    rated = [
        RatedMove(move, top - max(merits[best] - merits[move], 0), ratings[move][1])
        for move in merits
        if move != best
    ]
    rated.sort(key=lambda each: -each.expected)
    return Advice(best, (RatedMove(best, top), *rated), playouts)


def _picks(state: State, planner: Planner) -> Ratings:
    plans = planner.laying([Plan(0, state.holding)], planner.hand, planner.picks, _HAND_WIDTH)
    return {Pick(number): (worth, _NOISE) for number, worth in planner.picking(plans).items()}


def _placements(state: State, planner: Planner, allowance: Allowance) -> Ratings:
    """The best few are followed through the hand and the pick. The rest keep their distance."""
    budget, (domino, *hand) = allowance.budget, planner.hand
    first = planner.placements(state.holding, domino, planner.picks)
    is_last = planner.is_all_in_sight and not hand
    width = STRONG_WIDTH if budget.playouts == 0 else EXPERT_WIDTH
    width = len(first) if planner.is_all_in_sight else max(width // (1 + len(hand)), 2)
    followed: dict[object, float] = {}
    gains, ratings = [], Ratings()
    for move, worth in first:
        budget.check()
        # Mirror images have the same worth, and so do their plans.
        key = move if is_last else round(worth, 4)
        has_time = allowance.seconds < _SHARE_FOR_PLANS * (budget.seconds or float("inf"))
        is_promising = len(followed) < width and worth > first[0][1] - _MARGIN and has_time
        is_wanted = not followed or is_last or is_promising or str(move) == budget.focus
        if key not in followed and is_wanted:
            plans = [planner.made(state.holding, move, worth, planner.picks)]
            plans = planner.laying(plans, hand, planner.picks, 1)
            followed[key] = (
                max(planner.picking(plans).values())
                if state.new_line
                else planner.settled(plans[0])
            )
            gains.append(followed[key] - worth)
        if key in followed:
            ratings[move] = followed[key], 0.0 if is_last else _NOISE
        else:
            ratings[move] = worth + fmean(gains), _ROUGH_NOISE
    return ratings


def _step(state: State, planner: Planner) -> Advice[Move]:
    holding, picks = state.holding, planner.picks
    is_finished = not planner.left(holding)
    noise = 0.0 if is_finished else _NOISE

    def with_hand_laid(kingdom: Kingdom) -> Plan:
        own = holding._replace(kingdom=kingdom)
        return planner.laying(
            [Plan(planner.value(own, picks).points, own)], planner.hand, picks, 1
        )[0]

    def after_giant(kingdom: Kingdom) -> steps.Worth:
        return steps.Worth(planner.settled(with_hand_laid(kingdom)), {})

    if state.phase is not Phase.BUY:
        return steps.advise(state, after_giant, noise)
    # A tile changes little of where the hand is best laid, and there are many ways to buy.
    planned = with_hand_laid(holding.kingdom).holding

    def after_tile(kingdom: Kingdom) -> steps.Worth:
        return planner.value(planned._replace(kingdom=kingdom), picks)

    value = planner.as_final(holding) if is_finished else after_tile
    return steps.advise(state, value, noise, planned.kingdom)
