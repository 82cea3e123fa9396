"""Typing a kingdom square by square, in reading order."""

from dataclasses import dataclass

from kingdom_gui.core.errors import IllegalMove, quoted
from kingdom_gui.core.wording import either, tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.sheet.entry import OTHER_CONTENTS, Content, Entry

SEPARATORS = frozenset(" ,;|/")


@dataclass(frozen=True)
class Typist:
    """`last` is the square just typed: crowns and pieces go there, not to the cursor."""

    cursor: Cell = (0, 0)
    last: Cell | None = None

    @property
    def target(self) -> Cell:
        return self.last or self.cursor

    def typed(self, key: str, entry: Entry, tiles: Tiles, grid: Bounds) -> tuple["Typist", Entry]:
        """One character, as in kingdom text; raises IllegalMove if it means nothing."""
        if key in SEPARATORS:
            return self, entry
        if key == "*":
            return self, entry.with_collector_toggled(self.target)
        if key.isdecimal():
            return self, entry.crowned(self.target, int(key))
        entry = entry.painted(self.cursor, _content(key, tiles))
        return Typist(_after(self.cursor, grid), self.cursor), entry

    def rubbed_out(self, entry: Entry, grid: Bounds) -> tuple["Typist", Entry]:
        """Backspace: one square back, and that square emptied."""
        cell = self.last or _before(self.cursor, grid)
        return Typist(cell), entry.painted(cell, None)

    def on_next_row(self, grid: Bounds) -> "Typist":
        """Enter. A full row has brought the cursor there already."""
        _, y = self.target
        return Typist((grid.left, y + 1)) if y < grid.bottom else self

    def has_finished(self, grid: Bounds) -> bool:
        return self.last is not None and self.last[1] >= grid.bottom


def _content(key: str, tiles: Tiles) -> Content:
    contents: dict[str, Content] = {
        each.letter: Square(name) for name, each in tiles.terrains.items()
    }
    letters = either(contents)
    contents |= OTHER_CONTENTS
    if key.upper() not in contents:
        raise IllegalMove(
            tr(
                "{key} is no terrain: type {letters}, or C for the castle",
                key=quoted(key),
                letters=letters,
            )
        )
    return contents[key.upper()]


def _after(cell: Cell, grid: Bounds) -> Cell:
    x, y = cell
    if x < grid.right:
        return x + 1, y
    return (grid.left, y + 1) if y < grid.bottom else cell


def _before(cell: Cell, grid: Bounds) -> Cell:
    x, y = cell
    if x > grid.left:
        return x - 1, y
    return (grid.right, y - 1) if y > grid.top else cell
