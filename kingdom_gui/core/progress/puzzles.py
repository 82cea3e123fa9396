"""Which of the numbered puzzles are solved."""

from collections.abc import Collection
from enum import Enum, auto
from itertools import count

from kingdom_gui.core.storage.history.index import Index


class Solved(Enum):
    AT_ONCE = auto()  # at the first try, with no undo and no hint
    LATER = auto()


def solved_puzzles(index: Index) -> dict[int, Solved]:
    solved: dict[int, Solved] = {}
    for game in index.with_fact("puzzle"):
        if game.results[0].won:
            how = Solved.AT_ONCE if game.is_clean else Solved.LATER
            solved.setdefault(int(game.facts["puzzle"]), how)
    return solved


def next_puzzle(solved: Collection[int]) -> int:
    return next(number for number in count(1) if number not in solved)
