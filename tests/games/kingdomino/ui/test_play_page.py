import random

import pytest
from PySide6.QtCore import QPoint

from kingdom_gui.games.kingdomino.rules.board.kingdom import Frame, Placement
from kingdom_gui.games.kingdomino.ui.art.ghost import ghost_area
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.games.kingdomino.ui.views.aim import Aim, middle
from kingdom_gui.ui.look import motion
from tests.games.kingdomino.ui.player import IN_ORDER, drag_to, new_slot, own_slot, squares, start
from tests.helpers import played_out, timeline_of, variant

DEAL = [19, 20, 21, 22, 1, 13, 24, 48, 2, 3, 4, 5]
EAST, SOUTH = ((1, 0), (2, 0)), ((0, 1), (0, 2))


@pytest.fixture
def page(user):
    """Holding the crowned wheat and forest, with only a castle on the mat."""
    return start(user, "crown-of-thorns", deal=DEAL, moves=["pick 19"])


def moves(page):
    return list(page.session.record.moves)


def test_a_newcomer_lays_a_domino_within_three_clicks(user):
    user.press_button("Crown of Thorns")
    user.click(new_slot(user.page, 0))
    user.click(squares(user.page.mat.view, (1, 0)))
    assert (user.clicks, len(user.page.scene.kingdom.laid)) == (3, 1)


def test_the_ghost_shows_its_points_before_the_drop(user, page):
    user.press(own_slot(page))
    user.move(squares(page.mat.view, *EAST))
    assert page.mat.view.ghost.badge == "+1"
    assert user.prompt.startswith("Let go to lay it here for 1 point.")
    assert "1 if laid here" in user.text()
    user.release(squares(page.mat.view, *EAST))
    assert moves(page)[1:] == ["place 19 1,0 2,0"]


def test_click_then_click_with_the_turn_button_between(user, page):
    user.click(own_slot(page))
    user.press_button("Turn")
    user.press_button("Turn")
    user.click(squares(page.mat.view, *EAST))
    assert moves(page)[1:] == ["place 19 2,0 1,0"]


def test_the_ghost_turns_itself_to_a_legal_fit(user, page):
    user.drag(own_slot(page), squares(page.mat.view, *SOUTH))
    assert moves(page)[1:] in (["place 19 0,1 0,2"], ["place 19 0,2 0,1"])


def test_a_touchpads_many_small_steps_make_one_turn(user, page):
    away = (page.mat.scores, QPoint(40, 40))
    user.click(own_slot(page))
    for _ in range(14):
        user.wheel(away, -8)
    assert page.mat.hand.facing == 0
    user.wheel(away, -8)
    user.wheel(away, -8)
    assert page.mat.hand.facing == 1


def test_a_bad_drop_says_why_and_glides_back(user, page, qtbot):
    motion.set_enabled(True)
    user.drag(own_slot(page), squares(page.mat.view, (2, 2), (3, 2)))
    assert user.prompt == "One half must touch the castle or its own terrain"
    assert (moves(page), page.carrier.isVisible()) == (["pick 19"], True)
    qtbot.waitUntil(page.carrier.isHidden)


def test_undo_in_mid_drag_cancels_the_drag(user, page):
    target = squares(page.mat.view, *EAST)
    user.press(own_slot(page))
    user.move(target)
    user.key("Ctrl+Z")
    user.release(target)
    assert (moves(page), page.carrier.isVisible()) == ([], False)


def test_the_domino_just_laid_moves_again_and_that_is_no_undo(user, page):
    drag_to(user, EAST)
    view = page.mat.view
    user.drag(squares(view, (1, 0)), squares(view, (-2, 0), (-1, 0)))
    assert (moves(page)[1:], page.session.record.assisted) == (["place 19 -2,0 -1,0"], ())
    user.drag(squares(view, (-1, 0)), squares(view, (2, 2), (3, 2)))
    assert (moves(page)[1:], page.scene.task) == (["place 19 -2,0 -1,0"], Task.PICK)
    assert "must touch" in user.prompt
    user.key("Backspace", "Up", "Return", "1", "Backspace")
    assert moves(page)[1] != "place 19 -2,0 -1,0"
    assert (len(moves(page)), page.mat.hand.domino.number) == (3, 1)


def test_picking_by_dragging_the_king(user, page):
    drag_to(user, EAST)
    user.drag(own_slot(page), new_slot(page, 2))
    assert moves(page)[-1] == "pick 24"


def test_the_opening_pick_can_be_made_by_dragging_the_king_too(user):
    page = start(user, "classic", seats=["A", "B"], king_order=[2, 1, 1, 2], deal=DEAL)
    assert [slot.face.status for slot in page.draft.view.old] == ["B", "A", "A", "B"]
    user.drag(own_slot(page), new_slot(page, 1))
    assert moves(page) == ["pick 20"]


def test_a_closed_pick_says_why_and_pointing_tells_what_a_pick_opens(user):
    page = start(user, "crown-of-thorns", deal=DEAL, moves=["pick 21", "place 21 1,0 2,0"])
    user.move(new_slot(page, 1))
    assert "Next time you may take the 1st, 2nd or 3rd." in user.text()
    user.click(new_slot(page, 3))
    assert user.prompt == "You took the 3rd, so only the 1st and 2nd are open"
    assert len(moves(page)) == 2


def test_the_keyboard_cursor_skips_a_taken_domino(user):
    page = start(user, "classic", seats=list("ABCD"), deal=[1, 13, 24, 48], moves=["pick 1"])
    user.key("Down", "Return", "Up", "Down", "Return")
    assert moves(page) == ["pick 1", "pick 13", "pick 24"]


def test_a_domino_that_would_not_fit_is_flagged_before_it_is_picked(user):
    small = variant("extends: crown-of-thorns\nkingdom: {size: 3, castle: centre}")
    made = ["pick 1", "place 1 1,0 1,1", "pick 2", "place 2 0,1 -1,1", "pick 3"]
    deal = [1, 45, 46, 47, 2, 41, 43, 44, 3, 36, 37, 38, 4, 30, 31, 32, 5, 6, 7, 8]
    page = start(user, small, deal=deal, moves=[*made, "place 3 -1,0 -1,-1"])
    assert page.draft.view.new[0].face.status == "1st · open"
    user.key("1", "Return", "Return")
    assert page.draft.view.new[0].face.status == "1st · won’t fit"


def test_a_row_of_the_score_and_its_region_light_each_other(user, page):
    drag_to(user, EAST)
    regions = page.mat.scores.regions
    user.move(squares(page.mat.view, (2, 0)))
    assert regions.lit.terrain == "forest"
    user.move((regions.viewport(), regions.visualItemRect(regions.item(0))))
    assert page.mat.view.display.lit.cells == {(1, 0)}


def test_islands_hides_the_next_domino_until_the_player_goes_on(user):
    page = start(user, "islands", deal=[19, 48])
    drag_to(user, EAST)
    assert 48 in [domino.number for domino in page.side.tray.dominoes]
    assert (page.draft.view.old[0].face.domino.number, page.mat.view.display.tags) == (
        19,
        {(1, 0): "(1)"},
    )
    user.click(squares(page.mat.view, (1, 0)))
    assert (page.scene.kingdom.collectors, page.mat.view.display.tags) == ({(1, 0)}, {})
    user.key("T")
    user.click(squares(page.mat.view, (1, 1)))
    assert moves(page) == ["place 19 1,0 2,0 tax 2,0"]
    assert page.draft.view.old[0].face.domino.number == 48
    assert page.session.record.assisted == ()


def test_a_domino_that_waits_for_its_collector_outlasts_a_restart(user):
    start(user, "islands", deal=[19, 48])
    drag_to(user, EAST)
    user.key("T")
    path = user.page.session.path
    user.go_home()
    user.window.open_files([path])
    assert (user.page.scene.task, user.page.scene.kingdom.collectors) == (Task.TAX, {(1, 0)})
    user.key("Ctrl+Z")
    assert (user.page.scene.task, user.page.session.record.assisted) == (Task.PLACE, ())


def test_with_a_draft_the_tax_comes_before_the_pick_and_can_be_made_again(user):
    rules = variant("extends: crown-of-thorns\nscoring: {collectors: 2}")
    page = start(user, rules, deal=DEAL, moves=["pick 19"])
    drag_to(user, EAST)
    user.key("T", "Return")
    assert moves(page)[1:] == ["place 19 1,0 2,0 tax 1,0"]
    user.drag(squares(page.mat.view, (1, 0)), squares(page.mat.view, (-2, 0), (-1, 0)))
    user.click(new_slot(page, 0))
    assert moves(page)[1:] == ["place 19 -2,0 -1,0", "pick 1"]


def test_a_dynasty_shows_its_standings_between_games_and_like_scores_side_by_side(user):
    rules = variant("extends: classic\ntable: {2: {kings: 1, dominoes: 2, line: 2}}")
    made = ["pick 19", "pick 48", "place 19 1,0 2,0"]
    keys = {"seats": ["Ann", "Bob"], "king_order": [1, 2], "options": ["dynasty"]}
    page = start(user, rules, deal=[19, 48], moves=made, **keys)
    drag_to(user, EAST)
    assert user.prompt == "Game 1 of 3 is over. Bob: 3 · Ann: 1"
    assert "After game 1 of 3\nBob\n3\nAnn\n1" in user.text()
    user.press_button("Next game")
    assert "Standings" not in user.text()
    rival = page.state.seats[1 - page.scene.seat].name
    assert user.find(f"{rival} 0")


def test_a_ghost_on_the_bottom_row_lies_wholly_in_the_view(user):
    made = ["pick 1", "place 1 0,1 0,2", "pick 19"]
    page = start(user, "crown-of-thorns", deal=[1, 2, 3, 4, 19, 20, 21, 22], moves=made)
    view = page.mat.view
    user.move(squares(view, (0, 3), (0, 4)))
    assert view.rect().contains(ghost_area(view.grid, view.ghost.laid.placement))


def test_the_last_domino_of_a_game_can_still_be_taxed(user):
    page = start(user, variant("extends: islands\ntable: {1: {dominoes: 2}}"), deal=[19, 48])
    for _ in range(2):
        drag_to(user, EAST)
        user.click(squares(page.mat.view, (2, 0)))
        assert not page.has_result
        user.press_button("Go on")
        if not page.has_result:
            assert "This kingdom is finished" in user.prompt
            user.press_button("Go on")
    assert "3 points" in user.text()
    assert "Short of the target." in user.text()


def test_still_to_come_never_gives_away_those_set_aside(user):
    page = start(user, "classic", seats=["A", "B"], deal=IN_ORDER[:24])
    assert len(page.side.tray.dominoes) == 44
    assert "20 of these 44" in user.text()


def test_dorothy_says_why_and_her_line_can_be_looked_at(user):
    page = start(user, "princess-dorothy", deal=[1, 2, 3, 48])
    user.key("1")
    assert (
        "Dorothy took the 4th, the wheat and 3-crown mine.\nIt has the most crowns (3)."
        in user.text()
    )
    user.press_button("Dorothy 0")
    assert page.mat.view.display.seat == 1
    user.key("Escape")
    assert page.mat.view.display.seat == 0


def test_the_end_offers_the_same_deal_again_and_a_picture(user, choose_file, tmp_path):
    finished = played_out(timeline_of("crown-of-thorns", deal_number=5), random.Random(1))
    user.window.start_game(finished.record)
    choose_file(tmp_path / "mine.png")
    user.press_button("Save a picture")
    assert (tmp_path / "mine.png").read_bytes().startswith(b"\x89PNG")
    user.press_button("Same deal again")
    assert (user.page.session.record.deal_number, moves(user.page)) == (5, [])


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


def test_the_squares_aimed_at_and_the_move_are_announced(user, page, monkeypatch):
    heard = []
    for module in ("games.kingdomino.ui.views.hand", "ui.play.match_page"):
        monkeypatch.setattr(f"kingdom_gui.{module}.announce", lambda _, text: heard.append(text))
    page.mat.hand.aim_at(Placement((-1, 0), (-1, 1)))
    user.key("Enter")
    assert heard == [
        "crowned wheat: 1 left; forest: 1 left, 1 down",
        "You laid the crowned wheat and forest.",
    ]
