"""The keys of a Kingdomino ruleset. Every behaviour hangs on one of them, and they mix."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import ANY_CASE, Model, Name
from kingdom_gui.core.play.ruleset import Ruleset, about
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.kingdom import MAX_SIZE, Frame
from kingdom_gui.games.kingdomino.rules.pieces import signs
from kingdom_gui.games.kingdomino.rules.tiles import Tiles

MAX_SEATS = 4
MAX_LINE = 8

MIDDLE_KINGDOM = "middle-kingdom"
HARMONY = "harmony"
DYNASTY = "dynasty"
SNAKE_OPENING = "snake-opening"
OPTIONS = (*BONUSES, DYNASTY, SNAKE_OPENING)

if TYPE_CHECKING:
    BonusId = str
    Offer = str
else:
    BonusId, Offer = Literal[*BONUSES], Literal[*BONUSES, DYNASTY]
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
        dict[Annotated[BonusId, ANY_CASE], Points],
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
        points = {
            name: self.bonuses.get(name, getattr(self, bonus.key) if bonus.key else 0)
            for name, bonus in BONUSES.items()
        }
        return {name: worth for name, worth in points.items() if worth}


class OptionRules(Model):
    """What each option is worth when it is chosen, and which ones set-up offers."""

    offered: Annotated[
        tuple[Annotated[Offer, ANY_CASE], ...],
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


class KingdominoRules(Ruleset):
    kingdom: Annotated[KingdomRules, about("Kingdom", "What each player builds.")] = Field(
        default_factory=KingdomRules
    )
    table: Annotated[
        dict[Annotated[int, Field(ge=1, le=MAX_SEATS)], Seating],
        Field(min_length=1),
        about("Seats", "The set-up for each number of seats that may play."),
    ]
    draft: Annotated[DraftRules, about("Draft", "How dominoes are picked.")] = Field(
        default_factory=DraftRules
    )
    scoring: Annotated[ScoringRules, about("Scoring", "What counts in every game.")] = Field(
        default_factory=ScoringRules
    )
    options: Annotated[OptionRules, about("Options", "What players may add to a game.")] = Field(
        default_factory=OptionRules
    )
    targets: Annotated[
        dict[Name, int],
        about("Targets", "Named scores to aim for. The highest reached is the rank."),
    ] = Field(default_factory=dict)
    default_target: Annotated[
        Name | None,
        about("Usual target", "The target to reach, unless the player chooses another."),
    ] = None
    automa: Annotated[AutomaRules, about("Automa", "How Dorothy plays when she has a seat.")] = (
        Field(default_factory=AutomaRules)
    )
    tiles: Annotated[Tiles, about("Box", "The terrains and dominoes. Left out, the usual 48.")]

    @model_validator(mode="after")
    def _check(self) -> Self:
        for seats, seating in self.table.items():
            self._check_seating(seats, seating)
        if self.targets and self.default_target not in (None, *self.targets):
            problem, name = tr("there is no such target"), self.default_target or ""
            raise BadKey(with_suggestion(problem, name, self.targets), "default_target")
        if self.automa.joins and max(self.table) < 2:
            raise BadKey(tr("she needs a table entry for two or more seats"), "automa", "joins")
        return self

    def _check_seating(self, seats: int, seating: Seating) -> None:
        kings, count = seats * seating.kings, self.kingdom.count
        if seating.dominoes > len(self.tiles.box):
            cause = tr_plural(
                "the box holds only {count} domino",
                "the box holds only {count} dominoes",
                len(self.tiles.box),
            )
            raise BadKey(cause, "table", seats, "dominoes")
        if self.draft.enabled and seating.line < kings:
            cause = tr_plural(
                "a line is too short for {count} king",
                "a line is too short for {count} kings",
                kings,
            )
            raise BadKey(cause, "table", seats, "line")
        step = seating.line if self.draft.enabled else kings
        if seating.dominoes % (step * count):
            raise BadKey(_no_multiple(step, count, self.draft.enabled), "table", seats, "dominoes")

    def dominoes_each(self, seats: int) -> int:
        """How many dominoes a seat gets for one kingdom."""
        seating = self.table[seats]
        dealt = seating.dominoes // self.kingdom.count
        return dealt // seating.line * seating.kings if self.draft.enabled else dealt // seats

    def warnings(self) -> list[str]:
        """What is valid, but hardly meant."""
        room = (self.kingdom.size**2 - 1) // 2
        return [
            tr_plural(
                "With {count} seat, a kingdom gets {dealt} dominoes, but {frame} holds {room}.",
                "With {count} seats, a kingdom gets {dealt} dominoes, but {frame} holds {room}.",
                seats,
                dealt=self.dominoes_each(seats),
                frame=self.kingdom.frame,
                room=room,
            )
            for seats in sorted(self.table)
            if self.dominoes_each(seats) != room
        ]

    def playing_rules(self) -> dict[str, Any]:
        rules = super().playing_rules()
        # The dominoes stand for the tiles: how a terrain looks changes no score.
        # They are spelled out, so that a new field on a square moves no list of scores.
        rules["tiles"] = [
            [n, [a.terrain, a.crowns, *signs(on_a)], [b.terrain, b.crowns, *signs(on_b)]]
            for n, a, b, (on_a, on_b) in self.tiles.box.values()
        ]
        rules["options"] = self.options.model_dump(exclude={"offered"}, exclude_defaults=True)
        rules["automa"] = self.automa.model_dump(exclude={"name"}, exclude_defaults=True)
        rules.pop("default_target", None)
        return rules

    def with_options(self, options: Iterable[str]) -> Self:
        """These rules with the chosen bonuses switched on; raises BadKey for an unknown option."""
        chosen = known_options(options)
        added = {name: self.options.points(name) for name in BONUSES if name in chosen}
        listed = {**self.scoring.bonuses, **added, **self.scoring.bonus_points}
        scoring = self.scoring.model_copy(update={"bonuses": listed})
        return self.model_copy(update={"scoring": scoring}) if added else self

    def with_size(self, size: int) -> Self:
        return self.model_copy(update={"kingdom": self.kingdom.model_copy(update={"size": size})})


def known_options(options: Iterable[str]) -> frozenset[str]:
    """The options in their usual spelling; raises BadKey."""
    spelled = [option.lower().replace("_", "-").replace(" ", "-") for option in options]
    for index, option in enumerate(spelled):
        if option not in OPTIONS:
            problem = tr("unknown option {option}", option=quoted(option))
            raise BadKey(with_suggestion(problem, option, OPTIONS), "options", index)
    return frozenset(spelled)


def option_name(option: str) -> str:
    others = {DYNASTY: tr("Dynasty"), SNAKE_OPENING: tr("Snake opening")}
    return others.get(option) or BONUSES[option].name


def _no_multiple(step: int, count: int, drafts: bool) -> str:
    if drafts:
        return tr_plural(
            "must be a multiple of the line ({step})",
            "must be a multiple of the line ({step}) for each of the {count} kingdoms",
            count,
            step=step,
        )
    return tr_plural(
        "must be a multiple of the number of kings ({step})",
        "must be a multiple of the number of kings ({step}) for each of the {count} kingdoms",
        count,
        step=step,
    )
