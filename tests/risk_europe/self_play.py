"""Whole games between four automatons, with the supplies checked as they go."""

from kingdom_gui.core.chance import Dice
from kingdom_gui.risk_europe import judge, setup
from kingdom_gui.risk_europe.automaton.turn import decide
from kingdom_gui.risk_europe.choices import chance_move
from kingdom_gui.risk_europe.record import COLOURS
from kingdom_gui.risk_europe.state import Camp


def self_play(rules, deal_number, last_round=200):
    """Yields (state, move, next state, events) until the game ends or that round is over."""
    state = setup.new_game(rules, [Camp(name, automaton=True) for name in COLOURS])
    dice = Dice(deal_number, "self-play")
    while not state.over and state.round <= last_round:
        move = chance_move(state, dice) if state.step.is_chance else decide(state, dice).move
        after, events = judge.apply(state, move)
        yield state, move, after, events
        state = after
