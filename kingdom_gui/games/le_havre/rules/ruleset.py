"""The keys of a Le Havre ruleset: the dummy's table and what is in the box."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.formats.schema import ANY_CASE, Model, Name, Word
from kingdom_gui.core.play.readings import without_values
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import nouns

Good = Literal["franc", "fish", "wood", "clay", "iron", "grain", "cattle"]
Result = Literal[Good, "proposal", "building", "ship"]
BuildingType = Literal["craftsman", "industrial", "economic", "public"]

GOODS: tuple[Good, ...] = get_args(Good)
PILES = 3
MAX_COUNT = 999


def _one_word(text: str) -> str:
    if not re.fullmatch(r"[^\W\d_][\w-]*", text) or text == "home":
        raise ValueError(tr("moves name it, so use one word other than 'home', like clay-mound"))
    return text


Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Key = Annotated[Word, AfterValidator(_one_word)]


class Dummy(Model):
    rolls: Annotated[dict[Count, Annotated[Result, ANY_CASE]], Field(max_length=20)]
    empty_offer: Annotated[Literal["most", "roll_again", "pass"], ANY_CASE] = "most"
    tied_offers: Annotated[Literal["next", "first"], ANY_CASE] = "next"
    nothing_to_take: Annotated[Literal["roll_again", "pass"], ANY_CASE] = "roll_again"
    no_ship: Annotated[Literal["roll_again", "pass"], ANY_CASE] | None = None
    may_stay: bool = False
    proposals: Annotated[Literal["any", "buildable"], ANY_CASE] = "any"
    final_action: bool = False
    zero_is_highest: bool = True
    chooser: Annotated[Literal["program", "player"], ANY_CASE] = "program"

    @property
    def sides(self) -> int:
        return len(self.rolls)

    def instead_of(self, result: str) -> str:
        """What happens when a roll with this result finds nothing."""
        if result in GOODS:
            return self.empty_offer
        return (self.no_ship if result == "ship" else None) or self.nothing_to_take

    @model_validator(mode="after")
    def _every_face(self) -> Self:
        if not self.rolls or set(self.rolls) != set(range(1, self.sides + 1)):
            raise BadKey(tr("must give a result for every face, from 1 up"), "rolls")
        return self


class SupplyTile(Model):
    goods: Annotated[tuple[Annotated[Good, ANY_CASE], ...], Field(min_length=1, max_length=3)]
    interest: bool = False


class Loans(Model):
    interest: Count
    penalty: Count


class ShipType(Model):
    """With `needs_brick`, a wharf builds it only once a brick has been put on that wharf."""

    name: Name
    cost: Name
    price: Count | None = None
    food: Count = 0
    needs_brick: bool = False


class Ship(Model):
    ship: Word
    value: Count


class RoundCard(Ship):
    food: Count
    harvest: bool = True
    town_builds: Annotated[Literal["standard", "special"], ANY_CASE] | None = None


class Fee(Model):
    """Where both are given, either will do."""

    food: Count = 0
    francs: Count = 0


class Building(Model):
    """`builds` and `builds_ships` say how many one visit may build."""

    number: Count | None = None
    name: Name
    value: Count
    price: Count | None = None
    type: Annotated[BuildingType, ANY_CASE] | None = None
    materials: dict[Word, Count] = Field(default_factory=dict)
    fee: Fee | None = None
    effect: Annotated[str, Field(max_length=400)] = ""
    can_enter: bool = True
    can_build: bool = True
    can_buy: bool = True
    builds: Count = 0
    builds_ships: Count = 0
    bonus: dict[Annotated[BuildingType, ANY_CASE], Count] = Field(default_factory=dict)

    @property
    def cost(self) -> int:
        return self.value if self.price is None else self.price


class Length(Model):
    """The set-up of the full game or the short one."""

    rounds: Annotated[tuple[int, ...], Field(min_length=1, max_length=40)]
    offers: dict[Annotated[Good, ANY_CASE], Count]
    goods: dict[Word, Count]
    fleet: tuple[Ship, ...] = ()
    town: tuple[Word, ...]
    proposals: tuple[int, ...]
    specials: Count = 0


class LeHavreRules(Ruleset):
    dummy: Dummy
    final_may_stay: bool = True
    supply_tiles: Annotated[dict[Count, SupplyTile], Field(min_length=2, max_length=9)]
    loans: Loans
    ships: Annotated[dict[Key, ShipType], Field(min_length=1, max_length=6)]
    round_cards: dict[Count, RoundCard]
    full_game: Length
    short_game: Length
    buildings: dict[Key, Building]
    special_buildings: dict[Key, Building]

    def playing_rules(self) -> dict[str, Any]:
        """Without what is only read out from the cards, which the first rulesets did not have."""
        keys = super().playing_rules()
        read_out = {
            "ships": ("needs_brick",),
            "buildings": ("materials", "effect"),
            "special_buildings": ("materials", "effect", "fee", "price"),
        }
        for part, names in read_out.items():
            for card in keys[part].values():
                for name in names:
                    card.pop(name, None)
        usual = ("final_may_stay", False), ("dummy.no_ship", self.dummy.nothing_to_take)
        return without_values(keys, usual)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for number, card in self.round_cards.items():
            nouns.SHIP.check_known(card.ship, self.ships, "round_cards", number, "ship")
        for key in self.special_buildings.keys() & self.buildings.keys():
            raise BadKey(tr("a standard building has this name already"), "special_buildings", key)
        numbers: set[int] = set()
        for key, building in self.buildings.items():
            if building.number in numbers:
                raise BadKey(tr("another building has this number"), "buildings", key, "number")
            numbers |= set() if building.number is None else {building.number}
        self._check_length(self.full_game, "full_game", numbers)
        self._check_length(self.short_game, "short_game", numbers)
        return self

    def _check_length(self, length: Length, key: str, numbers: set[int]) -> None:
        nouns.ROUND_CARD.check_each_once(length.rounds, self.round_cards, key, "rounds")
        nouns.BUILDING.check_each_once(length.town, self.buildings, key, "town")
        nouns.BUILDING.check_each_once(length.proposals, numbers, key, "proposals")
        for index, ship in enumerate(length.fleet):
            nouns.SHIP.check_known(ship.ship, self.ships, key, "fleet", index)
        for index, built in enumerate(length.town):
            if self.buildings[built].number in length.proposals:
                raise BadKey(tr("this building is a proposal too"), key, "town", index)
        if len(length.proposals) % PILES:
            raise BadKey(tr("must deal into {piles} equal piles", piles=PILES), key, "proposals")
        if length.specials > len(self.special_buildings):
            raise BadKey(tr("the box has fewer special buildings than this"), key, "specials")
