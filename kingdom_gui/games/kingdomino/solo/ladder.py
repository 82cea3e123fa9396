"""Where the player stands on the ladder, worked out from the games against the computer."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self

from kingdom_gui.core.storage.history.entries import FinishedGame, Result
from kingdom_gui.core.storage.history.index import Index
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.solo.rivals import RATINGS, Rival, rivals

FIRST_RATING = RATINGS["level-2"]
_FIRST_DOUBT = 200
_DRIFT = 12  # a game, so that a player who improves is followed
_LUCK = 123  # with it, ratings are on Elo's scale


class WinsAndLosses(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Ladder:
    """It goes by games with one person in them, so the name that they had does not matter."""

    def __init__(self, oldest_first: Sequence[FinishedGame]) -> None:
        shipped = CATALOGUE.shipped_files()
        self.games = [
            game
            for game in oldest_first
            if game.ruleset in shipped and game.is_clean and not game.practice
        ]

    @classmethod
    def read(cls, index: Index) -> Self:
        return cls(index.with_fact("rivals"))

    def tally(self, rival: Rival) -> WinsAndLosses:
        return WinsAndLosses(*(self._outcomes[rival.player, sign] for sign in (1, 0, -1)))

    @property
    def next_rival(self) -> Rival:
        """The one above the strongest that was beaten."""
        everyone = rivals()
        beaten = (at for at, rival in enumerate(everyone) if self.tally(rival).won)
        return everyone[min(max(beaten, default=-1) + 1, len(everyone) - 1)]

    @cached_property
    def ratings(self) -> list[int]:
        """Before the first game, and after each."""
        from openskill.models import BradleyTerryFull

        model = BradleyTerryFull(beta=_LUCK, tau=_DRIFT)
        own, ratings = model.rating(FIRST_RATING, _FIRST_DOUBT), [FIRST_RATING]
        for game in self.games:
            sides = sorted(game.results, key=lambda side: not side.is_human)
            teams = [[own], *([model.rating(RATINGS[side.player], 1)] for side in sides[1:])]
            ranks = [float(sum(_merit(other) > _merit(side) for other in sides)) for side in sides]
            own = model.rate(teams, ranks=ranks)[0][0]
            ratings.append(round(own.mu))
        return ratings

    @cached_property
    def _outcomes(self) -> Counter[tuple[str, int]]:
        outcomes: Counter[tuple[str, int]] = Counter()
        for game in self.games:
            own = next(_merit(side) for side in game.results if side.is_human)
            for side in game.results:
                outcomes[side.player, (own > _merit(side)) - (own < _merit(side))] += 1
        return outcomes


def _merit(side: Result) -> tuple[bool, int]:
    """A tie-break puts its winner ahead."""
    return side.won, side.score or 0
