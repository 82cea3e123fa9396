import random

import pytest
from PySide6.QtCore import QPoint

from kingdom_gui.games.kingdomino.rules.board.kingdom import Frame, Placement
from kingdom_gui.games.kingdomino.ui.art.ghost import ghost_area
from kingdom_gui.games.kingdomino.ui.views.aim import Aim, middle
from kingdom_gui.ui.look import motion
from kingdom_gui.ui.widgets.carrier import Carrier
from tests.games.kingdomino.ui.player import (
    IN_ORDER,
    as_told,
    click_to,
    domino,
    drag_to,
    mat,
    own_slot,
    slot,
    slots,
    squares,
    start,
)
from tests.helpers import played_out, timeline_of, variant
from tests.ui.listening import ScreenReader

DEAL = [19, 20, 21, 22, 1, 13, 24, 48, 2, 3, 4, 5]
EAST, SOUTH = ((1, 0), (2, 0)), ((0, 1), (0, 2))


@pytest.fixture
def holding(user):
    """Holding the crowned wheat and forest, with only a castle on the mat."""
    start(user, "crown-of-thorns", deal=DEAL, moves=["pick 19"])


def in_the_air(user):
    """The piece that is carried, whether or not there is one just now."""
    return user.front.findChild(Carrier)


def to_come(user):
    return user.description("Still to come").split(", ")


def test_a_newcomer_lays_a_domino_within_three_clicks(user):
    user.press_button("Crown of Thorns")
    user.click(slot(user, "1st ·"))
    user.click(squares(user, (1, 0)))
    assert (user.clicks, len(user.game.state.holdings[0].kingdom.laid)) == (3, 1)


def test_the_ghost_shows_its_points_before_the_drop(user, holding):
    user.press(own_slot(user))
    user.move(squares(user, *EAST))
    assert mat(user).ghost.badge == "+1"
    assert user.prompt.startswith("Let go to lay it here for 1 point.")
    assert "1 if laid here" in user.text()
    user.release(squares(user, *EAST))
    assert user.moves[1:] == ["place 19 1,0 2,0"]


def test_click_then_click_with_the_turn_button_between(user, holding):
    user.click(own_slot(user))
    user.press_button("Turn")
    user.press_button("Turn")
    user.click(squares(user, *EAST))
    assert user.moves[1:] == ["place 19 2,0 1,0"]


def test_the_ghost_turns_itself_to_a_legal_fit(user, holding):
    user.drag(own_slot(user), squares(user, *SOUTH))
    assert user.moves[1:] in (["place 19 0,1 0,2"], ["place 19 0,2 0,1"])


def test_a_touchpads_many_small_steps_make_one_turn(user, holding):
    away = (user.find("Score"), QPoint(40, 40))
    user.click(own_slot(user))
    lifted = in_the_air(user).size()
    for _ in range(14):
        user.wheel(away, -8)
    assert in_the_air(user).size() == lifted
    user.wheel(away, -8)
    user.wheel(away, -8)
    assert in_the_air(user).height() > lifted.height()
    user.click(squares(user, *SOUTH))
    assert user.moves[1:] == ["place 19 0,1 0,2"]


def test_a_bad_drop_says_why_and_glides_back(user, holding, qtbot):
    motion.set_enabled(True)
    user.drag(own_slot(user), squares(user, (2, 2), (3, 2)))
    assert user.prompt == "One half must touch the castle or its own terrain"
    assert (user.moves, in_the_air(user).isVisible()) == (["pick 19"], True)
    qtbot.waitUntil(in_the_air(user).isHidden)


def test_undo_in_mid_drag_cancels_the_drag(user, holding):
    target = squares(user, *EAST)
    user.press(own_slot(user))
    user.move(target)
    user.key("Ctrl+Z")
    user.release(target)
    assert (user.moves, in_the_air(user).isVisible()) == ([], False)


def test_the_domino_just_laid_moves_again_and_that_is_no_undo(user, holding):
    drag_to(user, EAST)
    user.drag(squares(user, (1, 0)), squares(user, (-2, 0), (-1, 0)))
    assert (user.moves[1:], user.game.record.assisted) == (["place 19 -2,0 -1,0"], ())
    user.drag(squares(user, (-1, 0)), squares(user, (2, 2), (3, 2)))
    assert (user.moves[1:], user.sees("Turn")) == (["place 19 -2,0 -1,0"], False)
    assert "must touch" in user.prompt
    user.key("Backspace", "Up", "Return", "1", "Backspace")
    assert user.moves[1] != "place 19 -2,0 -1,0"
    assert (len(user.moves), own_slot(user)) == (3, domino(user, 1))


def test_picking_by_dragging_the_king(user, holding):
    drag_to(user, EAST)
    user.drag(domino(user, 19), slot(user, "3rd ·"))
    assert user.moves[-1] == "pick 24"


def test_the_opening_pick_can_be_made_by_dragging_the_king_too(user):
    start(user, "classic", seats=["A", "B"], king_order=[2, 1, 1, 2], deal=DEAL)
    assert [name for name, _ in slots(user)][:4] == ["King, B", "King, A", "King, A", "King, B"]
    user.drag(slot(user, "King, B"), slot(user, "2nd ·"))
    assert user.moves == ["pick 20"]


def test_a_closed_pick_says_why_and_pointing_tells_what_a_pick_opens(user):
    start(user, "crown-of-thorns", deal=DEAL, moves=["pick 21", "place 21 1,0 2,0"])
    user.move(slot(user, "2nd ·"))
    assert "Next time you may take the 1st, 2nd or 3rd." in user.text()
    user.click(slot(user, "4th ·"))
    assert user.prompt == "You took the 3rd, so only the 1st and 2nd are open"
    assert len(user.moves) == 2


def test_the_keyboard_cursor_skips_a_taken_domino(user):
    start(user, "classic", seats=list("ABCD"), deal=[1, 13, 24, 48], moves=["pick 1"])
    user.key("Down", "Return", "Up", "Down", "Return")
    assert user.moves == ["pick 1", "pick 13", "pick 24"]


def test_a_domino_that_would_not_fit_is_flagged_before_it_is_picked(user):
    small = variant("extends: crown-of-thorns\nkingdom: {size: 3, castle: centre}")
    made = ["pick 1", "place 1 1,0 1,1", "pick 2", "place 2 0,1 -1,1", "pick 3"]
    deal = [1, 45, 46, 47, 2, 41, 43, 44, 3, 36, 37, 38, 4, 30, 31, 32, 5, 6, 7, 8]
    start(user, small, deal=deal, moves=[*made, "place 3 -1,0 -1,-1"])
    assert slot(user, "1st ·").accessibleName().endswith("1st · open")
    user.key("1", "Return", "Return")
    assert slot(user, "1st ·").accessibleName().endswith("1st · won’t fit")


def test_a_row_of_the_score_and_its_region_light_each_other(user, holding):
    drag_to(user, EAST)
    regions = user.find("Regions")
    user.move(squares(user, (2, 0)))
    assert regions.lit.terrain == "forest"
    user.move((regions.viewport(), regions.visualItemRect(regions.item(0))))
    assert mat(user).display.lit.cells == {(1, 0)}


def test_islands_hides_the_next_domino_until_the_player_goes_on(user):
    start(user, "islands", deal=[19, 48])
    drag_to(user, EAST)
    assert "48" in to_come(user)
    assert [each for _, each in slots(user)] == [domino(user, 19)]
    assert mat(user).display.tags == {(1, 0): "(1)"}
    user.click(squares(user, (1, 0)))
    assert (user.description("The kingdom"), mat(user).display.tags) == ("C W1* F0", {})
    user.key("T")
    user.click(squares(user, (1, 1)))
    assert user.moves == ["place 19 1,0 2,0 tax 2,0"]
    assert [each for _, each in slots(user)] == [domino(user, 48)]
    assert user.game.record.assisted == ()


def test_a_domino_that_waits_for_its_collector_outlasts_a_restart(user):
    start(user, "islands", deal=[19, 48])
    drag_to(user, EAST)
    user.key("T")
    path = user.file
    user.go_home()
    user.window.open_files([path])
    assert user.prompt.startswith("The tax collector is in place.")
    assert user.description("The kingdom") == "C W1* F0"
    user.key("Ctrl+Z")
    assert (own_slot(user), user.game.record.assisted) == (domino(user, 19), ())


def test_with_a_draft_the_tax_comes_before_the_pick_and_can_be_made_again(user):
    rules = variant("extends: crown-of-thorns\nscoring: {collectors: 2}")
    start(user, rules, deal=DEAL, moves=["pick 19"])
    drag_to(user, EAST)
    user.key("T", "Return")
    assert user.moves[1:] == ["place 19 1,0 2,0 tax 1,0"]
    user.drag(squares(user, (1, 0)), squares(user, (-2, 0), (-1, 0)))
    user.click(slot(user, "1st ·"))
    assert user.moves[1:] == ["place 19 -2,0 -1,0", "pick 1"]


def test_a_dynasty_shows_its_standings_between_games_and_like_scores_side_by_side(user):
    rules = variant("extends: classic\ntable: {2: {kings: 1, dominoes: 2, line: 2}}")
    made = ["pick 19", "pick 48", "place 19 1,0 2,0"]
    keys = {"seats": ["Ann", "Bob"], "king_order": [1, 2], "options": ["dynasty"]}
    start(user, rules, deal=[19, 48], moves=made, **keys)
    drag_to(user, EAST)
    assert user.prompt == "Game 1 of 3 is over. Bob: 3 · Ann: 1"
    assert "After game 1 of 3\nBob\n3\nAnn\n1" in user.text()
    user.press_button("Next game")
    assert "Standings" not in user.text()
    state = user.game.state
    rival = state.seats[1 - state.seat].name
    assert user.find(f"{rival} 0")


def test_a_ghost_on_the_bottom_row_lies_wholly_in_the_view(user):
    made = ["pick 1", "place 1 0,1 0,2", "pick 19"]
    start(user, "crown-of-thorns", deal=[1, 2, 3, 4, 19, 20, 21, 22], moves=made)
    view = mat(user)
    user.move(squares(user, (0, 3), (0, 4)))
    assert view.rect().contains(ghost_area(view.grid, view.ghost.laid.placement))


def test_the_last_domino_of_a_game_can_still_be_taxed(user):
    start(user, variant("extends: islands\ntable: {1: {dominoes: 2}}"), deal=[19, 48])
    for _ in range(2):
        drag_to(user, EAST)
        user.click(squares(user, (2, 0)))
        assert not user.sees("The result")
        user.press_button("Go on")
        if not user.sees("The result"):
            assert "This kingdom is finished" in user.prompt
            user.press_button("Go on")
    assert "3 points" in user.text()
    assert "Short of the target." in user.text()


def test_still_to_come_never_gives_away_those_set_aside(user):
    start(user, "classic", seats=["A", "B"], deal=IN_ORDER[:24])
    assert len(to_come(user)) == 44
    assert "20 of these 44" in user.text()


def test_dorothy_says_why_and_her_line_can_be_looked_at(user):
    start(user, "princess-dorothy", deal=[1, 2, 3, 48])
    user.key("1")
    assert (
        "Dorothy took the 4th, the wheat and 3-crown mine.\nIt has the most crowns (3)."
        in user.text()
    )
    user.press_button("Dorothy 0")
    assert user.prompt.startswith("You are looking at Dorothy’s kingdom.")
    assert user.description("The kingdom") == as_told(user.game.state, 1) != "C"
    user.key("Escape")
    assert user.description("The kingdom") == "C"


def test_the_end_offers_the_same_deal_again_and_a_picture(user, choose_file, tmp_path):
    finished = played_out(timeline_of("crown-of-thorns", deal_number=5), random.Random(1))
    user.begin(finished.record)
    choose_file(tmp_path / "mine.png")
    user.press_button("Save a picture")
    assert (tmp_path / "mine.png").read_bytes().startswith(b"\x89PNG")
    user.press_button("Same deal again")
    again = user.saved_copy().record
    assert (again.deal_number, again.moves) == (5, ())


@pytest.mark.parametrize("seed", range(3))
def test_pointing_and_turning_reach_every_legal_placement(seed):
    state = played_out(
        timeline_of("crown-of-thorns", deal_number=seed), random.Random(seed), 7
    ).state
    choices = state.holding.kingdom.placements(state.rules.tiles.box[13], Frame(5))
    for wanted in choices:
        aim, seen = Aim(choices), set[Placement]()
        aim.spot = middle(wanted)
        for _ in range(4):
            seen.add(aim.placement)
            aim.turn(1)
        assert wanted in seen


def test_the_squares_aimed_at_and_the_move_are_announced(user, holding, monkeypatch):
    reader = ScreenReader(monkeypatch)
    click_to(user, ((-1, 0), (-1, 1)))
    prompts = ("Click or press", "Pick your next")
    assert [each for each in reader.heard if not each.startswith(prompts)][-2:] == [
        "crowned wheat: 1 left; forest: 1 left, 1 down",
        "You laid the crowned wheat and forest.",
    ]
