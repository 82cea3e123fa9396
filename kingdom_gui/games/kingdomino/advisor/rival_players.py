"""The ladder's weaker players. Each wants sensible things, and misjudges what they are worth."""

import math
from collections.abc import Callable
from typing import NamedTuple

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.games.kingdomino.advisor.expansions import steps
from kingdom_gui.games.kingdomino.advisor.simple_players import dice_for
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.state import State

_STEPS = 2**32
_LEAST_CARE = 0.4  # for a point, in a step that has no edge to match


class Manner(NamedTuple):
    """`blur` is the usual size of its errors. Without `points`, it starts from `strong`'s ratings.

    `points` is how much a point made now counts beside a matched edge or a tidy kingdom.
    """

    blur: float
    points: float | None = None


MANNERS = {
    "level-1": Manner(1.0, points=0.05),
    "level-2": Manner(1.0, points=0.24),
    "level-3": Manner(1.0, points=0.55),
    "level-4": Manner(2.0),
    "level-5": Manner(1.17),
    "level-6": Manner(0.45),
}


def advise(
    state: State, player: str, seed: int, strong: Callable[[], Advice[Move]]
) -> Advice[Move]:
    manner, dice = MANNERS[player], dice_for(state, seed)
    if manner.points is not None:
        wishes = _wishes(state, manner.points)
        move = max(wishes, key=lambda each: wishes[each] + manner.blur * _error(dice))
        return Advice(move, (RatedMove(move, results.total(state, state.seat)),))
    advice = strong()
    options = steps.shortlist(advice.moves)
    chosen = max(options, key=lambda each: each.expected + manner.blur * _error(dice))
    others = (each for each in advice.moves if each is not chosen)
    return Advice(chosen.move, (chosen, *others), caveat=advice.caveat)


def _error(dice: Dice) -> float:
    """Gumbel noise: each point that a move loses makes it rarer by the same factor."""
    return -math.log(-math.log((dice.below(_STEPS) + 0.5) / _STEPS))


def _wishes(state: State, weight: float) -> dict[Move, float]:
    if state.phase in steps.PHASES:
        rated = steps.shortlist(steps.greedily(state).moves)
        return {each.move: max(weight, _LEAST_CARE) * each.expected for each in rated}
    survey, box = Survey(state.holding, state.rules), state.rules.tiles.box

    def of_placing(domino: Domino, at: Placement, tax: tuple[int, int] | None = None) -> float:
        points = survey.score_after(domino, at, tax) - survey.score
        return weight * points + _matches(survey, domino, at) + survey.is_tidy(at)

    def wish(move: Move) -> float:
        if isinstance(move, Place):
            return of_placing(state.in_hand, move.placement, move.tax)
        if not isinstance(move, Pick):
            return 0
        domino = box[move.number]
        places = survey.kingdom.placements(domino, survey.frame)
        best = max((of_placing(domino, at) for at in places), default=-2)
        return best + 3 * weight * domino.crowns

    return {move: wish(move) for move in judge.legal_moves(state)}


def _matches(survey: Survey, domino: Domino, at: Placement) -> int:
    """How many of its halves would touch their own terrain."""
    squares = survey.kingdom.squares
    return sum(
        any(
            other in squares and squares[other].terrain == half.terrain
            for other in neighbours(cell)
        )
        for half, cell in zip((domino.a, domino.b), at, strict=True)
    )
