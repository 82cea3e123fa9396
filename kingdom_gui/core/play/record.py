"""A game as it is saved: its set-up and its moves. All else is replayed from them."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.formats.schema import ANY_CASE, FORMAT, Model, Name, Word
from kingdom_gui.core.play.chance import MAX_DEAL_NUMBER
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.ruleset import FormatNumber, Ruleset, Words
from kingdom_gui.core.wording import tr, translated

HUMAN = "human"
COMPUTER_PLAYERS = ("random", "greedy", "strong", "expert")
# The rungs of a ladder below `expert`, in a game that has one.
LEVELS = tuple(f"level-{number}" for number in range(1, 7))
SEARCHERS = (*LEVELS[3:], "strong", "expert")  # they need the compiled search
YOU = "You"
LONGEST_NOTE = 2000

ColourName = Literal["red", "blue", "green", "purple", "yellow", "pink"]
Colour = Annotated[ColourName, ANY_CASE]
COLOURS: tuple[ColourName, ...] = get_args(ColourName)
COLOUR_NAMES = tuple(colour.title() for colour in COLOURS)  # for seats that nobody has named
COLOUR_CODES = dict(
    zip(COLOURS, ("#E0533F", "#3478D4", "#2FA06A", "#9560CF", "#E8A317", "#EC6FA9"), strict=True)
)


def level_name(player: str) -> str | None:
    """What the window calls a computer player's level; None for any other kind of player."""
    if player in LEVELS:
        return tr("Level {number}", number=LEVELS.index(player) + 1)
    names = tr("Beginner"), tr("Casual"), tr("Strong"), tr("Expert")
    return dict(zip(COMPUTER_PLAYERS, names, strict=True)).get(player)


def numbered_name(number: int) -> str:
    return f"Player {number}"


_NUMBERED = {numbered_name(number): number for number in range(1, len(COLOURS) + 1)}


def shown_name(name: str, player: str = HUMAN) -> str:
    """The names that the program gives are stored in English. A person's own stays as it is."""
    if name == YOU:
        return tr("You")
    if name in _NUMBERED:
        return tr("Player {number}", number=_NUMBERED[name])
    return name if player == HUMAN and name not in COLOUR_NAMES else translated(name)


def stored_name(text: str) -> str:
    """Undoes `shown_name`, but not for a colour: the French for pink is Rose."""
    return next((name for name in (YOU, *_NUMBERED) if shown_name(name) == text), text)


class Seat(Model):
    name: Name
    player: Word = HUMAN
    colour: Colour | None = None

    @property
    def title(self) -> str:
        """Its name in the window's language."""
        return shown_name(self.name, self.player)

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def is_computer(self) -> bool:
        """Whether it thinks, unlike an automa."""
        return self.player in (*COMPUTER_PLAYERS, *LEVELS)


def human_seats(seats: Sequence[Seat]) -> list[int]:
    return [at for at, seat in enumerate(seats) if seat.is_human]


def seat_colours(wishes: Sequence[Colour | None]) -> tuple[int, ...]:
    """Each seat's place in COLOURS: its wish, or else its seat's own colour, or else a free one."""
    given: dict[int, int] = {}
    wished = [(seat, COLOURS.index(wish)) for seat, wish in enumerate(wishes) if wish]
    seats = range(len(wishes))
    any_free = [(seat, colour) for seat in seats for colour in range(len(COLOURS))]
    for seat, colour in (*wished, *zip(seats, seats, strict=True), *any_free):
        if seat not in given and colour not in given.values():
            given[seat] = colour
    return tuple(given[seat] for seat in seats)


def can_be_shown(moment: datetime) -> bool:
    """Not every platform can show a time outside these years."""
    return 1970 < moment.year < 3000


def seat_from_name(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


class Record(Model):
    """The keys that every game's records share. Each game narrows `ruleset` and adds its own.

    The first `given` moves are part of the set-up, as in a puzzle, and cannot be undone.
    `daily` is the day at whose daily this is the first attempt, and `puzzle` a puzzle's number.
    """

    format: FormatNumber = FORMAT
    game: Word
    id: Name | None = None
    started: datetime | None = None
    finished: datetime | None = None
    ruleset: Ruleset
    options: Words = ()
    seats: tuple[Annotated[Seat, BeforeValidator(seat_from_name)], ...] = ()
    deal_number: Annotated[int, Field(ge=0, le=MAX_DEAL_NUMBER)] | None = None
    daily: date | None = None
    puzzle: Annotated[int, Field(ge=1, le=MAX_DEAL_NUMBER)] | None = None
    medals: Medals | None = None
    assisted: Words = ()
    given: Annotated[int, Field(ge=0)] | None = None
    note: Annotated[str, Field(max_length=LONGEST_NOTE)] | None = None
    moves: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _check_given(self) -> Self:
        if (self.given or 0) > len(self.moves):
            raise BadKey(tr("this is more than the record has moves"), "given")
        return self

    @property
    def at_table(self) -> bool:
        """Whether a real box deals, so that the program must invent nothing."""
        return self.deal_number is None

    @property
    def takes_medals(self) -> bool:
        """Whether the game has an expert, and the deal number alone says what it would meet."""
        return False
