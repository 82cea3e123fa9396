"""Squares in words, for buttons and for screen readers."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.tiles import Square
from kingdom_gui.games.kingdomino.sheet.entry import Piece


def cell_name(cell: Cell) -> str:
    named = tr("row {row}, column {column}")
    return named.format(row=cell[1] + 1, column=cell[0] + 1)


def piece_name(piece: Piece) -> str:
    if piece is None:
        return tr("empty")
    if not isinstance(piece, Square):
        return tr("the castle")
    forms = {0: "{terrain}", 1: tr("{terrain} with 1 crown")}
    several = tr("{terrain} with {crowns} crowns")
    return forms.get(piece.crowns, several).format(terrain=piece.terrain, crowns=piece.crowns)
