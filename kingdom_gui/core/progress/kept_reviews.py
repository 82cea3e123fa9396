"""Reviews are kept in the cache, move by move. One that is lost or damaged is made again."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from kingdom_gui import __version__
from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.core.system.language import language_in_use
from kingdom_gui.core.thinking.review import ReviewedMove


@dataclass(frozen=True)
class KeptReview:
    """The people's moves so far, as text. `picks` has the indices of those that are picks."""

    moves: tuple[ReviewedMove[str], ...] = ()
    picks: tuple[int, ...] = ()
    has_every_move: bool = False
    pars: tuple[int, ...] = ()

    def mean_loss(self, *, in_picks: bool) -> float | None:
        rated = (each for each in self.moves if each.expected is not None)
        losses = [each.loss for each in rated if (each.index in self.picks) == in_picks]
        return sum(losses) / len(losses) if losses else None


def kept_review(moves_id: str) -> KeptReview:
    try:
        return _json().validate_json(_path(moves_id).read_bytes())
    except (OSError, ValidationError):
        return KeptReview()


def keep_review(moves_id: str, review: KeptReview) -> None:
    with suppress(OSError):
        write_atomically(_path(moves_id), _json().dump_json(review))


def _path(moves_id: str) -> Path:
    """Another release has another expert, and the expert's reasons are in one language."""
    return paths.home_cache() / "reviews" / __version__ / language_in_use() / f"{moves_id}.json"


@cache
def _json() -> TypeAdapter[KeptReview]:
    return TypeAdapter(KeptReview)
