"""What the history says of a finished game, of a player and of a list of scores."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath
from typing import NamedTuple, Self

from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.core.play.game import Facts, Kind, Summary
from kingdom_gui.core.play.record import HUMAN, Record, Seat, can_be_shown
from kingdom_gui.core.play.solo import solo_facts
from kingdom_gui.core.storage.roster import person

# A side that a game scores without giving it a seat.
AUTOMA = "automa"


class Who(NamedTuple):
    """One player of the history. Computer players of one name differ by their level."""

    person: str
    player: str


@dataclass(frozen=True)
class Result:
    """One seat's outcome. `parts` are the scores that add up to it, as in a Dynasty."""

    name: str
    player: str
    score: int | None
    won: bool
    parts: tuple[int | None, ...] = ()
    colour: str | None = None

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def who(self) -> Who:
        return Who(person(self.name), self.player)


@dataclass(frozen=True)
class FinishedGame:
    """A finished game. `file` is in the history folder, and copies of it share an `identity`.

    `finished` is in seconds since 1970; `local_time` is the same as the player's clock showed it.
    """

    file: str
    id: str
    identity: str
    moves_id: str
    finished: float
    local_time: str
    list_id: str
    game: str
    ruleset: str
    variant: str
    options: tuple[str, ...]
    kind: Kind
    assisted: tuple[str, ...]
    corrected: bool
    practice: bool
    deal_number: int | None
    rank: str | None
    results: tuple[Result, ...]
    facts: Facts
    note: str = ""
    # Only the index can tell, since it hangs on the other games.
    replay: bool = False

    @property
    def sides(self) -> tuple[Result, ...]:
        """Without any dummy that never has a score."""
        return tuple(each for each in self.results if each.is_human or each.score is not None)

    @property
    def own_result(self) -> Result:
        """The person's, in a game that has one."""
        return next(result for result in self.results if result.is_human)

    @property
    def is_contest(self) -> bool:
        """Whether somebody won against others."""
        return len(self.sides) > 1 and any(result.won for result in self.results)

    @property
    def is_clean(self) -> bool:
        """Whether it was a first try, with no undo and no hint."""
        return not (self.assisted or self.replay)

    @property
    def marks(self) -> tuple[str, ...]:
        applies = {
            "undo": "undo" in self.assisted,
            "hint": "hint" in self.assisted,
            "replay": self.replay,
            "tracked": self.kind is Kind.TRACKED,
            "scored": self.kind is Kind.SCORED,
            "corrected": self.corrected,
        }
        return tuple(mark for mark in applies if applies[mark])

    def renamed(self, renames: Mapping[str, str]) -> Self:
        """With its people under the names that the roster has for them."""
        results = (
            replace(each, name=renames.get(each.who.person, each.name)) if each.is_human else each
            for each in self.results
        )
        return replace(self, results=tuple(results)) if renames else self

    @classmethod
    def of(
        cls, file: str, written: float, record: Record, seats: Sequence[Seat], summary: Summary
    ) -> Self:
        """`written` is the file's time, for a record that does not say when it was played."""
        finished = _finished(record, written)
        is_followed = summary.kind is Kind.PLAYED and record.at_table
        return cls(
            file=file,
            id=record.id or PurePath(file).stem,
            identity=identity_of(record, file),
            moves_id=moves_id(record),
            finished=finished.timestamp(),
            local_time=finished.isoformat(timespec="seconds"),
            list_id=list_id(record, len(seats)),
            game=record.game,
            ruleset=record.ruleset.id,
            variant=record.ruleset.name,
            options=_options(record),
            kind=Kind.TRACKED if is_followed else summary.kind,
            assisted=tuple(each for each in record.assisted if each != "corrected"),
            corrected=summary.corrected or "corrected" in record.assisted,
            practice=summary.practice or bool(record.given),
            deal_number=record.deal_number,
            rank=summary.rank,
            results=tuple(_result(seats, summary, seat) for seat in range(len(summary.standings))),
            facts={**summary.facts, **solo_facts(record, seats, summary)},
            note=record.note or "",
        )


class Indexed(NamedTuple):
    """What a file held when it had this stamp: a game, or None. `written` is its time."""

    file: str
    stamp: str
    content: FinishedGame | None
    written: float = 0


@dataclass(frozen=True)
class Scores:
    """`clean_best` is the best of the first tries that had no undo and no hint."""

    count: int = 0
    best: int | None = None
    mean: float | None = None
    clean_best: int | None = None


@dataclass(frozen=True)
class PlayerTotals:
    """`wins` are among the `contests`; a shared win counts."""

    name: str
    who: Who
    games: int
    contests: int
    wins: int
    scores: Scores

    @property
    def is_human(self) -> bool:
        return self.who.player == HUMAN


class HeadToHead(NamedTuple):
    """How often a player has finished ahead of one rival, level, or behind."""

    name: str
    who: Who
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class ScoreList:
    """The games whose scores can be compared. `scores` are those that people made.

    `edition` counts from 1 where a variant has been played under changed rules, and is else 0.
    """

    id: str
    game: str
    ruleset: str
    variant: str
    options: tuple[str, ...]
    seats: int
    edition: int
    games: int
    scores: Scores
    practice: bool


@dataclass(frozen=True)
class Selection:
    """Which games to look at: those of some lists, or of all."""

    lists: tuple[str, ...] | None = None
    clean_only: bool = False


EVERYTHING = Selection()


def list_id(record: Record, seats: int) -> str:
    """The same for games of one variant with the same rules, options and number of seats."""
    rules = [record.ruleset.playing_rules(), _options(record), seats]
    return hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:16]


def moves_id(record: Record) -> str:
    """The same for a game however often it is saved, and whatever its players are called."""
    people = [seat.is_human for seat in record.seats]
    played = [list_id(record, len(people)), people, record.deal_number, record.moves]
    return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:24]


def _options(record: Record) -> tuple[str, ...]:
    return tuple(sorted({folded(option).replace("_", "-") for option in record.options}))


def identity_of(record: Record, file: str) -> str:
    """One save can be played to two ends, so the time counts as well as the id."""
    moment = record.finished or record.started
    content = record.id or (record.model_dump(exclude={"medals", "assisted"}) if moment else file)
    return hashlib.sha256(ascii((content, moment and moment.isoformat())).encode()).hexdigest()[:24]


def _finished(record: Record, written: float) -> datetime:
    moment = record.finished or record.started
    if moment is None or not can_be_shown(moment):
        moment = datetime.fromtimestamp(written)
    return moment if moment.tzinfo else moment.astimezone()


def _result(seats: Sequence[Seat], summary: Summary, seat: int) -> Result:
    standing = summary.standings[seat]
    return Result(
        name=standing.filed_as or standing.name,
        player=seats[seat].player if seat < len(seats) else AUTOMA,
        score=standing.score,
        won=seat in summary.winners,
        parts=standing.parts if len(standing.parts) > 1 else (),
        colour=standing.colour,
    )
