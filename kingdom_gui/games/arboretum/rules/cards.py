"""The cards, and the arboretum that they are laid in."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kingdom_gui.core.errors import quoted
from kingdom_gui.core.play.cells import ORIGIN, Cell, in_reading_order, neighbours
from kingdom_gui.core.wording import tr, tr_later, translated

LOWEST, HIGHEST = 1, 8
VALUES = range(LOWEST, HIGHEST + 1)
MAX_SPECIES = 10
MAX_CARDS = MAX_SPECIES * len(VALUES)

# The species of the game's editions: each as a sentence has it, and as a label.
KNOWN_SPECIES = {
    tr_later("cassia"): tr_later("Cassia"),
    tr_later("cherry"): tr_later("Cherry"),
    tr_later("dogwood"): tr_later("Dogwood"),
    tr_later("jacaranda"): tr_later("Jacaranda"),
    tr_later("lilac"): tr_later("Lilac"),
    tr_later("magnolia"): tr_later("Magnolia"),
    tr_later("maple"): tr_later("Maple"),
    tr_later("oak"): tr_later("Oak"),
    tr_later("olive"): tr_later("Olive"),
    tr_later("poinciana"): tr_later("Poinciana"),
    tr_later("poplar"): tr_later("Poplar"),
    tr_later("spruce"): tr_later("Spruce"),
    tr_later("willow"): tr_later("Willow"),
}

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
        return tr("{species} {value}", species=translated(self.species), value=self.value)


Grove = Mapping[Cell, Card]


def read_card(text: str) -> Card:
    """A card of any species, in any letter case; raises ValueError with the cause."""
    parts = _CARD.fullmatch(text.strip().casefold())
    if parts is None:
        raise ValueError(
            tr("{text} is not a card; write a species and a value, like oak3", text=quoted(text))
        )
    if int(parts[2]) not in VALUES:
        raise ValueError(tr("there is no card {text}: values run from 1 to 8", text=quoted(text)))
    return Card(parts[1], int(parts[2]))


def species_name(species: str) -> str:
    """As a label has it: `Oak`."""
    return translated(KNOWN_SPECIES.get(species, species.replace("_", " ").title()))


def deck_of(species: Iterable[str]) -> tuple[Card, ...]:
    return tuple(Card(name, value) for name in species for value in VALUES)


def open_cells(grove: Grove) -> list[Cell]:
    """Where the next card may go, in reading order."""
    beside = {near for cell in grove for near in neighbours(cell) if near not in grove}
    return in_reading_order(beside) or [ORIGIN]
