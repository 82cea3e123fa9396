"""The player's main action: take an offer, or enter a building."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.le_havre.rules import turns, words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Done, Enter, MainAction, Take
from kingdom_gui.games.le_havre.rules.ruleset import Good
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, OpenTurn, Outcome, State, Topic
from kingdom_gui.games.le_havre.rules.table import DUMMY, PLAYER


def act(state: State, move: MainAction) -> Outcome:
    if state.actor != PLAYER:
        raise IllegalMove("it is the dummy’s turn: roll for it first")
    if state.open_turn and state.open_turn.is_final and move != Done():
        raise IllegalMove("you have made your final action")
    state = replace(state, face=None, open_turn=OpenTurn())
    match move:
        case Take(good):
            return _take(state, good)
        case Enter(building):
            return _enter(state, building)
        case Done():
            return _finish(state)


def _take(state: State, good: Good) -> Outcome:
    if not state.offers[good]:
        raise IllegalMove(f"the {good} offer is empty")
    text = f"You take {words.tokens(state.offers[good], good)}."
    taken = replace(state, offers={**state.offers, good: 0})
    return turns.end_turn(taken, Notice(text, Topic.PLAYER, subject=(Kind.OFFER, good)))


def _enter(state: State, building: str) -> Outcome:
    state.check_open(building)
    card, name, discs = (
        state.table.buildings[building],
        state.table.name(building),
        state.harbour.discs,
    )
    if building in discs and not state.is_final:
        whose = "the dummy’s" if discs[DUMMY] == building else "your own"
        raise IllegalMove(f"the {name} is occupied by {whose} disc")
    notice = Notice(
        f"You enter the {name}.", Topic.PLAYER, _fee(state, building), (Kind.BUILDING, building)
    )
    state = replace(
        state,
        harbour=state.harbour.with_disc(PLAYER, building),
        open_turn=OpenTurn(card.builds, card.builds_ships, is_final=state.is_final),
    )
    # The game must not end before the visit has built what it came to build.
    if state.is_final and (card.builds or card.builds_ships):
        return state, [notice]
    return turns.end_turn(state, notice)


def _fee(state: State, building: str) -> str:
    owner, fee = state.harbour.owner(building), words.fee(state.table.buildings[building])
    if owner is Owner.PLAYER:
        return "It is yours, so there is no fee."
    if building in state.table.rules.special_buildings and not fee:
        return "Pay any fee on its card to the supply."
    return f"Pay {fee} to the supply." if fee else "Entry is free."


def _finish(state: State) -> Outcome:
    if not (state.table.is_light or state.is_final) and any(state.offers.values()):
        raise IllegalMove("take an offer or enter a building")
    return turns.end_turn(state, Notice("You end your turn.", Topic.PLAYER))
