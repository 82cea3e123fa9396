"""How far the player has come, from the history's records alone."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.yaml_reader import YamlMap, read_yaml
from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.storage.history.index import Index
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.solo.campaign.chapters import Chapter, challenge_ids, chapters

TO_OPEN_NEXT = 3  # challenges with a star
TRIES_FOR_SOLUTION = 3
_SAVES_LOOKED_AT = 12


class Journey:
    def __init__(self, games: Iterable[FinishedGame]) -> None:
        self._tries: dict[str, list[FinishedGame]] = defaultdict(list)
        for game in games:
            self._tries[str(game.facts["challenge"])].append(game)

    @classmethod
    def read(cls, index: Index) -> Self:
        return cls(index.with_fact("challenge"))

    def tries(self, challenge_id: str) -> list[FinishedGame]:
        """The finished ones, the oldest first."""
        return self._tries.get(challenge_id, [])

    def best(self, challenge_id: str) -> FinishedGame | None:
        return max(reversed(self.tries(challenge_id)), key=_stars_of, default=None)

    def stars(self, *ids: str) -> int:
        """The sum of the best try at each."""
        return sum(max(map(_stars_of, self.tries(each)), default=0) for each in ids)

    def lacking(self, chapter: Chapter) -> int:
        """How many more challenges need a star in the chapter that opens this one; 0 once open."""
        if chapter.after is None or self.stars(*chapter.challenges):
            return 0
        before = chapter.after.challenges
        return max(0, TO_OPEN_NEXT - sum(self.stars(each) > 0 for each in before))

    def next_challenge(self, after: str | None = None) -> str | None:
        """An open one with no star, or else one that lacks some; None when all stars are won."""
        ids = [each for c in chapters() if not self.lacking(c) for each in c.challenges]
        if after in ids:
            at = ids.index(after)
            ids = ids[at + 1 :] + ids[:at]
        wanted = (each for under in (1, STARS) for each in ids if self.stars(each) < under)
        return next(wanted, None)

    def tries_to_solution(self, challenge_id: str) -> int:
        """How many more it takes before the solution may be watched."""
        if self.stars(challenge_id) == STARS:
            return 0
        return max(0, TRIES_FOR_SOLUTION - len(self.tries(challenge_id)))

    def others(self) -> list[FinishedGame]:
        """The best try at each challenge that is not shipped."""
        bests = (self.best(each) for each in sorted(self._tries.keys() - challenge_ids()))
        return [game for game in bests if game]

    def unfinished(self, challenge_id: str) -> Path | None:
        """A recent save of it, unless a try has been finished since."""
        since = max((game.finished for game in self.tries(challenge_id)), default=0)
        for path in saves.unfinished_games()[:_SAVES_LOOKED_AT]:
            try:
                challenge = read_yaml(path).find("challenge")
                if isinstance(challenge, YamlMap) and challenge.find("id") == challenge_id:
                    return path if path.stat().st_mtime > since + 1 else None
            except (InputError, OSError):
                continue
        return None


def _stars_of(game: FinishedGame) -> int:
    return int(game.facts["stars"])
