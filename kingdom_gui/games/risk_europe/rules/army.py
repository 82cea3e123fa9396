"""Armies: so many footmen, archers, cavalry and siege weapons."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from kingdom_gui.core.wording import listed, tr, tr_later, tr_plural

Unit = Literal["footmen", "archers", "cavalry", "siege"]
UNITS: tuple[Unit, ...] = ("footmen", "archers", "cavalry", "siege")

UNIT_TITLES: dict[Unit, str] = {
    "footmen": tr_later("Footmen"),
    "archers": tr_later("Archers"),
    "cavalry": tr_later("Cavalry"),
    "siege": tr_later("Siege weapons"),
}


class Army(NamedTuple):
    footmen: int = 0
    archers: int = 0
    cavalry: int = 0
    siege: int = 0

    @classmethod
    def of(cls, unit: Unit, number: int) -> "Army":
        return cls(**{unit: number})

    @classmethod
    def total(cls, armies: Iterable["Army"]) -> "Army":
        return cls(*map(sum, zip(*armies, strict=True)))

    @property
    def size(self) -> int:
        return sum(self)

    def __bool__(self) -> bool:
        return any(self)

    def number(self, unit: Unit) -> int:
        return self[UNITS.index(unit)]

    def counts(self) -> dict[Unit, int]:
        """The kinds that are there, with their numbers."""
        return {unit: number for unit, number in zip(UNITS, self, strict=True) if number}

    def plus(self, other: "Army") -> "Army":
        return Army(*map(int.__add__, self, other))

    def minus(self, other: "Army") -> "Army":
        return Army(*map(int.__sub__, self, other))

    def capped(self, limit: "Army") -> "Army":
        return Army(*map(min, self, limit))

    def holds(self, part: "Army") -> bool:
        return all(0 <= some <= there for some, there in zip(part, self, strict=True))

    def first(self, number: int, order: Iterable[Unit]) -> "Army":
        """That many of its units, or all that it has, taking the kinds in this order."""
        taken = {}
        for unit in order:
            taken[unit] = min(number, self.number(unit))
            number -= taken[unit]
        return Army(**taken)

    def __str__(self) -> str:
        parts = (
            self.footmen and tr_plural("{count} footman", "{count} footmen", self.footmen),
            self.archers and tr_plural("{count} archer", "{count} archers", self.archers),
            self.cavalry and tr_plural("{count} cavalry", "{count} cavalry", self.cavalry),
            self.siege and tr_plural("{count} siege weapon", "{count} siege weapons", self.siege),
        )
        return listed(filter(None, parts)) or tr("no units")


class Force(NamedTuple):
    """A camp's army in one territory. Camps are seats, counted from 0."""

    camp: int
    army: Army


def coins_text(number: int) -> str:
    return tr_plural("{count} coin", "{count} coins", number)


def crown_cards_text(number: int) -> str:
    return tr_plural("{count} crown card", "{count} crown cards", number)


def castles_text(number: int) -> str:
    return tr_plural("{count} castle", "{count} castles", number)
