"""A kingdom: squares around a castle, and where a domino may be laid in it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.cells import ORIGIN as ORIGIN
from kingdom_gui.core.play.cells import Cell as Cell
from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.core.play.cells import neighbours as neighbours
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.pieces import (
    COLLECTOR,
    Piece,
    crowns_with,
    in_order,
    objection,
    on_castle,
)
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square

MAX_SIZE = 9
MAX_LINE_LENGTH = 24


class Placement(NamedTuple):
    """Where a domino's halves a and b lie."""

    a: Cell
    b: Cell


class Laid(NamedTuple):
    domino: Domino
    placement: Placement


class Bounds(NamedTuple):
    """A rectangle of cells, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "Bounds":
        xs, ys = zip(*(list(cells) or [ORIGIN]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def including(self, *cells: Cell) -> "Bounds":
        return Bounds.of([(self.left, self.top), (self.right, self.bottom), *cells])

    def cells(self) -> Iterator[Cell]:
        """In reading order."""
        for y in range(self.top, self.bottom + 1):
            for x in range(self.left, self.right + 1):
                yield x, y


class Frame(NamedTuple):
    """The square that a kingdom must fit in."""

    size: int
    centred: bool = False

    def __str__(self) -> str:
        return f"{self.size}×{self.size}"

    def around(self, castle: Cell) -> Bounds:
        """The frame with the castle in its middle."""
        x, y = castle
        arm = (self.size - 1) // 2
        return Bounds(x - arm, y - arm, x + arm, y + arm)

    def reach(self, box: Bounds, castle: Cell | None = ORIGIN) -> Bounds:
        """Every cell that it can cover while it holds the box."""
        if self.centred and castle is not None:
            return self.around(castle)
        span = self.size - 1
        return Bounds(box.right - span, box.bottom - span, box.left + span, box.top + span)


@dataclass(frozen=True)
class Kingdom:
    """In a game the castle is at the origin. A kingdom read from text has no `laid` dominoes."""

    squares: Mapping[Cell, Square] = field(default_factory=dict)
    castle: Cell | None = ORIGIN
    pieces: Mapping[Cell, tuple[Piece, ...]] = field(default_factory=dict)
    laid: tuple[Laid, ...] = ()

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.squares or cell == self.castle

    @property
    def cells(self) -> list[Cell]:
        """Every cell that is taken, the castle's too."""
        return [*self.squares] if self.castle is None else [self.castle, *self.squares]

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.of(self.cells)

    @cached_property
    def collectors(self) -> frozenset[Cell]:
        return frozenset(cell for cell, pieces in self.pieces.items() if COLLECTOR in pieces)

    def crowns_at(self, cell: Cell) -> int:
        """The crowns that count there: those printed, and what its pieces add or hide."""
        crowns = self.squares[cell].crowns
        return crowns_with(crowns, self.pieces[cell]) if cell in self.pieces else crowns

    def reach(self, frame: Frame) -> Bounds:
        """The cells that the kingdom may still spread to."""
        return frame.reach(self.bounds, self.castle)

    def free_cells(self, frame: Frame) -> set[Cell]:
        """The empty ones within its reach."""
        return {cell for cell in self.reach(frame).cells() if cell not in self}

    def fits(self, frame: Frame) -> bool:
        return all(map(self.reach(frame).holds, self.cells))

    def place(self, domino: Domino, placement: Placement, frame: Frame) -> "Kingdom":
        """The kingdom with the domino added; raises IllegalMove."""
        if fault := self.objection(domino, placement, frame):
            raise IllegalMove(fault)
        return self.with_domino(domino, placement)

    def objection(self, domino: Domino, placement: Placement, frame: Frame) -> str | None:
        """The rule that this placement would break, if any."""
        if placement.b not in neighbours(placement.a):
            return tr("a domino’s two halves lie side by side")
        if any(cell in self for cell in placement):
            return tr("that square is taken")
        if not all(map(self.reach(frame).holds, placement)):
            return self._outgrown(placement, frame)
        if not (self._joins(domino.a, placement.a) or self._joins(domino.b, placement.b)):
            return tr("one half must touch the castle or its own terrain")
        return None

    def placements(self, domino: Domino, frame: Frame) -> list[Placement]:
        """Every legal placement, in reading order; with equal halves, each pair of squares once."""
        free = self.free_cells(frame)
        found: set[Placement] = set()
        for cell in free.intersection(at for taken in self.cells for at in neighbours(taken)):
            beside = [other for other in neighbours(cell) if other in free]
            if self._joins(domino.a, cell):
                found.update(Placement(cell, other) for other in beside)
            if self._joins(domino.b, cell):
                found.update(Placement(other, cell) for other in beside)
        if domino.is_symmetric:
            found = {placement for placement in found if placement.a < placement.b}
        return sorted(found, key=lambda placement: (placement.a[::-1], placement.b[::-1]))

    def has_room_for(self, domino: Domino, frame: Frame) -> bool:
        free = self.free_cells(frame)
        return any(
            self._joins(half, cell)
            for cell in free
            if not free.isdisjoint(neighbours(cell))
            for half in domino.halves
        )

    def with_domino(self, domino: Domino, placement: Placement) -> "Kingdom":
        """The domino added, with no check."""
        squares = {**self.squares, placement.a: domino.a, placement.b: domino.b}
        marks = {cell: on for cell, on in zip(placement, domino.marks, strict=True) if on}
        laid = (*self.laid, Laid(domino, placement))
        return Kingdom(squares, self.castle, {**self.pieces, **marks}, laid)

    def with_piece(self, cell: Cell, piece: Piece) -> "Kingdom":
        there = in_order((*self.pieces.get(cell, ()), piece))
        return replace(self, pieces={**self.pieces, cell: there})

    def without_piece(self, cell: Cell, piece: Piece) -> "Kingdom":
        there = list(self.pieces[cell])
        there.remove(piece)
        pieces = {**self.pieces, cell: tuple(there)}
        return replace(self, pieces={at: each for at, each in pieces.items() if each})

    def cells_with(self, piece: Piece) -> list[Cell]:
        """In reading order."""
        cells = (cell for cell, pieces in self.pieces.items() if piece in pieces)
        return in_reading_order(cells)

    def objection_to(self, cell: Cell, piece: Piece) -> str | None:
        """Why that cell cannot take the piece, if it cannot."""
        if cell == self.castle:
            return on_castle(piece)
        if cell not in self.squares:
            return tr("the kingdom has no square at {x},{y}", x=cell[0], y=cell[1])
        return objection(*self.squares[cell], (*self.pieces.get(cell, ()), piece))

    def with_collector(self, cell: Cell) -> "Kingdom":
        return self.with_piece(cell, COLLECTOR)

    def _joins(self, square: Square, cell: Cell) -> bool:
        for other in neighbours(cell):
            beside = self.squares.get(other)
            if other == self.castle or (beside is not None and beside.terrain == square.terrain):
                return True
        return False

    def _outgrown(self, placement: Placement, frame: Frame) -> str:
        if frame.centred:
            return tr("that would leave the {frame} frame, whose centre is the castle", frame=frame)
        grown = self.bounds.including(*placement)
        sizes = {"width": grown.width, "height": grown.height, "frame": frame}
        if grown.width > frame.size:
            return tr(
                "that would make the kingdom {width} wide, and it must fit in {frame}", **sizes
            )
        return tr("that would make the kingdom {height} high, and it must fit in {frame}", **sizes)
