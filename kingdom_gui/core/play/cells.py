"""Places on a square grid: x runs right and y down."""

Cell = tuple[int, int]
ORIGIN: Cell = (0, 0)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Right, below, left and above."""
    x, y = cell
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
