"""The keys of a Kingdomino ruleset. Every behaviour hangs on one of them, and they mix."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import Name
from kingdom_gui.core.play.ruleset import Ruleset, about
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.pieces import signs
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import (
    BONUSES,
    all_bonuses,
    is_bonus,
)
from kingdom_gui.games.kingdomino.rules.expansions.court import CourtRules
from kingdom_gui.games.kingdomino.rules.expansions.giants import GiantRules
from kingdom_gui.games.kingdomino.rules.expansions.names import (
    COURT,
    EXPANSIONS,
    GIANTS,
    usual_spelling,
)
from kingdom_gui.games.kingdomino.rules.expansions.readings import Readings
from kingdom_gui.games.kingdomino.rules.variant import boxes
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import (
    AutomaRules,
    DraftRules,
    KingdomRules,
    OptionRules,
    ScoringRules,
    Seating,
)

MAX_SEATS = 4  # in a ruleset's table
SEAT_LIMIT = 5  # with any options

DYNASTY = "dynasty"
SNAKE_OPENING = "snake-opening"
OPTIONS = (*BONUSES, DYNASTY, SNAKE_OPENING)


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
    age_of_giants: Annotated[
        GiantRules | SkipJsonSchema[None],
        about("Age of Giants", "Changes to that option, when it is chosen."),
    ] = None
    the_court: Annotated[
        CourtRules | SkipJsonSchema[None],
        about("The Court", "Changes to that option, when it is chosen."),
    ] = None
    readings: Annotated[
        Readings | SkipJsonSchema[None],
        about("Readings", "How gaps in the expansions’ rules are filled."),
    ] = None

    # Not a key: only `with_options` mixes one in.
    _expansions: tuple[str, ...] = ()

    @property
    def expansions(self) -> tuple[str, ...]:
        """Those in play."""
        return self._expansions

    @property
    def giants(self) -> GiantRules | None:
        """None unless the option is chosen."""
        return (self.age_of_giants or GiantRules.usual()) if GIANTS in self._expansions else None

    @property
    def court(self) -> CourtRules | None:
        """None unless the option is chosen."""
        return (self.the_court or CourtRules.usual()) if COURT in self._expansions else None

    @property
    def all_readings(self) -> Readings:
        return self.readings or Readings.usual()

    @property
    def most_seats(self) -> int:
        """How many kingdoms a score sheet holds."""
        return SEAT_LIMIT if GIANTS in self._expansions else MAX_SEATS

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
            for n, a, b, (on_a, on_b), _ in self.tiles.box.values()
        ]
        rules["options"] = self.options.model_dump(exclude={"offered"}, exclude_defaults=True)
        rules["automa"] = self.automa.model_dump(exclude={"name"}, exclude_defaults=True)
        rules.pop("default_target", None)
        return rules

    def with_options(self, options: Iterable[str]) -> Self:
        """These rules with the chosen expansions and bonuses switched on; raises BadKey."""
        options = list(options)
        chosen, rules = known_options(options), self
        for name, mixed_in in _MIXERS.items():
            if name in chosen and name not in rules.expansions:
                try:
                    rules = rules.model_copy(update=mixed_in(rules))
                except ValueError as fault:
                    index = [*map(usual_spelling, options)].index(name)
                    raise BadKey(str(fault), "options", index) from None
                rules._expansions = (*rules.expansions, name)
        bonuses = sorted(chosen - {DYNASTY, SNAKE_OPENING, GIANTS})
        return rules.with_bonuses({name: self.options.points(name) for name in bonuses})

    def with_bonuses(self, points: Mapping[str, int]) -> Self:
        """One that counts already keeps its own points."""
        listed = {**self.scoring.bonuses, **points, **self.scoring.bonus_points}
        scoring = self.scoring.model_copy(update={"bonuses": listed})
        return self.model_copy(update={"scoring": scoring}) if points else self

    def with_size(self, size: int) -> Self:
        return self.model_copy(update={"kingdom": self.kingdom.model_copy(update={"size": size})})


def _with_giants(rules: KingdominoRules) -> dict[str, object]:
    giants = rules.age_of_giants or GiantRules.usual()
    table, full = dict(rules.table), rules.table.get(MAX_SEATS)
    if full and full.kings == 1 and max(full.line, SEAT_LIMIT) in giants.cuts:
        line = max(full.line, SEAT_LIMIT)
        table[SEAT_LIMIT] = Seating(dominoes=full.dominoes // full.line * line or line, line=line)
    return {"tiles": boxes.with_giants(rules.tiles, giants), "table": table}


_MIXERS: dict[str, Callable[[KingdominoRules], dict[str, object]]] = {
    GIANTS: _with_giants,
    COURT: lambda rules: {"tiles": boxes.with_tokens(rules.tiles)},
}


def known_options(options: Iterable[str]) -> frozenset[str]:
    """The options in their usual spelling; raises BadKey."""
    spelled = [*map(usual_spelling, options)]
    for index, option in enumerate(spelled):
        if option not in (*OPTIONS, *EXPANSIONS) and not is_bonus(option):
            problem = tr("unknown option {option}", option=quoted(option))
            known = [*OPTIONS, *EXPANSIONS, *all_bonuses()]
            raise BadKey(with_suggestion(problem, option, known), "options", index)
    return frozenset(spelled)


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
