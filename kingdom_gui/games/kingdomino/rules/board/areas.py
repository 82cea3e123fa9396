"""Squares that belong together: regions, the ring around a cell, and where the frame may lie."""

from collections.abc import Iterator

from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    Bounds,
    Cell,
    Frame,
    Kingdom,
    neighbours,
)


def connected(kingdom: Kingdom) -> Iterator[tuple[str, frozenset[Cell]]]:
    """The terrain and the cells of each region."""
    left = dict(kingdom.squares)
    while left:
        start, square = left.popitem()
        cells = [start]
        for cell in cells:
            for other in neighbours(cell):
                if other in left and left[other].terrain == square.terrain:
                    del left[other]
                    cells.append(other)
        yield square.terrain, frozenset(cells)


def around(cell: Cell) -> list[Cell]:
    """The eight cells that touch it by an edge or a corner."""
    x, y = cell
    return [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def frame_positions(kingdom: Kingdom, frame: Frame) -> list[Bounds]:
    """Wherever the frame holds the kingdom. One that has outgrown it has only its own bounds."""
    if not kingdom.fits(frame):
        return [kingdom.bounds]
    left, top, right, bottom = kingdom.reach(frame)
    span = frame.size - 1
    starts = Bounds(left, top, right - span, bottom - span).cells()
    return [Bounds(x, y, x + span, y + span) for x, y in starts]
