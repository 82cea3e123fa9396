"""What the history says of a finished game, of a player and of a list of scores."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.play.record import HUMAN, Record, Seat

# A side that a game scores without giving it a seat.
AUTOMA = "automa"


class Kind(StrEnum):
    PLAYED = "played"
    TRACKED = "tracked"
    SCORED = "scored"


@dataclass(frozen=True)
class Result:
    """One seat's outcome. `parts` are the scores that add up to it, as in a Dynasty."""

    name: str
    player: str
    score: int | None
    won: bool
    parts: tuple[int | None, ...] = ()

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


@dataclass(frozen=True)
class FinishedGame:
    """A finished game. `finished` is in seconds since 1970; `file` is in the history folder."""

    file: str
    finished: float
    list_id: str
    game: str
    ruleset: str
    variant: str
    options: tuple[str, ...]
    kind: Kind
    assisted: tuple[str, ...]
    deal_number: int | None
    rank: str | None
    results: tuple[Result, ...]

    @property
    def is_contest(self) -> bool:
        """Whether somebody won against others."""
        return len(self.results) > 1 and any(result.won for result in self.results)

    @classmethod
    def of(
        cls, file: str, written: float, record: Record, seats: Sequence[Seat], summary: Summary
    ) -> Self:
        """`written` is the file's time, for a record that does not say when it was played."""
        return cls(
            file=file,
            finished=_finished(record, written),
            list_id=list_id(record, len(seats)),
            game=record.game,
            ruleset=record.ruleset.id,
            variant=record.ruleset.name,
            options=_options(record),
            kind=_kind(record),
            assisted=record.assisted,
            deal_number=record.deal_number,
            rank=summary.rank,
            results=tuple(_result(seats, summary, seat) for seat in range(len(summary.standings))),
        )


class Indexed(NamedTuple):
    """What a file held when it had this stamp: a game, or the reason why it is none."""

    file: str
    stamp: str
    content: FinishedGame | str


@dataclass(frozen=True)
class Scores:
    count: int = 0
    best: int | None = None
    mean: float | None = None


@dataclass(frozen=True)
class PlayerTotals:
    """`wins` are among the `contests`; a shared win counts."""

    name: str
    is_human: bool
    games: int
    contests: int
    wins: int
    scores: Scores


@dataclass(frozen=True)
class ScoreList:
    """The games whose scores can be compared. `scores` are those that people made.

    `edition` counts from 1 where a variant has been played under changed rules, and is else 0.
    """

    id: str
    game: str
    variant: str
    options: tuple[str, ...]
    seats: int
    edition: int
    games: int
    scores: Scores


@dataclass(frozen=True)
class Selection:
    """Which games to look at: those of some lists, or of all."""

    lists: tuple[str, ...] | None = None
    unassisted_only: bool = False


EVERYTHING = Selection()


def list_id(record: Record, seats: int) -> str:
    """The same for games of one variant with the same rules, options and number of seats."""
    facts = [record.ruleset.playing_rules(), _options(record), seats]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _options(record: Record) -> tuple[str, ...]:
    return tuple(sorted({folded(option).replace("_", "-") for option in record.options}))


def _kind(record: Record) -> Kind:
    track = getattr(record, "track", None)
    if track == "score":
        return Kind.SCORED
    return Kind.TRACKED if track or record.at_table else Kind.PLAYED


def _finished(record: Record, written: float) -> float:
    moment = record.finished or record.started
    # Not every platform can show a time outside these years.
    return moment.timestamp() if moment and 1970 < moment.year < 3000 else written


def _result(seats: Sequence[Seat], summary: Summary, seat: int) -> Result:
    standing = summary.standings[seat]
    parts = standing.extra.get("scores")
    return Result(
        name=standing.name,
        player=seats[seat].player if seat < len(seats) else AUTOMA,
        score=standing.score,
        won=seat in summary.winners,
        parts=tuple(parts) if isinstance(parts, list | tuple) and len(parts) > 1 else (),
    )
