"""Squares and results in words, for the prompt and for screen readers."""

from PySide6.QtCore import QCoreApplication

from kingdom_gui.kingdomino.kingdom import Cell
from kingdom_gui.kingdomino.sheet.entry import Piece
from kingdom_gui.kingdomino.sheet.tally import Tally
from kingdom_gui.kingdomino.tiles import Square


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


def result(tally: Tally, *, is_final: bool) -> str:
    if len(tally.winners) > 1:
        form = QCoreApplication.translate("Editor", "{names} are level on {points} points")
        if is_final:
            form = QCoreApplication.translate(
                "Editor", "{names} share the win with {points} points"
            )
    elif is_final:
        form = QCoreApplication.translate("Editor", "{names} wins with {points} points")
    else:
        form = QCoreApplication.translate("Editor", "{names} leads with {points} points")
    *others, last = (tally.names[seat] for seat in tally.winners)
    both = QCoreApplication.translate("Editor", "{others} and {last}")
    names = both.format(others=", ".join(others), last=last) if others else last
    return form.format(names=names, points=tally.total(tally.winners[0]))


def result_details(tally: Tally) -> str:
    """The tie-break that decided, and the scores of seats that have no kingdom on the sheet."""
    tie_breaks = {
        "largest_region": QCoreApplication.translate("Editor", "Tie broken by the largest region."),
        "crowns": QCoreApplication.translate("Editor", "Tie broken by most crowns."),
    }
    has = QCoreApplication.translate("Editor", "{name} has {points}.")
    sentences = [tie_breaks[tally.decided_by]] if tally.decided_by else []
    for seat, name in enumerate(tally.names):
        if seat not in tally.seats and seat not in tally.winners:
            sentences.append(has.format(name=name, points=tally.total(seat)))
    return " ".join(sentences)
