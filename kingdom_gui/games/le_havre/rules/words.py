"""Goods, fees, ships and buildings as a player would say them."""

from collections.abc import Callable, Iterator, Mapping

from kingdom_gui.core.wording import either, listed, tr, tr_later, tr_plural, translated
from kingdom_gui.games.le_havre.rules.ruleset import Building, BuildingType, LeHavreRules, ShipType

_TOKENS: dict[str, Callable[[int], str]] = {
    "franc": lambda n: tr_plural("{count} franc", "{count} francs", n),
    "fish": lambda n: tr_plural("{count} fish", "{count} fish", n),
    "wood": lambda n: tr_plural("{count} wood", "{count} wood", n),
    "clay": lambda n: tr_plural("{count} clay", "{count} clay", n),
    "iron": lambda n: tr_plural("{count} iron", "{count} iron", n),
    "grain": lambda n: tr_plural("{count} grain", "{count} grain", n),
    "cattle": lambda n: tr_plural("{count} cattle", "{count} cattle", n),
    "coal": lambda n: tr_plural("{count} coal", "{count} coal", n),
    "hides": lambda n: tr_plural("{count} hide", "{count} hides", n),
    "brick": lambda n: tr_plural("{count} brick", "{count} bricks", n),
    "steel": lambda n: tr_plural("{count} steel", "{count} steel", n),
    "food": lambda n: tr_plural("{count} food", "{count} food", n),
}
_OFFERS = {
    "franc": tr_later("franc"),
    "fish": tr_later("fish"),
    "wood": tr_later("wood"),
    "clay": tr_later("clay"),
    "iron": tr_later("iron"),
    "grain": tr_later("grain"),
    "cattle": tr_later("cattle"),
}
_TYPES = {
    "craftsman": tr_later("craftsman’s building"),
    "industrial": tr_later("industrial building"),
    "economic": tr_later("economic building"),
    "public": tr_later("public building"),
}


def good(offer: str) -> str:
    return translated(_OFFERS[offer])


def tokens(count: int, kind: str) -> str:
    """`1 franc`, `2 francs`, `2 fish`. A variant may have goods of its own."""
    return _TOKENS[kind](count) if kind in _TOKENS else f"{count} {kind}"


def francs(count: int) -> str:
    return tokens(count, "franc")


def goods(counts: Mapping[str, int]) -> str:
    return listed(tokens(count, kind) for kind, count in counts.items() if count) or tr("nothing")


def fees(building: Building) -> list[str]:
    """The ways to pay for entry; none where it is free."""
    ways = ((building.fee.food, "food"), (building.fee.francs, "franc")) if building.fee else ()
    return [tokens(count, kind) for count, kind in ways if count]


def fee(building: Building) -> str:
    """`2 food or 1 franc`; empty where entry is free."""
    return either(fees(building))


def ship_name(rules: LeHavreRules, kind: str) -> str:
    return translated(rules.ships[kind].name)


def ship(rules: LeHavreRules, kind: str, value: int) -> str:
    return tr("{ship} of value {value}", ship=ship_name(rules, kind), value=value)


def building_type(kind: BuildingType) -> str:
    return translated(_TYPES[kind])


def effect(card: Building) -> str:
    """What the building does, with any bonus at the end."""
    rates = listed(
        tr("{francs} for each {type}", francs=francs(count), type=building_type(kind))
        for kind, count in card.bonus.items()
    )
    bonus = rates and tr("At the end it adds {rates} of yours.", rates=rates)
    return sentences(translated(card.effect), bonus)


def costs(card: Building) -> Iterator[str]:
    """How it is come by, a sentence for each way."""
    if card.materials and card.can_build:
        yield tr("Built with {goods}.", goods=goods(card.materials))
    if card.can_buy:
        yield tr("Bought for {francs}.", francs=francs(card.cost))


def ship_facts(ship: ShipType) -> Iterator[str]:
    """How it is built, and then its price and its food, if it has them."""
    yield tr("Built with {goods}.", goods=translated(ship.cost))
    if ship.price is not None:
        yield tr("Bought for {francs}.", francs=francs(ship.price))
    if ship.food:
        yield tr("It brings {food} a round.", food=tokens(ship.food, "food"))


def sentences(*each: str) -> str:
    return " ".join(filter(None, each))
