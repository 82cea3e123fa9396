"""Places on a square grid: x runs right and y down."""

from collections.abc import Iterable

Cell = tuple[int, int]
ORIGIN: Cell = (0, 0)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Right, below, left and above."""
    x, y = cell
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: cell[::-1])
