"""Which of the numbered puzzles are solved, or begun."""

from collections.abc import Collection
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.storage.history.index import Index
from kingdom_gui.core.storage.saves import unfinished_games

_SAVES_LOOKED_AT = 20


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


def next_puzzle(solved: Collection[int], after: int = 0) -> int:
    return next(number for number in count(after + 1) if number not in solved)


def unfinished_puzzle(number: int) -> Path | None:
    """A recent save of it."""
    for path in unfinished_games()[:_SAVES_LOOKED_AT]:
        with suppress(InputError):
            if str(read_yaml(path).find("puzzle")) == str(number):
                return path
    return None
