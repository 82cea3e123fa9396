"""Whole games between four automatons."""

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.games.risk_europe.rules import judge, set_up
from kingdom_gui.games.risk_europe.rules.automaton.play import next_move
from kingdom_gui.games.risk_europe.rules.state import COLOURS, Camp


def self_play(rules, deal_number):
    """Yields (state, move, next state, events) until the game ends."""
    state = set_up.new_game(rules, [Camp(name, automaton=True) for name in COLOURS])
    dice = Dice(deal_number, "self-play")
    while not state.over:
        move = next_move(state, dice)
        after, events = judge.apply(state, move)
        yield state, move, after, events
        state = after
