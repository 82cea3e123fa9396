"""The groups of keys that a Kingdomino ruleset is made of."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import ANY_CASE, Model, Name
from kingdom_gui.core.play.ruleset import about
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import MAX_SIZE, Frame
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import (
    BONUSES,
    all_bonuses,
    is_bonus,
)
from kingdom_gui.games.kingdomino.rules.expansions.names import usual_spelling

MAX_LINE = 8


class _BonusIds:
    """Allows a bonus's id or one of `others`. A Literal would load the quests at start-up."""

    def __init__(self, *others: str) -> None:
        self._others = others

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return AfterValidator(self._known).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), "enum": [*all_bonuses(), *self._others]}

    def _known(self, text: str) -> str:
        name = usual_spelling(text)
        if name in self._others or is_bonus(name):
            return name
        problem = tr("unknown bonus or quest {name}", name=quoted(text))
        raise ValueError(with_suggestion(problem, name, [*all_bonuses(), *self._others]))


BonusId = Annotated[str, _BonusIds()]
Offer = Annotated[str, _BonusIds("dynasty")]
Points = Annotated[int, Field(ge=0, le=1000)]
Position = Annotated[int, Field(ge=1)]
TieBreak = Literal["largest_region", "crowns"]
PickPriority = Literal["points", "crowns", "one_terrain", "size", "earliest", "latest"]
PlacePriority = Literal["points", "size", "size_if_no_points", "unbroken", "topmost", "bottommost"]


def _british(value: Any) -> Any:
    return value.lower().replace("center", "centre") if isinstance(value, str) else value


class KingdomRules(Model):
    size: Annotated[
        int, Field(ge=3, le=MAX_SIZE), about("Size", "The most squares across and down.")
    ] = 5
    castle: Annotated[
        Literal["free", "centre"],
        BeforeValidator(_british),
        about("Castle", "Whether the castle may end up anywhere, or must be in the centre."),
    ] = "free"
    count: Annotated[
        int,
        Field(ge=1, le=8),
        about("Kingdoms", "How many each player builds in a row. Their scores add up."),
    ] = 1

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.castle == "centre" and self.size % 2 == 0:
            raise BadKey(tr("an even size has no centre for the castle; use an odd one"), "size")
        return self

    @property
    def frame(self) -> Frame:
        return Frame(self.size, centred=self.castle == "centre")


class Seating(Model):
    """The set-up for one number of seats. `dominoes` is for all of a game's kingdoms together."""

    kings: Annotated[int, Field(ge=1, le=4), about("Kings each", "The kings of each seat.")] = 1
    dominoes: Annotated[
        int, Field(ge=1), about("Dominoes", "How many are dealt: a multiple of the line.")
    ]
    line: Annotated[
        int, Field(ge=1, le=MAX_LINE), about("Line", "How many are turned up at a time.")
    ] = 4


class DraftRules(Model):
    enabled: Annotated[
        bool, about("Pick from a line", "If off, dominoes come one at a time, with no choice.")
    ] = True
    next_after: Annotated[
        dict[Position, tuple[Position, ...]],
        about("Open next", "For each position taken, the positions open in the next line."),
    ] = Field(default_factory=dict)
    once_per_phase: Annotated[
        bool, about("Each position once", "A king takes every position before any a second time.")
    ] = False


class ScoringRules(Model):
    middle_kingdom: Annotated[
        Points, about("Middle Kingdom", "Points for a castle in the centre. 0 is off.")
    ] = 0
    centre_needs_full_span: Annotated[
        bool, about("Centre needs full span", "Middle Kingdom asks for the full width and height.")
    ] = True
    harmony: Annotated[Points, about("Harmony", "Points for discarding nothing. 0 is off.")] = 0
    bonuses: Annotated[
        dict[BonusId, Points],
        about("Bonuses", "The points of each bonus that counts in every game. 0 is off."),
    ] = Field(default_factory=dict)
    per_discard: Annotated[
        int,
        Field(ge=-1000, le=1000),
        about("Each discard", "Points for a discarded domino. Below 0 is a penalty."),
    ] = 0
    collectors: Annotated[
        int,
        Field(ge=0, le=40),
        about("Tax collectors", "Above 0, only regions with one of this many collectors score."),
    ] = 0
    tie_breaks: Annotated[
        tuple[Annotated[TieBreak, ANY_CASE], ...],
        about("Tie-breaks", "What decides between equal scores, in this order."),
    ] = ("largest_region", "crowns")

    @property
    def bonus_points(self) -> dict[str, int]:
        """The bonuses that are switched on. The list counts before a bonus's own key."""
        own = {name: getattr(self, each.key) for name, each in BONUSES.items() if each.key}
        points = own | self.bonuses
        return {name: worth for name, worth in points.items() if worth}


class OptionRules(Model):
    """What each option is worth when it is chosen, and which ones set-up offers."""

    offered: Annotated[
        tuple[Offer, ...],
        about("Offered", "The options that players may choose before a game."),
    ] = ("middle-kingdom", "harmony", "dynasty")
    middle_kingdom: Annotated[
        Points, about("Middle Kingdom", "Its points, when it is chosen as an option.")
    ] = 10
    harmony: Annotated[Points, about("Harmony", "Its points, when it is chosen as an option.")] = 5
    dynasty: Annotated[int, Field(ge=2, le=9), about("Dynasty", "The games in a Dynasty.")] = 3

    def points(self, name: str) -> int:
        bonus = BONUSES[name]
        return int(getattr(self, bonus.key)) if bonus.key else bonus.points


class AutomaRules(Model):
    """How Dorothy plays wherever she has a seat. With `joins`, set-up always gives her one."""

    joins: Annotated[bool, about("Always plays", "She takes one of the seats in every game.")] = (
        False
    )
    name: Annotated[Name, about("Name", "What she is called.")] = "Dorothy"
    pick: Annotated[
        tuple[Annotated[PickPriority, ANY_CASE], ...],
        about("Picks by", "What she looks for in a domino, until one is left."),
    ] = ("crowns", "one_terrain", "earliest")
    place: Annotated[
        tuple[Annotated[PlacePriority, ANY_CASE], ...],
        about("Places by", "What she looks for in a row of her line, until one is left."),
    ] = ("points", "size_if_no_points", "unbroken", "topmost")
    bonuses: Annotated[bool, about("Earns Harmony", "She gets the bonus whenever it is on.")] = (
        False
    )
