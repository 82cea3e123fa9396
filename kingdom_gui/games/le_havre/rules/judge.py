"""The only judge of a move, and the moves that it would allow."""

from collections.abc import Iterator
from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.le_havre.rules import (
    corrections,
    dealing,
    dummy,
    moves,
    player,
    simple_mode,
    turns,
    wealth,
)
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Move
from kingdom_gui.games.le_havre.rules.ruleset import GOODS
from kingdom_gui.games.le_havre.rules.state import Notice, Outcome, State, Topic

_SIMPLE_MOVES = (moves.Roll, moves.Done, moves.Tick, moves.SetTurn, moves.Wealth)


def apply(state: State, move: Move) -> Outcome:
    if state.set_up.is_simple and not isinstance(move, _SIMPLE_MOVES):
        raise IllegalMove(
            tr("the simple mode keeps only turn and round: end your turn with 'done'")
        )
    if isinstance(move, moves.Wealth):
        return wealth.fill_in(state, move)
    if isinstance(move, moves.Correction):
        return corrections.correct(state, move)
    if isinstance(move, moves.Draw):
        return _draw(state, move)
    if state.is_over:
        raise IllegalMove(tr("the game is over"))
    if isinstance(move, moves.Tick):
        return simple_mode.tick(state, move)
    if isinstance(move, moves.Dealing):
        return dealing.deal(state, move)
    if state.needs_tile:
        raise IllegalMove(
            tr("the {nth} supply tile has not been turned up", nth=ordinal(len(state.tiles) + 1))
        )
    return dummy.roll(state, move) if isinstance(move, moves.Roll) else player.act(state, move)


def refusal(state: State, *sequence: Move) -> str | None:
    """The rule that these moves would break, if any."""
    try:
        for move in sequence:
            state, _ = apply(state, move)
    except IllegalMove as fault:
        return str(fault)
    return None


def legal_moves(state: State) -> list[Move]:
    """All but corrections, ticks and draws, which are too many or are not a record's moves."""
    if state.is_over or state.needs_tile:
        return []
    return [move for move in dict.fromkeys(_candidates(state)) if refusal(state, move) is None]


def waiting_for(state: State) -> str | None:
    """What the real table must say before play can go on."""
    if state.needs_tile:
        return tr("the {nth} supply tile", nth=ordinal(len(state.tiles) + 1))
    if not state.awaits_choice or state.face is None:
        return None
    result = state.set_up.rules.dummy.rolls[state.face]
    if result == "building" and state.harbour.unnamed_specials:
        return tr("the town’s special building")
    if result == "building":
        return tr("the building that the dummy’s {face} chooses", face=state.face)
    return tr("the ship that the dummy’s {face} chooses", face=state.face)


def _draw(state: State, move: moves.Draw) -> Outcome:
    match move:
        case moves.Tile(number):
            return turns.turn_up_tile(state, number)
        case moves.Special(building):
            return turns.turn_up_special(state, building)
        case moves.Deal(piles):
            if state.piles is not None:
                raise IllegalMove(
                    tr("the proposals have been dealt; correct them with 'set piles'")
                )
            piles = state.set_up.sorted_piles(piles)
            order = "\n".join(", ".join(map(str, pile)) for pile in piles)
            notice = Notice(
                tr("Stack the proposals, each pile from the top:\n{piles}", piles=order),
                Topic.SET_UP,
            )
            return replace(state, piles=piles), [notice]


def _candidates(state: State) -> Iterator[Move]:
    harbour = state.harbour
    for face in sorted(state.set_up.rules.dummy.rolls):
        options: list[str | None] = [] if state.set_up.is_simple else [*dummy.choices(state, face)]
        yield from (moves.Roll(face, choice) for choice in options or [None])
    yield from map(moves.Take, GOODS)
    yield from map(moves.Enter, harbour.built)
    yield moves.Done()
    within_reach = harbour.owned_by(Owner.TOWN) + state.top_proposals
    yield from map(moves.Build, within_reach)
    yield from map(moves.Buy, within_reach)
    yield from map(moves.Sell, harbour.owned_by(Owner.PLAYER))
    yield from map(moves.BuildShip, harbour.ships_on_offer)
    yield from map(moves.BuyShip, harbour.ships_on_offer)
    yield from (moves.SellShip(each.ship, each.value) for each in harbour.fleet)
