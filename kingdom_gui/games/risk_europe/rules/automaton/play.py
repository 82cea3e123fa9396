"""Playing for an automaton, with each order explained."""

from dataclasses import replace

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import judge, rounds
from kingdom_gui.games.risk_europe.rules.automaton.turn import decide, reason_for
from kingdom_gui.games.risk_europe.rules.choices import chance_move
from kingdom_gui.games.risk_europe.rules.events import Ordered
from kingdom_gui.games.risk_europe.rules.moves import Delegate, Move
from kingdom_gui.games.risk_europe.rules.state import State, Step


def next_move(state: State, dice: Dice) -> Move:
    """The move of chance, or of the automaton whose turn it is."""
    return chance_move(state, dice) if state.step.is_chance else decide(state, dice).move


def apply_explained(state: State, move: Move) -> tuple[State, list[Event]]:
    """As the judge applies it; an automaton's order also gives the rule that decided.

    The reason is worked out from the move, so a replayed game has the same log.
    """
    after, events = judge.apply(state, move)
    if events and isinstance(events[0], Ordered) and state.camps[state.seat].automaton:
        reason = reason_for(state, move) or tr("entered by hand, against its priorities")
        events[0] = replace(events[0], reason=reason)
    if events and any(_gains_a_crown(state, after, seat) for seat in range(len(state.camps))):
        events[0] = replace(events[0], kind="crowns")
    return after, events


def _gains_a_crown(before: State, after: State, seat: int) -> bool:
    return not before.camps[seat].automaton and after.crowns(seat) > before.crowns(seat)


def try_card(state: State, seat: int, card: str, dice: Dice) -> tuple[State, list[Event]]:
    """What that camp would do as an automaton, if this card came off its full deck now."""
    state = state.with_camp(seat, automaton=True, cards=state.rules.deck)
    # With one more card to come, the round stops short of its battles.
    state = replace(state, battle=None, seat=seat, to_play=(seat,))
    events: list[Event] = []
    state = rounds.draw(state, card, events)
    while state.turn:
        # A person's losses in a Siege Assault go as an automaton's would.
        move = Delegate() if state.step is Step.LOSE else next_move(state, dice)
        state, more = apply_explained(state, move)
        events += more
    return state, events
