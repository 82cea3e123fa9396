"""What a game gives the shared code, which then undoes, saves and replays it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Any, Final, Generic, Protocol, TypeVar

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.record import Record, Seat, shown_name
from kingdom_gui.core.play.ruleset import Ruleset


class NoSeat(Enum):
    CHANCE = "chance"
    NOBODY = "nobody"


CHANCE: Final = NoSeat.CHANCE
NOBODY: Final = NoSeat.NOBODY

# Seats count from 0 in the code, and from 1 in files and messages.
Actor = int | NoSeat


class GameState(Protocol):
    """An immutable position. It knows what is unseen, never its order."""

    @property
    def actor(self) -> Actor: ...

    @property
    def seats(self) -> Sequence[Seat]: ...


@dataclass(frozen=True)
class Event:
    """Something that a move brought about. Views take facts from fields, never from `text`.

    A game adds typed fields in a subclass. `kind` is a fixed id, and `reason` says why it happened.
    """

    text: str
    kind: str = field(default="", kw_only=True)
    reason: str = field(default="", kw_only=True)


class Kind(StrEnum):
    """How a game comes to the program: played in it, followed beside a box, or only scored."""

    PLAYED = "played"
    TRACKED = "tracked"
    SCORED = "scored"


# What a game tells the history beyond its scores. Ids and numbers, never translated text.
Facts = Mapping[str, int | float | str]


@dataclass(frozen=True)
class Standing:
    """One seat's result so far. `extra` holds a game's own JSON keys.

    `parts` are the scores that add up to `score`. `colour`, like `#3060c0`, is that of its pieces.
    `filed_as` is the history's name for a person whose seat is only named for its colour.
    `shown_as` is the name in the window's language, for a seat that the game has named.
    """

    name: str
    score: int | None
    extra: Mapping[str, object] = field(default_factory=dict)
    parts: tuple[int | None, ...] = ()
    colour: str | None = None
    filed_as: str | None = None
    shown_as: str | None = None

    @property
    def title(self) -> str:
        return self.shown_as or shown_name(self.name)


@dataclass(frozen=True)
class Summary:
    """Where a game stands, for `replay`, the start page, the end screen and the history.

    The history keeps `rank` and the names, so they are not translated. Any game at a real box is
    tracked, whatever its `kind`. A `practice` game counts towards no best or mean.
    """

    over: bool
    progress: str
    standings: tuple[Standing, ...]
    waiting_for: str | None = None
    winners: tuple[int, ...] = ()
    rank: str | None = None
    tie_break: str | None = None
    extra: Mapping[str, object] = field(default_factory=dict)
    kind: Kind = Kind.PLAYED
    corrected: bool = False
    practice: bool = False
    facts: Facts = field(default_factory=dict)


R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=GameState)
M = TypeVar("M")


class Game(ABC, Generic[R, S, M]):
    """Pure rules over records `R`, states `S` and moves `M`; `str(move)` is a move's text."""

    rules_type: type[Ruleset]
    record_type: type[R]
    # Files in rulesets/data whose top-level keys fill in any that a ruleset leaves out.
    data_files: tuple[str, ...] = ()

    @abstractmethod
    def start(self, record: R) -> S:
        """The state before any draw or move; raises BadKey if the set-up cannot be played."""

    @abstractmethod
    def parse(self, text: str, state: S) -> M:
        """The move that the text names; raises MalformedMove."""

    @abstractmethod
    def apply(self, state: S, move: M) -> tuple[S, Sequence[Event]]:
        """The only judge: the next state and what happened, or IllegalMove."""

    @abstractmethod
    def legal_moves(self, state: S) -> Sequence[M]:
        """The moves that could be the record's next."""

    @abstractmethod
    def summary(self, state: S) -> Summary: ...

    @abstractmethod
    def describe(self, record: R) -> Sequence[tuple[str, str]]:
        """The rules in play as headings with paragraphs, made from the ruleset's keys."""

    def check(self, record: R) -> None:
        """Raises BadKey for a fault in a record's file that replaying it would not show."""
        return

    def dealt(self, state: S, record: R) -> M | None:
        """The draw that is due, if the record's deal or deal number supplies it.

        Such draws are not among the saved moves.
        """
        return None

    def with_draw(self, record: R, move: M) -> R | None:
        """The record with this draw from a real box added to its deal; None for other moves."""
        return None

    def reply(self, state: S, record: R, dice: Dice) -> M | None:
        """The move of an automa or of chance that needs nobody and no thought, if one is due."""
        return None

    def is_automatic(self, state: S, record: R, move: M) -> bool:
        """Whether the move belongs to the person's action before it, and is undone with it."""
        if isinstance(state.actor, int):
            return not state.seats[state.actor].is_human
        return state.actor is CHANCE and not record.at_table

    def uses_dice(self, state: S, record: R, move: M) -> bool:
        """Whether the roll after this move needs fresh dice. A correction must not bring them."""
        return self.is_automatic(state, record, move)

    def redeal(self, record: R, deal_number: int | None) -> R:
        """The same set-up with no moves and another deal; None is a real box."""
        update = {"deal_number": deal_number, "puzzle": None, "given": None, "moves": ()}
        return unplayed(record).model_copy(update=update)


AnyGame = Game[Any, Any, Any]


def unplayed(record: R) -> R:
    """The same set-up and deal, as a new game."""
    fresh = {"id": None, "started": None, "finished": None, "daily": None, "medals": None}
    given = record.moves[: record.given or 0]
    return record.model_copy(update=fresh | {"moves": given, "undone": (), "assisted": ()})
