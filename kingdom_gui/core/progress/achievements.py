"""Achievements. Each is a question to the history, so none is stored."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.storage.history.index import Index

_FIRST_LOOK = 100  # games; most that are earned at all are earned within them


@dataclass(frozen=True)
class Achievement:
    """Earned by `times` games in which `fact` reaches `least`, and that `counts` lets in.

    Games that are the same by `apart` count once.
    """

    title: str
    text: str
    picture: str
    fact: str
    least: float = 1
    times: int = 1
    counts: Callable[[FinishedGame], bool] = attrgetter("is_clean")
    apart: Callable[[FinishedGame], Hashable] = attrgetter("identity")


class Reached(NamedTuple):
    """`by` is the game that completed it, if any has."""

    achievement: Achievement
    games: int
    by: FinishedGame | None


def reached(achievement: Achievement, index: Index) -> Reached:
    for limit in (_FIRST_LOOK, -1):
        games, seen = index.with_fact(achievement.fact, achievement.least, limit), set()
        for game in filter(achievement.counts, games):
            seen.add(achievement.apart(game))
            if len(seen) == achievement.times:
                return Reached(achievement, len(seen), game)
        if len(games) < _FIRST_LOOK:
            break
    return Reached(achievement, len(seen), None)


def is_completed_by(game: FinishedGame, achievement: Achievement, index: Index) -> bool:
    if achievement.fact not in game.facts or not achievement.counts(game):
        return False
    first = reached(achievement, index).by
    return first is not None and first.identity == game.identity
