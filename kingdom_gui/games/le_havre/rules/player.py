"""The player's main action: take an offer, or enter a building."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import turns, words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Done, Enter, MainAction, Take
from kingdom_gui.games.le_havre.rules.ruleset import Good
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, OpenTurn, Outcome, State, Topic


def act(state: State, move: MainAction) -> Outcome:
    if state.actor != PLAYER:
        raise IllegalMove(tr("it is the dummy’s turn: roll for it first"))
    if state.open_turn and state.open_turn.is_final and move != Done():
        raise IllegalMove(tr("you have made your final action"))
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
        raise IllegalMove(tr("the {good} offer is empty", good=words.good(good)))
    text = tr("Take the {goods} on offer.", goods=words.tokens(state.offers[good], good))
    taken = replace(state, offers={**state.offers, good: 0})
    return turns.end_turn(taken, Notice(text, Topic.PLAYER, (Kind.OFFER, good)))


def _enter(state: State, building: str) -> Outcome:
    state.check_open(building)
    card, name = state.set_up.buildings[building], state.set_up.name(building)
    discs, may_stay = state.harbour.discs, state.is_final and state.set_up.rules.final_may_stay
    if discs[DUMMY] == building and not state.is_final:
        raise IllegalMove(tr("the {building} is occupied by the dummy’s disc", building=name))
    if discs[PLAYER] == building and not may_stay:
        raise IllegalMove(tr("the {building} is occupied by your own disc", building=name))
    builds = bool(card.builds or card.builds_ships)
    entry = tr("Move your disc to the {building}.", building=name)
    text = words.sentences(entry, _fee(state, building), "" if builds else words.effect(card))
    notice = Notice(text, Topic.PLAYER, (Kind.BUILDING, building))
    state = replace(
        state,
        harbour=state.harbour.with_disc(PLAYER, building),
        open_turn=OpenTurn(card.builds, card.builds_ships, building, is_final=state.is_final),
    )
    # The game must not end before the visit has built what it came to build.
    return (state, [notice]) if state.is_final and builds else turns.end_turn(state, notice)


def _fee(state: State, building: str) -> str:
    if state.harbour.owner(building) is Owner.PLAYER:
        return tr("It is yours, so there is no fee.")
    if not state.set_up.knows_fee(building):
        return tr("Pay any fee on its card to the supply.")
    fee = words.fee(state.set_up.buildings[building])
    return tr("Pay {fee} to the supply.", fee=fee) if fee else tr("Entry is free.")


def _finish(state: State) -> Outcome:
    if not (state.set_up.is_simple or state.is_final) and any(state.offers.values()):
        raise IllegalMove(tr("take an offer or enter a building"))
    return turns.end_turn(state, Notice(tr("You end your turn."), Topic.NOTE))
