"""Moves told in words, by position and picture, with Dorothy's reasons."""

from kingdom_gui.core.wording import counted, listed, ordinal
from kingdom_gui.games.kingdomino.rules import dorothy
from kingdom_gui.games.kingdomino.rules.moves import (
    Discard,
    Draw,
    EnterKingdom,
    Insert,
    Kings,
    Move,
    Pick,
    Place,
)
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.tiles import Domino, Square


def square_name(square: Square) -> str:
    """`lake`, `crowned lake`, `2-crown mine`."""
    crowns = {0: "", 1: "crowned "}.get(square.crowns, f"{square.crowns}-crown ")
    return crowns + square.terrain


def domino_name(domino: Domino) -> str:
    if domino.is_symmetric:
        return f"double {square_name(domino.a)}"
    return f"{square_name(domino.a)} and {square_name(domino.b)}"


def tell(state: State, move: Move) -> str:
    """A legal move in this state, as a sentence."""
    box = state.rules.tiles.box
    match move:
        case Draw():
            return f"Domino {move.number} is turned up, the {domino_name(box[move.number])}."
        case Kings():
            return f"The kings pick in the order {listed(state.seats[s].name for s in move.order)}."
        case EnterKingdom():
            return f"{state.seats[move.seat].name}'s kingdom is entered."
    name, domino = state.seats[state.seat].name, box[move.number]
    match move:
        case Pick():
            at = [slot.domino for slot in state.new_line].index(domino)
            return f"{name} took the {ordinal(at + 1)}, the {domino_name(domino)}."
        case Place():
            taxed = "" if move.tax is None else ", with a tax collector"
            return f"{name} laid the {domino_name(domino)}{taxed}."
        case Discard():
            return f"{name} discarded the {domino_name(domino)}, which fitted nowhere."
        case Insert():
            return f"{name} put the {domino_name(domino)} {insertion_spot(state, move)}."


def insertion_spot(state: State, move: Insert) -> str:
    """`under row 3, lake on the left`."""
    domino, rows = state.in_hand, len(state.holding.kingdom.laid)
    where = f"under row {move.row}"
    if move.row in (0, rows):
        where = "at the bottom" if move.row else "on top" if rows else "down as her first row"
    left = square_name(domino.b if move.turned else domino.a)
    return where if domino.is_symmetric else f"{where}, {left} on the left"


def dorothys_reason(state: State, move: Pick | Insert) -> str:
    """Why she makes this move in this state, as a sentence."""
    if move != dorothy.choose_move(state):
        return "Her own choice was overruled."
    if isinstance(move, Pick):
        offer, reasons = dorothy.choose_pick(state)
        phrases = _fit_phrases(offer.fit) | {
            "crowns": f"has the most crowns ({offer.domino.crowns})",
            "one_terrain": "is all one terrain",
            "earliest": "comes first in the line",
            "latest": "comes last in the line",
        }
        return _because([phrases[reason] for reason in reasons], "She had no better choice.")
    fit, reasons = dorothy.choose_place(state.holding.kingdom, state.in_hand, state.rules.automa)
    phrases = _fit_phrases(fit)
    return _because([phrases[reason] for reason in reasons], "No place was better than another.")


def _fit_phrases(fit: dorothy.Fit) -> dict[str, str]:
    largest = f"makes the largest region ({counted(fit.size, 'square')})"
    return {
        "points": f"adds the most points (+{fit.points})" if fit.points else "costs no points",
        "size": largest,
        "size_if_no_points": largest,
        "unbroken": "breaks up the fewest regions",
        "topmost": "is the topmost",
        "bottommost": "is the lowest",
    }


def _because(phrases: list[str], otherwise: str) -> str:
    if not phrases:
        return otherwise
    ties = f"; among equals, it {listed(phrases[1:])}" if phrases[1:] else ""
    return f"It {phrases[0]}{ties}."
