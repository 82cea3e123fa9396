"""Whole games between four automatons."""

from kingdom_gui.core.chance import Dice
from kingdom_gui.risk_europe import judge, setup
from kingdom_gui.risk_europe.automaton.play import next_move
from kingdom_gui.risk_europe.record import COLOURS
from kingdom_gui.risk_europe.state import Camp


def self_play(rules, deal_number):
    """Yields (state, move, next state, events) until the game ends."""
    state = setup.new_game(rules, [Camp(name, automaton=True) for name in COLOURS])
    dice = Dice(deal_number, "self-play")
    while not state.over:
        move = next_move(state, dice)
        after, events = judge.apply(state, move)
        yield state, move, after, events
        state = after
