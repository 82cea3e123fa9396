"""After footprints, a giant may be sent to a rival."""

from collections.abc import Iterator

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.expansions.names import GIANTS
from kingdom_gui.games.kingdomino.rules.moves import Send
from kingdom_gui.games.kingdomino.rules.state import Phase, State, TurnStep
from kingdom_gui.games.kingdomino.rules.steps.giant import free_crowns
from kingdom_gui.games.kingdomino.rules.steps.kind import Outcome, StepKind


def why_not_to(state: State, seat: int | None) -> str | None:
    """Why the seat to move cannot send a giant there. None as the seat is out of the game."""
    is_followed, readings = state.set_up.is_followed, state.rules.all_readings
    if seat is None:
        if len(state.seats) > 1:
            return tr("name the seat that the giant goes to, like 'send 1,0 2'")
        return None if readings.sends_alone else tr("there is nobody to send a giant to")
    if not 0 <= seat < len(state.seats):
        return tr("there is no seat {number}", number=seat + 1)
    if seat == state.seat:
        return tr("a giant is sent to a rival, and cannot move within its own kingdom")
    if not is_followed(seat) and not is_followed(state.seat):
        return tr("neither kingdom is followed, so there is nothing to note")
    has_room = not is_followed(seat) or free_crowns(state.holdings[seat].kingdom)
    if has_room or readings.sends_to_crownless:
        return None
    return tr("{name} has no free crown for a giant", name=state.seats[seat].title)


def _moves(state: State) -> Iterator[Send]:
    is_followed = state.set_up.is_followed(state.seat)
    seats = [seat for seat in (None, *range(len(state.seats))) if not why_not_to(state, seat)]
    if is_followed:
        giants = state.holding.kingdom.cells_with(GIANT)
        yield from (Send(cell, seat) for cell in giants for seat in seats)
    else:
        yield from (Send(None, seat) for seat in seats if seat is not None)


def _make(state: State, move: Send) -> Outcome:
    if fault := why_not_to(state, move.seat):
        raise IllegalMove(fault)
    caused = () if move.seat is None else (TurnStep(Phase.GIANT, move.seat),)
    if not state.set_up.is_followed(state.seat):
        return state, caused
    kingdom = state.holding.kingdom
    if move.cell is None:
        raise IllegalMove(tr("name the square that the giant leaves, like 'send 1,0 2'"))
    if move.cell not in kingdom.cells_with(GIANT):
        raise IllegalMove(tr("there is no giant on {x},{y}", x=move.cell[0], y=move.cell[1]))
    return state.with_kingdom(kingdom.without_piece(move.cell, GIANT)), caused


def _tell(state: State, move: Send) -> str:
    name = state.seats[state.seat].title
    if move.seat is None:
        return tr("{name} sent a giant away.", name=name)
    return tr("{name} sent a giant to {rival}.", name=name, rival=state.seats[move.seat].title)


STEP = StepKind(
    Phase.SEND,
    GIANTS,
    (Send,),
    _moves,
    _make,
    _tell,
    lambda name: tr("{name} must first send a giant away, or pass", name=name),
    lambda name: tr("{name} sent no giant away.", name=name),
)
