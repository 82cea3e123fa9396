"""Squares in words, for buttons and for screen readers."""

from PySide6.QtCore import QCoreApplication

from kingdom_gui.games.kingdomino.rules.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.tiles import Square
from kingdom_gui.games.kingdomino.sheet.entry import Piece


def cell_name(cell: Cell) -> str:
    named = QCoreApplication.translate("Editor", "row {row}, column {column}")
    return named.format(row=cell[1] + 1, column=cell[0] + 1)


def piece_name(piece: Piece) -> str:
    if piece is None:
        return QCoreApplication.translate("Editor", "empty")
    if not isinstance(piece, Square):
        return QCoreApplication.translate("Editor", "the castle")
    forms = {
        0: "{terrain}",
        1: QCoreApplication.translate("Editor", "{terrain} with 1 crown"),
    }
    several = QCoreApplication.translate("Editor", "{terrain} with {crowns} crowns")
    return forms.get(piece.crowns, several).format(terrain=piece.terrain, crowns=piece.crowns)
