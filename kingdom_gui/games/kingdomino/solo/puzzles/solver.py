"""Tries every way to the end of a game for one seat, whose deal is known."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import Phase, State

Choices = Callable[[State], Sequence[Move]]


class Solution(NamedTuple):
    """Of the `tried` ways to the end, `ways` reach `best`; `moves` is the first of those."""

    best: int
    moves: tuple[Move, ...]
    ways: int
    tried: int


def solve(timeline: KingdominoTimeline, choices: Choices = judge.legal_moves) -> Solution:
    """The highest final score, taking in each position one of its `choices`."""

    def search(state: State) -> Solution:
        while (draw := timeline.game.dealt(state, timeline.record)) is not None:
            state = judge.apply(state, draw)
        if state.phase is Phase.OVER:
            return Solution(results.total(state, 0), (), 1, 1)
        found = {move: search(judge.apply(state, move)) for move in choices(state)}
        move = max(found, key=lambda each: found[each].best)
        best = found[move].best
        ways = sum(each.ways for each in found.values() if each.best == best)
        tried = sum(each.tried for each in found.values())
        return Solution(best, (move, *found[move].moves), ways, tried)

    return search(timeline.state)
