"""What a click or a stroke of the mouse does to a square."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles, count_halves
from kingdom_gui.games.kingdomino.sheet.entry import CASTLE, Entry


class Tool(Enum):
    CROWN = "crown"
    CASTLE = "castle"
    COLLECTOR = "collector"
    ERASER = "eraser"


@dataclass(frozen=True)
class Brush:
    """`paint` is a terrain's name, or a tool."""

    paint: str | Tool

    def stroked(self, entry: Entry, cells: Sequence[Cell]) -> Entry:
        """The castle goes to the end of a stroke, and harms nothing on its way."""
        for cell in cells[-1:] if self.paint is Tool.CASTLE else cells:
            entry = self._dragged(entry, cell)
        return entry

    def clicked(self, entry: Entry, cell: Cell, tiles: Tiles) -> Entry:
        """A click on a square of the brush's own terrain adds a crown, to save changing brushes."""
        square = entry.kingdom.squares.get(cell)
        if square and self.paint in (Tool.CROWN, square.terrain):
            is_full = square.crowns >= most_crowns(square.terrain, tiles)
            return entry.crowned(cell, 0 if is_full else square.crowns + 1)
        if self.paint is Tool.COLLECTOR:
            return entry.with_collector_toggled(cell)
        return self._dragged(entry, cell)

    def _dragged(self, entry: Entry, cell: Cell) -> Entry:
        """A stroke leaves the crowns of its own terrain as they are."""
        if isinstance(self.paint, str):
            square = entry.kingdom.squares.get(cell)
            is_done = square is not None and square.terrain == self.paint
            return entry if is_done else entry.painted(cell, Square(self.paint))
        if self.paint in (Tool.CASTLE, Tool.ERASER):
            return entry.painted(cell, CASTLE if self.paint is Tool.CASTLE else None)
        return entry


def most_crowns(terrain: str, tiles: Tiles) -> int:
    halves = count_halves(tiles.box.values())
    return max([1, *(half.crowns for half in halves if half.terrain == terrain)])
