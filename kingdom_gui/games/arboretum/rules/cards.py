"""The cards, and the arboretum that they are laid in."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kingdom_gui.core.errors import quoted
from kingdom_gui.core.play.cells import ORIGIN, Cell, neighbours

LOWEST, HIGHEST = 1, 8
VALUES = range(LOWEST, HIGHEST + 1)
MAX_SPECIES = 10
MAX_CARDS = MAX_SPECIES * len(VALUES)

SPECIES_PATTERN = r"[^\W\d_](?:[-_]?[^\W\d_]){0,29}"
_CARD = re.compile(rf"({SPECIES_PATTERN}) ?([0-9]{{1,2}})")


class Card(NamedTuple):
    species: str
    value: int

    def __str__(self) -> str:
        return f"{self.species}{self.value}"

    @property
    def name(self) -> str:
        """As a sentence has it: `oak 3`."""
        return f"{self.species} {self.value}"


Grove = Mapping[Cell, Card]


def read_card(text: str) -> Card:
    """A card of any species, in any letter case; raises ValueError with the cause."""
    parts = _CARD.fullmatch(text.strip().casefold())
    if parts is None:
        raise ValueError(f"{quoted(text)} is not a card; write a species and a value, like oak3")
    if int(parts[2]) not in VALUES:
        raise ValueError(f"there is no card {quoted(text)}: values run from {LOWEST} to {HIGHEST}")
    return Card(parts[1], int(parts[2]))


def deck_of(species: Iterable[str]) -> tuple[Card, ...]:
    return tuple(Card(name, value) for name in species for value in VALUES)


def open_cells(grove: Grove) -> list[Cell]:
    """Where the next card may go, in reading order."""
    beside = {near for cell in grove for near in neighbours(cell) if near not in grove}
    return in_reading_order(beside) or [ORIGIN]


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: cell[::-1])
