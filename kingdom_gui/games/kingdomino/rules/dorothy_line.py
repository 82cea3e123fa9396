"""Dorothy's kingdom: a line two squares wide, one domino to a row, with no castle."""

from collections.abc import Iterator

from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom, Laid, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.moves import Insert


def insertions(line: Kingdom, domino: Domino) -> Iterator[Insert]:
    """From the top, half a on the left first; with equal halves, each row once."""
    for row in range(len(line.laid) + 1):
        yield Insert(domino.number, row)
        if not domino.is_symmetric:
            yield Insert(domino.number, row, turned=True)


def inserted(line: Kingdom, domino: Domino, move: Insert) -> Kingdom:
    """The line with the new row. Its `laid` runs from the top."""
    rows = [(laid.domino, laid.placement.a[0]) for laid in line.laid]
    rows.insert(move.row, (domino, int(move.turned)))
    laid = tuple(Laid(each, Placement((x, y), (1 - x, y))) for y, (each, x) in enumerate(rows))
    squares = {
        cell: square
        for each, placement in laid
        for cell, square in zip(placement, each.halves, strict=True)
    }
    return Kingdom(squares, castle=None, laid=laid)
