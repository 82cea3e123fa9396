"""The numbered endings. A number gives the same one for everybody, in every release."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.wording import tr_later
from kingdom_gui.games.kingdomino.advisor.simple_players import greedily
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.game import Kingdomino, KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Discard, Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet.plain_rules import kingdomino_rules
from kingdom_gui.games.kingdomino.solo.puzzles.solver import solve

_DOMINOES = 3  # to lay
_WITH_BONUSES_EVERY = 4
_PLAIN_ONES = 10  # the first need no discard
_LEAST_LEAD = 2  # points over every greedy line
_MOST_WAYS = 0.15  # of all ways to the end, so that luck is no method
_FEWEST_TRIED = 30
_SHUFFLES = 12  # of a deal's last lines, which is quicker than playing another deal up to them
_DEALS = 10**12


class Ending(NamedTuple):
    """The record's `target` is the highest score there is, and `solution` reaches it."""

    record: KingdominoRecord
    solution: tuple[Move, ...]


@lru_cache(maxsize=4)
def ending(number: int) -> Ending:
    tries = (_as_ending(start, number) for start in _starts(number))
    return next(found for found in tries if found is not None)


def _starts(number: int) -> Iterator[KingdominoTimeline]:
    rules, dice = _rules(), Dice(number, "puzzle")
    bonuses = tuple(name for name in rules.options.offered if name in BONUSES)
    options = () if number % _WITH_BONUSES_EVERY else bonuses
    while True:
        deal = dice.shuffled(rules.tiles.box)
        keys = {"options": options, "deal_number": dice.below(_DEALS), "deal": deal}
        record = KingdominoRecord.model_validate({"game": rules.game, "ruleset": rules, **keys})
        early = Timeline.opening(Kingdomino(), record)
        first = early.state.set_up.rounds - _DOMINOES + 1
        early = _played_up_to(early, first - 2)
        for _ in range(_SHUFFLES):
            drawn = early.state.drawn
            shuffled = {"deal": (*deal[:drawn], *dice.shuffled(deal[drawn:]))}
            yield _played_up_to(
                replace(early, record=early.record.model_copy(update=shuffled)), first
            )


def _played_up_to(timeline: KingdominoTimeline, round_number: int) -> KingdominoTimeline:
    while timeline.state.round < round_number:
        timeline = timeline.then(greedily(timeline.state, 0).best)
    return timeline


def _as_ending(start: KingdominoTimeline, number: int) -> Ending | None:
    if len(judge.legal_moves(start.state)) < 2:
        return None
    solution = solve(start)
    if solution.tried < _FEWEST_TRIED or solution.ways > solution.tried * _MOST_WAYS:
        return None
    if number <= _PLAIN_ONES and any(isinstance(move, Discard) for move in solution.moves):
        return None
    greedy = (solve(start, choices).best for choices in (_most_points_now, _best_by_greedy))
    if any(score > solution.best - _LEAST_LEAD for score in greedy):
        return None
    keys = {"puzzle": number, "given": len(start.record.moves), "target": solution.best}
    return Ending(start.record.model_copy(update=keys), solution.moves)


@cache
def _rules() -> KingdominoRules:
    rules = kingdomino_rules(CATALOGUE.load("crown-of-thorns"))
    return rules.model_copy(update={"id": "puzzle", "name": tr_later("Puzzle")})


def _most_points_now(state: State) -> Sequence[Move]:
    """Every placement that adds the most, and every pick whose domino could."""
    survey, box = Survey(state.holding, state.rules), state.rules.tiles.box

    def points(move: Move) -> int:
        if isinstance(move, Place):
            return survey.score_after(state.in_hand, move.placement)
        if not isinstance(move, Pick):
            return 0
        places = survey.kingdom.placements(box[move.number], survey.frame)
        scores = (survey.score_after(box[move.number], at) for at in places)
        return max(scores, default=survey.score_after_discard())

    rated = {move: points(move) for move in judge.legal_moves(state)}
    return [move for move in rated if rated[move] == max(rated.values())]


def _best_by_greedy(state: State) -> Sequence[Move]:
    """Every move that the `greedy` player rates highest, however it breaks the tie."""
    rated = greedily(state, 0).moves
    return [each.move for each in rated if each.expected == rated[0].expected]
