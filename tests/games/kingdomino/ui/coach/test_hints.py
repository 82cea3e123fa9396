"""Hints, asked for and taken by mouse and key."""

import random

import pytest

from kingdom_gui import game_list
from kingdom_gui.app import preferences
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.games.kingdomino.ui.play.tracker_page import TrackerPage
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import finished, short_variant
from tests.games.kingdomino.ui.player import IN_ORDER, click_to, squares, start
from tests.helpers import played_out, timeline_of, variant
from tests.ui.driver import RIGHT
from tests.ui.thinking import compile_search, wait_for

ONE_DOMINO_TO_TAX = "extends: islands\nkingdom: {count: 1}\ntable: {1: {dominoes: 1}}"
CROWNED_MINE = 48


@pytest.fixture(autouse=True, scope="module")
def compiled():
    compile_search()


@pytest.fixture
def placing(user):
    """Crown of Thorns in its fourth round, with a domino in hand."""
    timeline = played_out(timeline_of("crown-of-thorns", deal_number=7), random.Random(2), 7)
    return start(user, "crown-of-thorns", deal_number=7, moves=timeline.record.moves)


def ask(user):
    user.key("H")
    wait_for(user.page)
    return user.page.hints.shown


def last_move(page):
    return page.session.timeline.played[-1].move


def test_enter_takes_the_placement_and_then_the_pick(user, placing):
    hint = ask(user)
    assert placing.mat.view.ghost.laid.placement == hint.place.placement
    assert user.prompt.startswith("Hint: Lay it as shown. Expect to end on about")
    assert user.prompt.endswith(hint.advice.why)
    assert placing.session.record.assisted == ("hint",)
    user.move(placing.mat.view)
    user.move(placing.draft)
    user.key("Return")
    assert last_move(placing) == hint.place
    pick = placing.hints.shown
    legal = placing.session.match.game.legal_moves(placing.state)
    assert set(pick.expected_picks()) == {move.number for move in legal}
    user.key("Return")
    assert last_move(placing) == pick.advice.best
    assert "Hint" not in user.prompt


@pytest.mark.parametrize("half", [0, 1])
def test_a_click_on_either_half_takes_it(user, placing, half):
    place = ask(user).place
    user.click(squares(placing.mat.view, place.placement[half]))
    assert last_move(placing) == place


def test_the_heat_map_covers_every_open_square_and_another_place_can_be_chosen(user, placing):
    hint = ask(user)
    losses = hint.losses()
    assert set(losses) == set(placing.mat.view.display.open_cells)
    assert [losses[cell] for cell in hint.place.placement] == [0, 0]
    worst = max(losses, key=losses.get)
    user.move(squares(placing.mat.view, worst))
    assert "points against the hint" in user.prompt
    user.click(squares(placing.mat.view, worst))
    assert worst in last_move(placing).placement
    assert placing.hints.shown is None


def test_the_ghost_can_be_turned_away_from_the_hint(user):
    page = start(user, variant(ONE_DOMINO_TO_TAX), deal=[CROWNED_MINE])
    place = ask(user).place
    middle = squares(page.mat.view, *place.placement)
    user.click(middle, RIGHT)
    user.click(middle)
    assert page.scene.last_place.placement != place.placement


def test_a_hint_that_comes_after_the_move_is_dropped(user, placing):
    placing.give_hint()
    placing.session.play(placing.session.match.game.legal_moves(placing.state)[0])
    assert not shared_worker().busy
    assert (placing.hints.shown, placing.session.record.assisted) == (None, ())


def test_the_advised_collector_comes_with_the_placement_and_can_be_taken_back(user):
    page = start(user, variant(ONE_DOMINO_TO_TAX), deal=[CROWNED_MINE])
    ask(user)
    assert "with a collector on the 3-crown mine" in user.prompt
    assert page.mat.view.ghost.badge == "+3"
    user.key("Return")
    assert page.scene.last_place.tax == page.scene.last_place.placement.b
    user.key("T", "Return")
    assert last_move(page).tax is None


def test_after_a_drop_it_says_which_half_to_tax(user):
    page = start(user, variant(ONE_DOMINO_TO_TAX), deal=[CROWNED_MINE])
    click_to(user, ((1, 0), (2, 0)))
    ask(user)
    assert page.scene.task is Task.TAX
    assert "A collector belongs on the 3-crown mine. Expect to end on about 3." in user.prompt


def test_the_simpler_hint_is_named_and_promises_no_score(user, placing):
    placing.give_hint()
    advice = game_list.advisor("kingdomino").advise(placing.state, "greedy", Budget())
    shared_worker().wanted.then(Answer(advice, True))
    assert user.prompt.startswith("Simpler hint")
    assert "Expect" not in user.prompt
    assert not ask(user).is_simple


def test_a_kingdom_too_large_for_the_search_says_so(user):
    start(user, short_variant("kingdom: {size: 8}"))
    ask(user)
    assert "cannot hold a kingdom over 7×7" in user.prompt


@pytest.mark.parametrize("track", [None, "draft"])
def test_the_tracker_has_hints(user, track):
    page = start(user, "crown-of-thorns", deal_number=None, deal=IN_ORDER[20:28], track=track)
    best = ask(user).advice.best
    assert isinstance(page, TrackerPage)
    assert page.large_type_notice().headline.startswith("Hint: Take the")
    user.key("Return")
    assert last_move(page) == best


def test_the_key_does_nothing_in_a_finished_game(user):
    user.window.start_game(finished().record)
    assert ask(user) is None
    assert user.notice == ""
    assert user.page.session.record.assisted == ()


def test_hints_can_be_switched_off(user, placing):
    preferences.HINTS.set(False)
    user.key("H")
    assert (placing.hints.shown, placing.busy) == (None, False)
