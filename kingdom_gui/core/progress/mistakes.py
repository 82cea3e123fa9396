"""The player's own mistakes as puzzles, and when a missed one returns.

Each try is a small file in the history folder, so that merging two folders loses none.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, timedelta
from functools import cached_property
from pathlib import Path
from typing import Annotated

from fsrs import Card, Rating, Scheduler
from pydantic import AwareDatetime, Field

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.schema import FORMAT, Model, Word, validate
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.record import can_be_shown
from kingdom_gui.core.play.ruleset import FormatNumber
from kingdom_gui.core.progress.kept_reviews import kept_review
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.storage.saves import history_folder
from kingdom_gui.core.thinking.review import ReviewedMove

_LEARNED = timedelta(days=10)  # one that could wait this long does not return
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Try(Model):
    """`game` is the game's `moves_id`, and `move` counts from 1."""

    format: FormatNumber = FORMAT
    game: Word
    move: Annotated[int, Field(ge=1)]
    time: AwareDatetime
    answer: str
    solved: bool

    @property
    def path(self) -> Path:
        moment = self.time.astimezone(UTC)
        return _folder() / f"{moment:%Y%m%d-%H%M%S}-{self.game}-{self.move}.yaml"

    def text(self) -> str:
        return dump_yaml(self.model_dump(mode="json"))


@dataclass(frozen=True)
class Mistake:
    game: FinishedGame
    move: ReviewedMove[str]
    tries: tuple[Try, ...]

    @cached_property
    def returns(self) -> date | None:
        """The day from which it is asked; None once it is learned."""
        if not self.tries:
            return date.min
        if self.tries[0].solved:
            return None
        card = Card(card_id=0)
        for each in self.tries:
            rating = Rating.Good if each.solved else Rating.Again
            card, _ = _SCHEDULER.review_card(card, rating, each.time.astimezone(UTC))
        last = self.tries[-1]
        wait = card.due - last.time
        return None if last.solved and wait >= _LEARNED else (last.time + wait).date()


def read_tries() -> list[Try]:
    """The oldest first. A damaged file only makes its puzzle come again."""
    tries = []
    for path in _folder().glob("*.yaml"):
        with suppress(InputError):
            tries.append(validate(Try, read_yaml(path)))
    usable = {each for each in tries if can_be_shown(each.time)}
    return sorted(usable, key=lambda each: each.time)


def mistakes_of(games: Iterable[FinishedGame], tries: Sequence[Try]) -> list[Mistake]:
    """Those in the games' kept reviews. One that a replay of its deal shares is there once."""
    by_move: defaultdict[tuple[str, int], tuple[Try, ...]] = defaultdict(tuple)
    for each in tries:
        by_move[each.game, each.move - 1] += (each,)
    found: dict[Hashable, Mistake] = {}
    for game in sorted(games, key=lambda each: each.finished):
        deal = game.moves_id if game.deal_number is None else (game.list_id, game.deal_number)
        for move in kept_review(game.moves_id).moves:
            if move.is_mistake:
                mistake = Mistake(game, move, by_move[game.moves_id, move.index])
                found.setdefault((deal, move.index, move.move), mistake)
    return list(found.values())


def due(mistakes: Iterable[Mistake], today: date) -> list[Mistake]:
    """Those that return come first, and then the costliest."""
    asked = (each for each in mistakes if (day := each.returns) and day <= today)
    return sorted(asked, key=lambda each: (not each.tries, -each.move.loss))


def _folder() -> Path:
    return history_folder() / "tries"
