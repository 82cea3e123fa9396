"""A kingdom as bit masks, on which a quest is judged in microseconds."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules.board.areas import around
from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    MAX_SIZE,
    ORIGIN,
    Bounds,
    Cell,
    Frame,
    Kingdom,
    Placement,
)
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino

_MARGIN = MAX_SIZE + 1  # so that no shift wraps from one row into the next
ROW = 2 * _MARGIN + 1


def bit(cell: Cell) -> int:
    return 1 << (cell[0] + _MARGIN + ROW * (cell[1] + _MARGIN))


def mask(cells: Iterable[Cell]) -> int:
    return sum(map(bit, set(cells)))


CASTLE = bit(ORIGIN)


@cache
def ring(cell: Cell) -> int:
    return mask(around(cell))


def beside(cells: int) -> int:
    """The cells that share an edge with one of `cells`."""
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def regions_in(cells: int) -> Iterator[int]:
    while cells:
        region, grown = 0, cells & -cells
        while grown != region:
            region, grown = grown, (grown | beside(grown)) & cells
        yield region
        cells &= ~region


@cache
def _within_reach(box: Bounds, frame: Frame) -> int:
    return mask(frame.reach(box).cells())


class Sketch(NamedTuple):
    """For a kingdom in play, whose castle is at the origin."""

    frame: Frame
    box: Bounds
    taken: int
    crowned: int
    land: Mapping[str, int]  # by terrain

    @classmethod
    def of(cls, kingdom: Kingdom, frame: Frame) -> "Sketch":
        land: dict[str, int] = {}
        for cell, square in kingdom.squares.items():
            land[square.terrain] = land.get(square.terrain, 0) | bit(cell)
        crowned = mask(filter(kingdom.crowns_at, kingdom.squares))
        return cls(frame, kingdom.bounds, sum(land.values()) | CASTLE, crowned, land)

    def with_domino(self, domino: Domino, placement: Placement) -> "Sketch":
        frame, (left, top, right, bottom), taken, crowned, land = self
        land = dict(land)
        for square, cell in ((domino.a, placement.a), (domino.b, placement.b)):
            new = bit(cell)
            taken |= new
            crowned |= new if square.crowns else 0
            land[square.terrain] = land.get(square.terrain, 0) | new
        (ax, ay), (bx, by) = placement
        box = Bounds(min(left, ax, bx), min(top, ay, by), max(right, ax, bx), max(bottom, ay, by))
        return Sketch(frame, box, taken, crowned, land)

    def of_terrains(self, terrains: Iterable[str]) -> int:
        return sum(self.land.get(terrain, 0) for terrain in terrains)

    @property
    def usable(self) -> int:
        """The empty cells that a domino could still cover."""
        free = _within_reach(self.box, self.frame) & ~self.taken
        return free & beside(free)
