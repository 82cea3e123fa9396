"""Goods, fees and ships as a player would say them."""

from collections.abc import Mapping

from kingdom_gui.core.wording import counted, either, listed
from kingdom_gui.games.le_havre.rules.ruleset import Building, BuildingType, LeHavreRules

_TYPES = {"craftsman": "craftsman’s"}


def tokens(count: int, good: str) -> str:
    """`1 franc`, `2 francs`, `2 fish`."""
    return counted(count, good, "francs" if good == "franc" else good)


def goods(counts: Mapping[str, int]) -> str:
    return listed(tokens(count, good) for good, count in counts.items() if count) or "nothing"


def fee(building: Building) -> str:
    """`2 food or 1 franc`; empty where entry is free."""
    if building.fee is None:
        return ""
    ways = ((building.fee.food, "food"), (building.fee.francs, "franc"))
    return either((tokens(count, good) for count, good in ways if count))


def ship(rules: LeHavreRules, kind: str, value: int) -> str:
    return f"{rules.ships[kind].name} of value {value}"


def building_type(kind: BuildingType) -> str:
    return _TYPES.get(kind, kind)
