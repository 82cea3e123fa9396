"""Moves told in words, by position and picture, with Dorothy's reasons."""

from kingdom_gui.core.play.record import YOU, Seat
from kingdom_gui.core.wording import (
    capitalised,
    listed,
    ordinal,
    tr,
    tr_later,
    tr_plural,
    translated,
)
from kingdom_gui.games.kingdomino.rules import dorothy
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square
from kingdom_gui.games.kingdomino.rules.expansions.numbers import printed
from kingdom_gui.games.kingdomino.rules.moves import (
    AddedMove,
    Discard,
    Draw,
    EnterKingdom,
    Insert,
    Kings,
    Move,
    Pass,
    Pick,
    Place,
)
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS, kind_of


def terrain_name(terrain: str) -> str:
    return translated(terrain)


def terrain_title(terrain: str) -> str:
    return capitalised(terrain_name(terrain))


def square_name(square: Square) -> str:
    """`lake`, `crowned lake`, `2-crown mine`."""
    name, crowns = terrain_name(square.terrain), square.crowns
    if not crowns:
        return name
    return tr_plural("crowned {terrain}", "{count}-crown {terrain}", crowns, terrain=name)


def domino_name(domino: Domino) -> str:
    if domino.is_symmetric:
        return tr("double {square}", square=square_name(domino.a))
    return tr("{one} and {other}", one=square_name(domino.a), other=square_name(domino.b))


def tell(state: State, move: Move) -> str:
    """A legal move in this state, as a sentence."""
    if isinstance(move, AddedMove):
        if isinstance(move, Pass) and (passed := STEPS[state.phase].tell_pass):
            return passed(state.seats[state.seat].title)
        return kind_of(move).tell(state, move)
    match move:
        case Kings():
            names = listed(state.seats[seat].title for seat in move.order)
            return tr("The kings pick in the order {names}.", names=names)
        case EnterKingdom():
            return _entered(state.seats[move.seat], has_total=move.total is not None)
    domino = domino_name(state.rules.tiles.box[move.number])
    if isinstance(move, Draw):
        number = printed(move.number)
        return tr("Domino {number} is turned up, the {domino}.", number=number, domino=domino)
    facts = {"name": state.seats[state.seat].title, "domino": domino}
    match move:
        case Pick():
            at = state.position_of(move.number)
            return tr("{name} took the {place}, the {domino}.", place=ordinal(at + 1), **facts)
        case Place(tax=None):
            return tr("{name} laid the {domino}.", **facts)
        case Place():
            return tr("{name} laid the {domino}, with a tax collector.", **facts)
        case Discard():
            return tr("{name} discarded the {domino}, which fitted nowhere.", **facts)
        case Insert():
            return _inserted(state, move, _INSERTED)


# Where Dorothy's new row goes: as her first, on top, at the bottom or between two.
_INSERTED = (
    tr_later("{name} put the {domino} down as her first row."),
    tr_later("{name} put the {domino} on top."),
    tr_later("{name} put the {domino} at the bottom."),
    tr_later("{name} put the {domino} under row {row}."),
)
_TO_INSERT = (
    tr_later("Lay {name}’s {domino} down as her first row."),
    tr_later("Lay {name}’s {domino} on top."),
    tr_later("Lay {name}’s {domino} at the bottom."),
    tr_later("Lay {name}’s {domino} under row {row}."),
)


def insertion_order(state: State, move: Insert) -> str:
    """What to do for Dorothy at a real table."""
    return _inserted(state, move, _TO_INSERT)


def _entered(seat: Seat, *, has_total: bool) -> str:
    if seat.name == YOU:
        return tr("Your total is entered.") if has_total else tr("Your kingdom is entered.")
    if has_total:
        return tr("{name}’s total is entered.", name=seat.title)
    return tr("{name}’s kingdom is entered.", name=seat.title)


def _inserted(state: State, move: Insert, messages: tuple[str, str, str, str]) -> str:
    domino, rows = state.in_hand, len(state.holding.kingdom.laid)
    first, on_top, at_bottom, between = messages
    message = {rows: at_bottom, 0: on_top if rows else first}.get(move.row, between)
    name = state.seats[state.seat].title
    where = translated(message).format(name=name, domino=domino_name(domino), row=move.row)
    if domino.is_symmetric:
        return where
    left = square_name(domino.b if move.turned else domino.a)
    return " ".join([where, tr("The {square} goes on the left.", square=left)])


# Each as her first reason, and as one that decided among equals.
_LARGEST = (
    tr_later("It makes the largest region ({squares})."),
    tr_later("Among equals, it makes the largest region ({squares})."),
)
_REASONS = {
    "points": (
        tr_later("It adds the most points (+{points})."),
        tr_later("Among equals, it adds the most points (+{points})."),
    ),
    "no_loss": (tr_later("It costs no points."), tr_later("Among equals, it costs no points.")),
    "size": _LARGEST,
    "size_if_no_points": _LARGEST,
    "unbroken": (
        tr_later("It breaks up the fewest regions."),
        tr_later("Among equals, it breaks up the fewest regions."),
    ),
    "topmost": (tr_later("It is the topmost."), tr_later("Among equals, it is the topmost.")),
    "bottommost": (tr_later("It is the lowest."), tr_later("Among equals, it is the lowest.")),
    "crowns": (
        tr_later("It has the most crowns ({crowns})."),
        tr_later("Among equals, it has the most crowns ({crowns})."),
    ),
    "one_terrain": (
        tr_later("It is all one terrain."),
        tr_later("Among equals, it is all one terrain."),
    ),
    "earliest": (
        tr_later("It comes first in the line."),
        tr_later("Among equals, it comes first in the line."),
    ),
    "latest": (
        tr_later("It comes last in the line."),
        tr_later("Among equals, it comes last in the line."),
    ),
}


def dorothys_reason(state: State, move: Pick | Insert) -> str:
    """Why she makes this move in this state."""
    if move != dorothy.choose_move(state):
        return tr("Her own choice was overruled.")
    if isinstance(move, Pick):
        offer, reasons = dorothy.choose_pick(state)
        return _because(reasons, offer.domino, offer.fit) or tr("She had no better choice.")
    fit, reasons = dorothy.choose_place(state.holding.kingdom, state.in_hand, state.rules.automa)
    return _because(reasons, state.in_hand, fit) or tr("No place was better than another.")


def _because(reasons: tuple[str, ...], domino: Domino, fit: dorothy.Fit) -> str:
    squares = tr_plural("{count} square", "{count} squares", fit.size)
    said = ("no_loss" if each == "points" and not fit.points else each for each in reasons)
    text = " ".join(translated(_REASONS[each][at > 0]) for at, each in enumerate(said))
    return text.format(points=fit.points, squares=squares, crowns=domino.crowns)
