"""Hints, asked for and taken by mouse and key."""

import random

import pytest

from kingdom_gui import game_list
from kingdom_gui.app import preferences
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.core.wording import numeral
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import finished, short_variant
from tests.games.kingdomino.ui.player import IN_ORDER, click_to, domino, go_on, mat, squares, start
from tests.helpers import played_out, timeline_of, variant
from tests.ui.driver import RIGHT
from tests.ui.painted import painted_words
from tests.ui.thinking import compile_search, overhear_answers, slow_thinking, wait_for

ONE_DOMINO_TO_TAX = "extends: islands\nkingdom: {count: 1}\ntable: {1: {dominoes: 1}}"
CROWNED_MINE = 48


@pytest.fixture(autouse=True, scope="module")
def compiled():
    compile_search()


@pytest.fixture
def placing(user):
    """Crown of Thorns in its fourth round, with a domino in hand."""
    timeline = played_out(timeline_of("crown-of-thorns", deal_number=7), random.Random(2), 7)
    start(user, "crown-of-thorns", deal_number=7, moves=timeline.record.moves)
    return timeline.state


@pytest.fixture
def ask(user, monkeypatch):
    """Presses H, and gives the advisor's answers: one on a placement brings one on the pick."""
    answers = overhear_answers(monkeypatch)

    def for_a_hint():
        answers.clear()
        user.key("H")
        wait_for(user.page)
        return [each.advice for each in answers]

    return for_a_hint


def last_move(user):
    return user.game.played[-1].move


def test_enter_takes_the_placement_and_then_the_pick(user, placing, ask):
    place, pick = ask()
    assert mat(user).ghost.laid.placement == place.best.placement
    assert user.prompt.startswith("Hint: Lay it as shown. Expect to end on about")
    assert user.prompt.endswith(place.why)
    assert user.game.record.assisted == ("hint",)
    user.move(mat(user))
    user.move(user.find("The draft"))
    user.key("Return")
    assert last_move(user) == place.best
    expected = {each.move: numeral(each.expected) for each in pick.moves}
    for move in judge.legal_moves(user.game.state):
        shown = domino(user, move.number)
        assert expected[move] in painted_words(shown)
        assert expected[move] in shown.accessibleDescription()
    user.key("Return")
    assert last_move(user) == pick.best
    assert "Hint" not in user.prompt


@pytest.mark.parametrize("half", [0, 1])
def test_a_click_on_either_half_takes_it(user, placing, ask, half):
    place = ask()[0].best
    user.click(squares(user, place.placement[half]))
    assert last_move(user) == place


def test_the_heat_map_covers_every_open_square_and_another_place_can_be_chosen(user, placing, ask):
    hint = Hint(placing, ask()[0], is_simple=False)
    losses = hint.losses()
    assert set(losses) == set(mat(user).display.open_cells)
    assert [losses[cell] for cell in hint.place.placement] == [0, 0]
    worst = max(losses, key=losses.get)
    user.move(squares(user, worst))
    assert "points against the hint" in user.prompt
    user.click(squares(user, worst))
    assert worst in last_move(user).placement
    assert "Hint" not in user.prompt


def test_the_ghost_can_be_turned_away_from_the_hint(user, ask):
    start(user, variant(ONE_DOMINO_TO_TAX), deal=[CROWNED_MINE])
    place = ask()[0].best
    middle = squares(user, *place.placement)
    user.click(middle, RIGHT)
    user.click(middle)
    go_on(user)
    assert last_move(user).placement != place.placement


def test_a_hint_that_comes_after_the_move_is_dropped(user, placing):
    made = len(user.moves)
    with slow_thinking():
        user.key("H")
        assert shared_worker().busy
        user.key("Return", "Return")
    assert (shared_worker().busy, len(user.moves)) == (False, made + 1)
    assert ("hint" in user.prompt.lower(), user.game.record.assisted) == (False, ())


def test_the_advised_collector_comes_with_the_placement_and_can_be_taken_back(user, ask):
    start(user, variant(ONE_DOMINO_TO_TAX), deal=[CROWNED_MINE])
    ask()
    assert "with a collector on the 3-crown mine" in user.prompt
    assert mat(user).ghost.badge == "+3"
    user.key("Return")
    assert "M3*" in user.description("The kingdom")
    user.key("T", "Return")
    assert last_move(user).tax is None


def test_after_a_drop_it_says_which_half_to_tax(user, ask):
    start(user, variant(ONE_DOMINO_TO_TAX), deal=[CROWNED_MINE])
    click_to(user, ((1, 0), (2, 0)))
    ask()
    assert user.sees("Go on")
    assert "A collector belongs on the 3-crown mine. Expect to end on about 3." in user.prompt


def test_the_simpler_hint_is_named_and_promises_no_score(user, placing, ask):
    with slow_thinking():
        user.key("H")
    advice = game_list.advisor("kingdomino").advise(placing, "greedy", Budget())
    shared_worker().wanted.then(Answer(advice, True))
    assert user.prompt.startswith("Simpler hint")
    assert "Expect" not in user.prompt
    ask()
    assert user.prompt.startswith("Hint: ")


def test_a_kingdom_too_large_for_the_search_says_so(user, ask):
    start(user, short_variant("kingdom: {size: 8}"))
    ask()
    assert "cannot hold a kingdom over 7×7" in user.prompt


@pytest.mark.parametrize("track", [None, "draft"])
def test_the_tracker_has_hints(user, ask, track):
    start(user, "crown-of-thorns", deal_number=None, deal=IN_ORDER[20:28], track=track)
    best = ask()[0].best
    assert user.sees("Stop tracking")
    user.key("Ctrl+T")
    assert user.description("Large type").startswith("Hint: Take the")
    user.key("Return")
    assert last_move(user) == best


def test_the_key_does_nothing_in_a_finished_game(user, ask):
    user.begin(finished().record)
    assert ask() == []
    assert user.notice == ""
    assert user.game.record.assisted == ()


def test_hints_can_be_switched_off(user, placing):
    preferences.HINTS.set(False)
    user.key("H")
    assert ("hint" in user.prompt.lower(), shared_worker().busy) == (False, False)
