"""The keys of a Kingdomino ruleset. Every behaviour hangs on one of them, and they mix."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from kingdom_gui.core.errors import BadKey, quoted, suggestion
from kingdom_gui.core.ruleset import Ruleset
from kingdom_gui.core.schema import ANY_CASE, Model, Name
from kingdom_gui.kingdomino.kingdom import MAX_SIZE, Frame
from kingdom_gui.kingdomino.tiles import Tiles

MAX_SEATS = 4
MAX_LINE = 8

MIDDLE_KINGDOM = "middle-kingdom"
HARMONY = "harmony"
DYNASTY = "dynasty"
SNAKE_OPENING = "snake-opening"
OPTIONS = (MIDDLE_KINGDOM, HARMONY, DYNASTY, SNAKE_OPENING)

Points = Annotated[int, Field(ge=0, le=1000)]
Position = Annotated[int, Field(ge=1)]
TieBreak = Literal["largest_region", "crowns"]
PickPriority = Literal["points", "crowns", "one_terrain", "size", "earliest", "latest"]
PlacePriority = Literal["points", "size", "size_if_no_points", "unbroken", "topmost", "bottommost"]


def _british(value: Any) -> Any:
    return value.lower().replace("center", "centre") if isinstance(value, str) else value


class KingdomRules(Model):
    size: Annotated[int, Field(ge=3, le=MAX_SIZE)] = 5
    castle: Annotated[Literal["free", "centre"], BeforeValidator(_british)] = "free"
    count: Annotated[int, Field(ge=1, le=8)] = 1

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.castle == "centre" and self.size % 2 == 0:
            raise BadKey("an even size has no centre for the castle; use an odd one", "size")
        return self

    @property
    def frame(self) -> Frame:
        return Frame(self.size, centred=self.castle == "centre")


class Seating(Model):
    """The set-up for one number of seats. `dominoes` is for all of a game's kingdoms together."""

    kings: Annotated[int, Field(ge=1, le=4)] = 1
    dominoes: Annotated[int, Field(ge=1)]
    line: Annotated[int, Field(ge=1, le=MAX_LINE)] = 4


class DraftRules(Model):
    enabled: bool = True
    next_after: dict[Position, tuple[Position, ...]] = Field(default_factory=dict)
    once_per_phase: bool = False


class ScoringRules(Model):
    middle_kingdom: Points = 0
    centre_needs_full_span: bool = True
    harmony: Points = 0
    per_discard: Annotated[int, Field(ge=-1000, le=1000)] = 0
    collectors: Annotated[int, Field(ge=0, le=40)] = 0
    tie_breaks: tuple[Annotated[TieBreak, ANY_CASE], ...] = ("largest_region", "crowns")


class OptionRules(Model):
    """What each option is worth when it is chosen, and which ones set-up offers."""

    middle_kingdom: Points = 10
    harmony: Points = 5
    dynasty: Annotated[int, Field(ge=2, le=9)] = 3
    offered: tuple[Annotated[Literal["middle-kingdom", "harmony", "dynasty"], ANY_CASE], ...] = (
        "middle-kingdom",
        "harmony",
        "dynasty",
    )


class AutomaRules(Model):
    """How Dorothy plays wherever she has a seat. With `joins`, set-up always gives her one."""

    joins: bool = False
    name: Name = "Dorothy"
    pick: tuple[Annotated[PickPriority, ANY_CASE], ...] = ("crowns", "one_terrain", "earliest")
    place: tuple[Annotated[PlacePriority, ANY_CASE], ...] = (
        "points",
        "size_if_no_points",
        "unbroken",
        "topmost",
    )
    bonuses: bool = False


class KingdominoRules(Ruleset):
    kingdom: KingdomRules = Field(default_factory=KingdomRules)
    table: Annotated[dict[Annotated[int, Field(ge=1, le=MAX_SEATS)], Seating], Field(min_length=1)]
    draft: DraftRules = Field(default_factory=DraftRules)
    scoring: ScoringRules = Field(default_factory=ScoringRules)
    options: OptionRules = Field(default_factory=OptionRules)
    targets: dict[Name, int] = Field(default_factory=dict)
    default_target: Name | None = None
    automa: AutomaRules = Field(default_factory=AutomaRules)
    tiles: Tiles

    @model_validator(mode="after")
    def _check(self) -> Self:
        for seats, seating in self.table.items():
            self._check_seating(seats, seating)
        if self.targets and self.default_target not in (None, *self.targets):
            hint = suggestion(self.default_target or "", self.targets)
            raise BadKey(f"there is no such target{hint}", "default_target")
        if self.automa.joins and max(self.table) < 2:
            raise BadKey("she needs a table entry for two or more seats", "automa", "joins")
        return self

    def _check_seating(self, seats: int, seating: Seating) -> None:
        kings, count = seats * seating.kings, self.kingdom.count
        if seating.dominoes > len(self.tiles.box):
            cause = f"the box holds only {len(self.tiles.box)} dominoes"
            raise BadKey(cause, "table", seats, "dominoes")
        if self.draft.enabled and seating.line < kings:
            raise BadKey(f"a line is too short for {kings} kings", "table", seats, "line")
        step, why = seating.line, f"the line ({seating.line})"
        if not self.draft.enabled:
            step, why = kings, f"the number of kings ({kings})"
        if seating.dominoes % (step * count):
            each = f" for each of the {count} kingdoms" if count > 1 else ""
            raise BadKey(f"must be a multiple of {why}{each}", "table", seats, "dominoes")

    def playing_rules(self) -> dict[str, Any]:
        rules = super().playing_rules()
        # The dominoes stand for the tiles: how a terrain looks changes no score.
        rules["tiles"] = list(self.tiles.box.values())
        rules["options"] = self.options.model_dump(exclude={"offered"}, exclude_defaults=True)
        rules["automa"] = self.automa.model_dump(exclude={"name"}, exclude_defaults=True)
        rules.pop("default_target", None)
        return rules

    def with_options(self, options: Iterable[str]) -> Self:
        """These rules with the chosen bonuses switched on; raises BadKey for an unknown option."""
        chosen = known_options(options)
        points = {
            key: getattr(self.scoring, key) or getattr(self.options, key)
            for option, key in ((MIDDLE_KINGDOM, "middle_kingdom"), (HARMONY, "harmony"))
            if option in chosen
        }
        return self.model_copy(update={"scoring": self.scoring.model_copy(update=points)})

    def with_size(self, size: int) -> Self:
        return self.model_copy(update={"kingdom": self.kingdom.model_copy(update={"size": size})})


def known_options(options: Iterable[str]) -> frozenset[str]:
    """The options in their usual spelling; raises BadKey."""
    spelled = [option.lower().replace("_", "-").replace(" ", "-") for option in options]
    for index, option in enumerate(spelled):
        if option not in OPTIONS:
            cause = f"unknown option {quoted(option)}{suggestion(option, OPTIONS)}"
            raise BadKey(cause, "options", index)
    return frozenset(spelled)
