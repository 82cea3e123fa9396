import random

import pytest
from PySide6.QtWidgets import QLineEdit

from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.ui.widgets.prompts.large_type_view import LargeTypeView
from tests.games.kingdomino.ui.player import (
    click_to,
    play_to_the_end,
    squares,
    start,
    take_turn_by_mouse,
    turn_until,
)
from tests.ui.driver import settle

WITH_DOROTHY = ["Ann", {"name": "Dorothy", "player": "dorothy"}]


def track(user, ruleset, **keys):
    return start(user, ruleset, deal_number=None, **keys)


def follow(user, rng, box):
    """One thing that happens at the table."""
    settle()
    if user.page.scene.task is Task.DRAW:
        number = box[user.page.state.drawn]
        user.type(f"{number} " if number < 5 else str(number))
    else:
        take_turn_by_mouse(user, rng, lay=click_to)


def choose_row(user, rows, text):
    (item,) = [rows.item(n) for n in range(rows.count()) if text in rows.item(n).text()]
    rows.scrollToItem(item)
    user.click((rows.viewport(), rows.visualItemRect(item)))


def test_a_whole_four_player_game_is_tracked(user, record_property):
    rng = random.Random(1)
    box = rng.sample(range(1, 49), 48)
    user.press_button("Track a real game")
    user.press_button("4")
    user.click(user.find("Name of player 1", QLineEdit))
    user.key("Ctrl+A")
    user.type("<b>No")
    user.key("Return")
    user.clicks = user.keys = 0
    play_to_the_end(user, lambda: follow(user, rng, box))
    record = user.page.session.record
    assert (list(record.deal), record.deal_number, record.seats[0].name) == (box, None, "<b>No")
    assert "<b>No" in user.text()
    record_property("effort", (user.clicks, user.keys))
    assert user.keys == 48 + 39 + 4
    assert user.clicks < 48 * 4


def test_a_dorothy_game_is_tracked_with_a_mistake_corrected_on_the_way(user, record_property):
    rng = random.Random(2)
    box = [25, *rng.sample([n for n in range(1, 49) if n not in (25, 26)], 23)]
    page = track(user, "princess-dorothy", seats=WITH_DOROTHY)
    while page.state.round < 3:
        follow(user, rng, [26, *box[1:]])
    assert "Dorothy’s" in page.orders.steps.shown[-1].text
    made = len(page.session.record.moves)
    user.press_button("Correct")
    choose_row(user, user.page.moves, "Domino 26 is turned up")
    user.type("25")
    assert "Every later move still stands." in user.text()
    user.press_button("Keep the change")
    assert (user.page, len(page.session.record.moves)) == (page, made)
    play_to_the_end(user, lambda: follow(user, rng, box))
    record_property("effort", (user.clicks, user.keys))
    assert list(page.session.record.deal) == box


def test_a_line_is_entered_by_picture_too_and_no_domino_twice(user):
    page = track(user, "crown-of-thorns")
    tray = page.entry.tray
    for _ in range(2):
        user.click((tray, tray.rect_of(tray.dominoes[16])))
    assert user.prompt == "Domino 17 has been drawn already"
    user.type("49")
    assert user.prompt == "There is no domino 49"
    user.type("08")
    assert page.session.record.deal == (17, 8)
    user.key("Backspace")
    assert (page.session.record.deal, page.session.record.assisted) == ((17,), ())


def test_it_says_which_moves_a_correction_would_drop_before_it_drops_any(user):
    made = ["pick 1", "place 1 1,0 2,0", "pick 2", "place 2 2,1 2,2", "pick 3"]
    page = track(
        user, "crown-of-thorns", deal=[1, 45, 46, 47, 2, 41, 43, 44, 3, 4, 5, 6], moves=made
    )
    user.key("Ctrl+L")
    choose_row(user, user.page.moves, "2. You laid")
    mat, placement = user.page.editor.mat, ((0, 1), (0, 2))
    user.move(squares(mat.view, *placement))
    turn_until(user, mat.hand, squares(mat.view, *placement), placement)
    user.click(squares(mat.view, *placement))
    assert "Move 4 is no longer legal: one half must touch" in user.text()
    assert user.page.moves.currentItem().text().endswith("You laid the double wheat (2).")
    assert list(page.session.record.moves) == made
    user.press_button("Keep, and drop the 2 marked")
    assert len(page.session.record.moves) == 3
    user.key("Ctrl+Z")
    assert list(page.session.record.moves) == made


def test_dorothy_can_be_overruled(user):
    page = track(
        user, "princess-dorothy", seats=WITH_DOROTHY, deal=[1, 2, 13, 48], moves=["pick 1"]
    )
    user.press_button("Overrule")
    choose_row(user, user.page.editor.choices, "the 3rd")
    user.press_button("Keep the change")
    assert page.session.record.moves == ("pick 1", "pick 13")
    assert "overruled" in page.orders.steps.current.detail


def test_a_pick_is_typed_by_its_number_and_the_last_one_makes_itself(user):
    page = track(user, "classic", seats=list("ABCD"), deal=[3, 5, 31, 40], track="draft")
    user.type("25")
    assert (user.prompt, page.session.record.moves) == ("Domino 25 is not in the line", ())
    user.type("3")
    assert user.prompt.endswith("3… (Space ends it)")
    user.type("1 3 5")
    assert page.session.record.moves == ("pick 31", "pick 3", "pick 5", "pick 40")


def test_dorothys_steps_are_ticked_by_hand_or_by_going_on(user):
    page = track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=[10, 20, 30, 48], track="draft")
    steps = page.orders.steps
    user.type("10 ")
    assert [step.text.split(", ")[0][-3:] for step in steps.to_do] == ["4th"]
    user.type("20")
    assert [step.text.split(", ")[0][-3:] for step in steps.to_do] == ["3rd"]
    user.key("Down", "Space")
    assert not steps.to_do


def test_dorothys_card_shows_her_line_as_far_as_the_current_step(user):
    deal, made = [1, 2, 47, 48, 3, 4, 5, 6], ["pick 1", "pick 48", "pick 2", "pick 47"]
    page = track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=deal, moves=made, track="draft")
    user.type("3 4")
    user.key("Down")
    rows = []
    while page.orders.current:
        rows.append(len(page.rivals_state().holdings[1].kingdom.laid))
        user.key("Space")
    assert rows == [1, 1, 2, 2]


def test_dorothy_chooses_again_from_a_corrected_line_if_she_is_let(user):
    made = ["pick 1", "pick 30", "pick 13", "pick 2"]
    page = track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=[1, 2, 13, 30], moves=made)
    user.press_button("Correct")
    choose_row(user, user.page.moves, "Domino 13 is turned up")
    user.type("48")
    user.press_button("Let Dorothy choose again")
    assert "Dorothy now takes the wheat and 3-crown mine (48)." in user.text()
    assert "In exchange, the crowned lake and wheat (30) goes to Ann." in user.text()
    user.press_button("Keep the change")
    assert page.session.record.moves == ("pick 1", "pick 48", "pick 30", "pick 2")


def test_tracking_can_be_stopped_for_a_score_sheet(user):
    page = track(user, "crown-of-thorns", deal=[19, 20, 21, 22, 1, 2, 3, 4], moves=["pick 19"])
    user.press_button("Stop tracking")
    assert (page.session.record.track, user.page is page) == ("score", False)


def test_two_seats_with_two_kings_swap_places_in_the_order(user):
    page = track(user, "classic", seats=["A", "B"])
    user.press_button("Change the order")
    user.select("1st", "B")
    user.select("2nd", "B")
    user.press_button("Use this order")
    assert page.state.kings == (1, 1, 0, 0)


def test_the_order_of_the_kings_is_entered(user):
    page = track(user, "classic", seats=["A", "B", "C"])
    user.press_button("Change the order")
    user.find("1st").setCurrentText("C")
    user.press_button("Use this order")
    assert page.state.kings == (2, 1, 0)


@pytest.mark.parametrize(("keys", "kings"), [("Down Down", (2, 1, 0)), ("End Up Up", (0, 1, 2))])
def test_seats_that_the_arrows_pass_keep_their_places_in_the_order(user, keys, kings):
    page = track(user, "classic", seats=["A", "B", "C"])
    user.press_button("Change the order")
    user.tab_to("1st")
    user.key(*keys.split())
    assert [user.find(place).currentIndex() for place in ("1st", "2nd", "3rd")] == list(kings)
    user.press_button("Use this order")
    assert page.state.kings == kings


def test_the_draft_alone_needs_only_lines_and_picks_and_works_in_large_type(user):
    page = track(user, "princess-dorothy", seats=WITH_DOROTHY, track="draft")
    user.key("Ctrl+T")
    user.type("10 20 30 40")
    user.type("10")
    steps = user.find("Large type", LargeTypeView).notice.steps
    assert steps.current.text.startswith("Put Dorothy’s king on the 2nd")
    user.press_button("Show the board")
    rng, box = random.Random(3), [10, 20, 30, 40, *range(11, 20), *range(21, 30), 31, 32]
    while page.scene.task is not Task.ENTER:
        assert page.scene.task in (Task.DRAW, Task.PICK)
        follow(user, rng, box)
    assert [each.score is None for each in page.session.timeline.summary.standings] == [True, False]
    user.press_button("Enter the kingdoms")
    assert user.page is not page
