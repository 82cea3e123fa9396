"""Where a key takes the cursor, among squares or among cards."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt

from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card
from kingdom_gui.ui.widgets.keys import ARROWS


def moved(cell: Cell, cells: Collection[Cell], key: Qt.Key) -> Cell:
    """The nearest of the cells in an arrow's direction; for any other key, the next in turn."""
    if key not in ARROWS:
        order = list(cells)
        return order[(order.index(cell) + 1) % len(order)]
    (x, y), (dx, dy) = cell, ARROWS[key]
    ahead = [
        (along + 2 * abs((to_x - x) * dy - (to_y - y) * dx), (to_x, to_y))
        for to_x, to_y in cells
        if (along := (to_x - x) * dx + (to_y - y) * dy) > 0
    ]
    return min(ahead)[1] if ahead else cell


def moved_among(
    cards: Sequence[Card], at: int | None, key: Qt.Key, text: str, across: int
) -> int | None:
    """Where an arrow or a name's first letter takes the cursor; None for any other key."""
    if key in ARROWS:
        dx, dy = ARROWS[key]
        return 0 if at is None else min(max(at + dx + dy * across, 0), len(cards) - 1)
    start = 0 if at is None else at + 1
    order = [*range(start, len(cards)), *range(start)] if text.isalpha() else []
    return next((i for i in order if cards[i].name.casefold().startswith(text.casefold())), None)
