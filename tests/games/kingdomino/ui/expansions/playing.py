"""Positions with the expansions, and their steps taken through the window."""

import random

from PySide6.QtWidgets import QAbstractButton

from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.aids.worth import step_changes
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Pass, Send
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS
from kingdom_gui.games.kingdomino.ui.expansions.card_grid import CardGrid
from tests.games.kingdomino.ui.player import make, squares
from tests.helpers import timeline_of

GIANTS, COURT = "age-of-giants", "the-court"
BOTH = [GIANTS, COURT]
FIVE = ["Ann", "Bob", "Cy", "Di", "Eve"]


def some_move(state, rng):
    moves = list(step_changes(state)) if state.phase in STEPS else judge.legal_moves(state)
    return rng.choice(moves)


def played_until(is_there, ruleset="classic", **keys):
    """The first position of a few random games that `is_there`."""
    for deal in range(1, 30):
        timeline, rng = timeline_of(ruleset, deal_number=deal, **keys), random.Random(deal)
        while not timeline.is_over and not is_there(timeline.state):
            move = some_move(timeline.state, rng)
            saves_up = timeline.state.phase is Phase.BUY and rng.random() < 0.6
            timeline = timeline.then(Pass() if saves_up else move)
        if is_there(timeline.state):
            return timeline
    raise AssertionError("no game got there")


def game_at(phase, *, after=5, where=lambda state: True, **keys):
    keys = {"seats": ["Ann", "Bob", "Cy"], "options": BOTH, **keys}
    return played_until(lambda s: s.phase is phase and s.round > after and where(s), **keys)


def open_at(user, phase, **keys):
    timeline = game_at(phase, **keys)
    user.begin(timeline.record)
    return timeline.state


def card(user, name, *, laid_out=False):
    grid = user.find("Cards to choose from" if laid_out else "Quests and tiles", CardGrid)
    buttons = grid.findChildren(QAbstractButton)
    return next(each for each in buttons if each.isVisible() and each.accessibleName() == name)


def rival(user, name):
    cards = user.find("Rivals").findChildren(QAbstractButton)
    return next(each for each in cards if each.accessibleName().startswith(name))


def last_move(user):
    return user.game.played[-1].move


def buy_by_mouse(user, move):
    if from_pile := len(move.pay) > 2:
        user.click(card(user, "The pile"))
    user.drag(card(user, tile_name(move.tile), laid_out=from_pile), squares(user, move.cell))
    if user.sees("Buy"):
        user.press_button("Buy")


def make_any(user, state, move):
    """By mouse, be it a move of the base game or of an expansion."""
    match move:
        case Giant(cell):
            user.drag(card(user, "Giant"), squares(user, cell))
        case Send(cell, None):
            user.click(squares(user, cell))
        case Send(cell, seat):
            user.drag(squares(user, cell), rival(user, state.seats[seat].name))
        case Buy():
            buy_by_mouse(user, move)
        case Pass():
            user.press_button("Pass")
        case _:
            make(user, move)


def take_any_turn_by_keys(user, rng, reader):
    buttons, arrows = user.buttons(), ["Left", "Up", "Right", "Down"]
    if "Pick your" in user.prompt:
        user.key("Down")
    elif "Pass" in buttons and "giant" not in user.prompt:
        user.key(rng.choice("1234"))
    elif not buttons & {"Discard", "Go on"}:
        user.key(*(rng.choice([*arrows, "Space"]) for _ in range(2)))
    user.key("Return")
    if reader.urgent and reader.urgent[-1] == user.prompt:
        user.key("Escape")
