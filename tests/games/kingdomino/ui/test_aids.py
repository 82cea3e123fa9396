"""The aids to planning and the settings of pace, each with its switch."""

import random

import pytest
from PySide6.QtWidgets import QAbstractScrollArea

from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.moves import Pick
from kingdom_gui.games.kingdomino.ui.aids import SETTINGS
from kingdom_gui.games.kingdomino.ui.turn import foresight
from tests.games.kingdomino.ui.player import (
    changing_squares,
    click_to,
    domino,
    mat,
    slot,
    squares,
    start,
)
from tests.helpers import played_out, timeline_of, variant
from tests.ui.driver import settle
from tests.ui.frames import one_frame

DEAL = [19, 20, 21, 22, 1, 13, 24, 48, 2, 3, 4, 5, 6, 7, 8, 9]
EAST = ((1, 0), (2, 0))
LAID = ["pick 19", "place 19 1,0 2,0"]
SMALL = "extends: crown-of-thorns\nkingdom: {size: 3, castle: centre}\ntable: {1: {dominoes: 16}}"
SMALL_DEAL = [1, 45, 46, 47, 2, 41, 43, 44, 3, 36, 37, 38, 4, 30, 31, 32]


def switch(user, text):
    user.choose("Settings…")
    user.press_button(text)
    user.press_button("Done")


def test_what_is_to_come_is_counted_with_the_crowns_first(user):
    start(user, "crown-of-thorns", deal=[45, 46, 47, 1])
    assert user.find("Mine to come: 3 squares, 4 crowns")
    assert user.description("Still to come").startswith("48, 44, 43, ")
    switch(user, "Count the squares and crowns still to come")
    assert not user.sees("Mine to come: 3 squares, 4 crowns")
    assert user.description("Still to come").startswith("2, ")


def test_a_domino_is_tried_on_the_mat_and_waits_there_once_it_is_picked(user):
    start(user, "crown-of-thorns", deal=DEAL, moves=LAID)
    place = squares(user, (1, 1), (2, 1))
    user.drag(slot(user, "1st ·"), mat(user), place)
    assert user.prompt.startswith("Only a try: it would add 2 points here.")
    assert (user.moves, mat(user).ghost.badge) == (LAID, "+2")
    user.click(slot(user, "1st ·"))
    user.key("Return")
    assert user.moves[2:] == ["pick 1", "place 1 1,1 2,1"]
    assert user.game.record.assisted == ()


def test_a_domino_is_tried_by_keys_unless_that_is_switched_off(user):
    start(user, "crown-of-thorns", deal=DEAL, moves=LAID)
    user.key("Down", "Space")
    assert mat(user).ghost.laid.domino.number == 1
    user.key("Escape")
    assert mat(user).ghost is None
    switch(user, "Try a domino on the mat before picking it")
    with changing_squares(user) as changed:
        user.key("Down", "Space")
    assert (changed, "Only a try" in user.prompt) == (set(), False)


def test_a_ghost_warns_before_it_gives_a_bonus_up(user):
    start(user, "crown-of-thorns", deal=DEAL, moves=[*LAID, "pick 13"], options=["middle-kingdom"])
    view = mat(user)
    assert view.display.areas == {"Middle Kingdom": (-2, -2, 2, 2)}
    user.move(squares(user, (0, 1), (0, 2)))
    assert view.ghost.warning == ""
    user.move(squares(user, (3, 0), (4, 0)))
    assert view.ghost.warning == "−10"
    assert user.prompt.endswith("That gives up Middle Kingdom.")
    switch(user, "Draw a bonus’s frame, and warn before a bonus is lost")
    user.move(squares(user, (3, 0), (3, 1)))
    assert (view.ghost.warning, view.display.areas) == ("", {})


def test_a_sealed_square_is_marked_and_costs_harmony(user):
    made = ["pick 1", "place 1 1,0 1,1", "pick 2", "place 2 0,-1 -1,-1"]
    start(user, variant(SMALL), deal=SMALL_DEAL, moves=made, options=["harmony"])
    assert "Harmony +5\nlost" in user.text()
    with changing_squares(user) as unmarked:
        switch(user, "Mark holes that no domino can fill")
    assert unmarked == {(1, -1)}


def test_harmony_is_lost_beside_a_forced_discard_and_a_click_on_the_mat_discards(user):
    made = ["pick 1", "place 1 1,0 2,0", "pick 2", "place 2 -1,0 -2,0", "pick 3", "place 3 0,1 0,2"]
    made += ["pick 4", "place 4 0,-1 0,-2"]
    deal = [*SMALL_DEAL, 5, 7, 8, 9]
    start(user, "crown-of-thorns", deal=deal, moves=made, options=["harmony"])
    assert "Harmony +5\nin reach" in user.text()
    user.key("2")
    assert user.prompt.endswith("It has to be discarded.")
    assert "Harmony +5\nlost" in user.text()
    user.click(mat(user))
    assert user.moves[-1] == "discard 7"


def test_pointing_at_a_pick_shows_what_it_leaves_to_dorothy(user):
    start(user, "princess-dorothy", deal=[1, 2, 19, 48], king_order=[1, 2, 2, 1])
    user.move(slot(user, "4th ·"))
    assert "Dorothy would then take the 3rd (+1 as her line stands)." in user.prompt
    assert domino(user, 19).accessibleName().endswith("hers next")
    switch(user, "Show what a pick leaves to Dorothy")
    user.move(slot(user, "1st ·"))
    assert "Dorothy" not in user.prompt


@pytest.mark.parametrize("ruleset", ["princess-dorothy", "cunning-dorothy"])
def test_a_certain_answer_is_the_pick_that_she_then_makes(ruleset):
    timeline, rng, checked = timeline_of(ruleset, deal_number=2).with_replies(), random.Random(1), 0
    while not timeline.is_over:
        state, move = timeline.state, rng.choice(judge.legal_moves(timeline.state))
        made, timeline = len(timeline.played), timeline.then(move).with_replies()
        if isinstance(move, Pick):
            position = [slot.domino.number for slot in state.new_line].index(move.number)
            answer = foresight.dorothys_answer(state, position)
            hers = [s.move for s in timeline.played[made + 1 :] if isinstance(s.move, Pick)]
            if answer and answer.certain:
                checked += 1
                assert hers[0] == Pick(answer.offer.domino.number)
    assert checked > 2


def test_a_rivals_last_move_is_ringed(user):
    made = ["pick 19", "pick 20", "pick 21", *LAID[1:], "pick 1"]
    start(
        user,
        "classic",
        seats=list("ABC"),
        deal=[19, 20, 21, 1, 2, 3],
        king_order=[1, 2, 3],
        moves=made,
    )
    user.press_button("A 1")
    with changing_squares(user) as unmarked:
        switch(user, "Mark the rivals’ last moves")
    assert unmarked == set(EAST)


def test_the_points_of_a_place_can_be_left_unsaid(user):
    start(user, "crown-of-thorns", deal=DEAL, moves=LAID[:1])
    switch(user, "Show the points that a place would add")
    user.move(squares(user, *EAST))
    assert mat(user).ghost.badge == ""
    assert user.prompt.startswith("Click or press Enter to lay it here. ")
    assert "if laid here" not in user.text()


@pytest.mark.parametrize("is_still", [True, False])
def test_the_mat_holds_still_for_a_whole_game(user, is_still):
    SETTINGS["still_mat"].set(is_still)
    game, castles = (
        played_out(timeline_of("crown-of-thorns", deal_number=1), random.Random(4)),
        set(),
    )
    start(user, "crown-of-thorns", undone=game.record.moves)
    with one_frame(user.window):
        for _ in game.played:
            castles.add(mat(user).cell_rect((0, 0)).getRect())
            user.key("Ctrl+Y")
    assert user.sees("The result")
    assert (len(castles) == 1) is is_still


def test_a_game_opened_late_fills_the_mat_until_undo_needs_more(user):
    made = [*LAID, "pick 1", "place 1 -1,0 -2,0", "pick 2", "place 2 0,1 0,2", "pick 6"]
    start(user, "crown-of-thorns", deal=DEAL, moves=made)
    assert mat(user).cells == (-2, -2, 2, 4)
    user.key(*["Ctrl+Z"] * 6)
    assert mat(user).cells == (-4, -4, 4, 4)


def test_a_forced_pick_makes_itself_if_asked_to_and_undo_gets_past_it(user):
    SETTINGS["speed"].set("fast")
    start(user, "crown-of-thorns", deal=DEAL, moves=["pick 22"])
    click_to(user, EAST)
    assert user.prompt.startswith("Pick your next domino.")
    switch(user, "Make a pick for me when only one is open")
    assert user.moves[-1] == "pick 1"
    user.key("Ctrl+Z")
    settle()
    assert user.prompt.startswith("Pick your next domino.")
    user.key("Ctrl+Z")
    assert user.moves == ["pick 22"]


@pytest.mark.parametrize(
    ("ruleset", "seats", "made"),
    [
        ("crown-of-thorns", [], 0),
        ("crown-of-thorns", [], 15),
        ("islands", [], 1),
        ("classic", list("ABCD"), 60),
        ("mighty-duel", list("AB"), 50),
    ],
)
def test_nothing_scrolls_on_a_small_laptop(user, ruleset, seats, made):
    user.window.resize(1366, 700)  # what a title bar and a task bar leave of 768
    timeline = played_out(timeline_of(ruleset, seats=seats, deal_number=1), random.Random(1), made)
    start(user, ruleset, seats=seats, moves=timeline.record.moves)
    settle()
    lists = [each for each in user.front.findChildren(QAbstractScrollArea) if each.isVisible()]
    assert lists
    assert [each.accessibleName() for each in lists if each.verticalScrollBar().maximum()] == []
    assert mat(user).grid.square >= 48
