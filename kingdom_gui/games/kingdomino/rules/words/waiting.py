"""What the game is waiting for, and the refusal of a move that is not due."""

from typing import NoReturn

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.table import DRAWS, STEPS


def waiting_for(state: State) -> str | None:
    """What has to come from the table before a seat can move, for `replay`."""
    if state.phase is Phase.DRAW and state.set_up.line_drawn == 1:
        return tr("the next domino")
    if state.phase is Phase.DRAW:
        missing = state.set_up.line_drawn - len(state.lines[-1])
        return tr_plural(
            "{count} domino for line {line}",
            "{count} dominoes for line {line}",
            missing,
            line=len(state.lines),
        )
    if kind := DRAWS.get(state.phase):
        return kind.wanted(kind.missing(state))
    if state.phase is Phase.ENTER:
        return tr("{name}'s kingdom", name=_not_entered(state))
    return tr("the order of the kings") if state.phase is Phase.KINGS else None


def require_seat(state: State) -> None:
    """Raises IllegalMove unless a seat is to move."""
    if state.phase is Phase.OVER:
        raise IllegalMove(tr("the game is over"))
    if state.phase is Phase.DRAW:
        raise IllegalMove(_draws_wanted(state))
    if kind := DRAWS.get(state.phase):
        raise IllegalMove(kind.demand(kind.missing(state)))
    if state.phase is Phase.ENTER:
        raise IllegalMove(tr("the game is waiting for {name}’s kingdom", name=_not_entered(state)))
    if state.phase is Phase.KINGS:
        raise IllegalMove(tr("the game is waiting for the order of the kings"))


def _draws_wanted(state: State) -> str:
    if state.set_up.line_drawn == 1:
        return tr("the game is waiting for the next domino")
    return tr_plural(
        "the game is waiting for {count} domino for line {line}",
        "the game is waiting for {count} dominoes for line {line}",
        state.set_up.line_drawn - len(state.lines[-1]),
        line=len(state.lines),
    )


def _not_entered(state: State) -> str:
    pairs = zip(state.seats, state.holdings, strict=True)
    return next(seat.title for seat, holding in pairs if not holding.known)


def require(state: State, phase: Phase) -> None:
    if state.phase is not phase:
        refuse(state)


def refuse(state: State) -> NoReturn:
    """Raises IllegalMove, naming what is due."""
    require_seat(state)
    name = state.seats[state.seat].title
    if state.phase in STEPS:
        raise IllegalMove(STEPS[state.phase].demand(name))
    if state.phase is Phase.PLACE:
        raise IllegalMove(
            tr("{name} must first place domino {number}", name=name, number=state.in_hand.number)
        )
    raise IllegalMove(tr("{name} must first pick a domino from the new line", name=name))
