"""How much of a kingdom's empty space dominoes can still cover."""

from collections.abc import Iterator

from kingdom_gui.games.kingdomino.rules.board.areas import frame_positions
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Frame, Kingdom, neighbours


def has_space_for(kingdom: Kingdom, frame: Frame, dominoes: int) -> bool:
    """Whether so many fit by shape alone, wherever the frame comes to lie."""
    return any(_most_dominoes(free) >= dominoes for free in _free_cells(kingdom, frame))


def dead_cells(kingdom: Kingdom, frame: Frame) -> set[Cell]:
    """The empty cells within reach that have no empty neighbour."""
    free = kingdom.free_cells(frame)
    return {cell for cell in free if free.isdisjoint(neighbours(cell))}


def _free_cells(kingdom: Kingdom, frame: Frame) -> Iterator[set[Cell]]:
    for position in frame_positions(kingdom, frame):
        yield {cell for cell in position.cells() if cell not in kingdom}


def _most_dominoes(free: set[Cell]) -> int:
    """A domino pairs a dark cell of a chessboard with a light one: a matching."""
    partners: dict[Cell, Cell] = {}

    def pair(dark: Cell, tried: set[Cell]) -> bool:
        for light in neighbours(dark):
            if light in free and light not in tried:
                tried.add(light)
                if light not in partners or pair(partners[light], tried):
                    partners[light] = dark
                    return True
        return False

    return sum(pair(cell, set()) for cell in free if sum(cell) % 2)
