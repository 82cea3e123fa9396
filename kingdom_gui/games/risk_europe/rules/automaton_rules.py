"""The `automatons` keys of a ruleset: their tables, thresholds and priority lists."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import ANY_CASE, Model, Name
from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army, Unit
from kingdom_gui.games.risk_europe.rules.board import Count, Names, Troops

Positive = Annotated[int, Field(ge=1, le=99)]
UnitName = Annotated[Unit, ANY_CASE]


def _each_once(*units: Unit) -> AfterValidator:
    def check(written: tuple[Unit, ...]) -> tuple[Unit, ...]:
        if sorted(written) != sorted(units):
            raise ValueError(tr("must name {units}, each once", units=listed(units)))
        return written

    return AfterValidator(check)


def _criteria(*known: str) -> AfterValidator:
    def check(written: tuple[str, ...]) -> tuple[str, ...]:
        criteria = tuple(map(folded, written))
        for at, criterion in enumerate(criteria):
            if criterion not in known:
                problem = tr("unknown priority {name}", name=quoted(criterion))
                raise BadKey(with_suggestion(problem, criterion, known), at)
        return criteria

    return AfterValidator(check)


def _margin(written: object) -> object:
    if str(written).lower() == "any":
        return "any"
    if not re.fullmatch(r"[+-]?[0-9]{1,2}", str(written)):
        raise ValueError(tr("must be a whole number or any, not {text}", text=quoted(written)))
    return int(str(written))


_ARMY = ("fewest_units", "most_units")
_ENEMY = ("fewest_enemies", "most_enemies")
_SITE = ("highest_tax", "capital", *_ARMY)
_MARCH = ("highest_tax", "capital", "largest_army", *_ENEMY)


class Priorities(Model):
    tax: Annotated[Names, _criteria("most_coins", "tax_bonus", *_SITE)]
    castle: Annotated[Names, _criteria(*_SITE)]
    recruits: Annotated[Names, _criteria(*_SITE)]
    siege_weapon: Annotated[Names, _criteria("nearest", *_SITE, *_ENEMY)]
    split: Annotated[Names, _criteria(*_MARCH)]
    expand: Annotated[Names, _criteria(*_MARCH)]
    approach: Annotated[Names, _criteria(*_MARCH)]
    relieve: Annotated[Names, _criteria(*_MARCH, *_ARMY)]
    reinforce: Annotated[Names, _criteria(*_MARCH, *_ARMY)]
    fortify: Annotated[Names, _criteria(*_SITE)]
    assault: Annotated[Names, _criteria("strongest_camp", *_MARCH)]


class Placement(Model):
    footmen: Positive
    next_door: tuple[Names, ...] = ()


class Purchase(Troops):
    castles: Count = 0


class Readings(Model):
    """What the variant leaves open."""

    keeps_change: bool
    buys_on: bool
    loses_first: Annotated[tuple[UnitName, ...], _each_once(*UNITS)]
    rerolls: Annotated[Literal["below-average", "never"], ANY_CASE]
    leaves_when_crossing: Count
    castle_discount: bool
    free_maneuver: bool
    supply_line: bool
    fallback_neighbour: Annotated[Literal["random", "first"], ANY_CASE]
    spare_castle: Annotated[Literal["unbought", "outside-cities"], ANY_CASE]
    # Saves of 0.1.0 lack these keys, so the defaults are how it played.
    reshuffles: Annotated[Literal["round-start", "when-empty"], ANY_CASE] = "when-empty"
    empty_row: Annotated[Literal["lower-row", "tax", "pass"], ANY_CASE] = "pass"
    idle_armies: Annotated[Literal["advance", "stay"], ANY_CASE] = "stay"


class Automatons(Model):
    extra_coins: Count
    placement: dict[Name, Placement]
    leaves_behind: Annotated[tuple[UnitName, ...], _each_once(*UNITS)]
    recruits_first: Annotated[tuple[UnitName, ...], _each_once("footmen", "archers", "cavalry")]
    attacks: dict[Positive, Annotated[int | Literal["any"], BeforeValidator(_margin)]]
    purchases: Annotated[dict[Positive, Purchase], Field(min_length=1)]
    with_crown_card: Troops
    footmen_per_archer: Positive
    priorities: Priorities
    readings: Readings

    def dares(self, arriving: int, defenders: int) -> bool:
        """Whether so many of its units attack so many defenders."""
        reached = [size for size in self.attacks if size <= arriving]
        if not reached:
            return False
        margin = self.attacks[max(reached)]
        return margin == "any" or defenders <= arriving + margin

    def picket(self, army: Army) -> Army:
        """What the army leaves in an empty territory that it crosses."""
        return army.first(self.readings.leaves_when_crossing, self.leaves_behind)
