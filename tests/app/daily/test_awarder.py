"""Medals come from the worker, and no game waits for them."""

import random

import pytest

from kingdom_gui.app import preferences
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.late_medals import with_late_medals
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import short_variant
from tests.games.kingdomino.ui.player import make
from tests.helpers import played_out, record_of, timeline_of
from tests.ui.thinking import PATIENCE_TO_COMPILE, slow_thinking, wait_until


@pytest.fixture(autouse=True)
def medals_are_on(user):
    preferences.MEDALS.set(True)


def finish(user):
    """Before the expert has played the deal."""
    game = played_out(timeline_of(short_variant(), deal_number=3), random.Random(2))
    with slow_thinking():
        user.begin(game.before_move(len(game.played) - 1).record)
        make(user, game.played[-1].move)


def are_awaited(user):
    return "The expert is playing" in user.description("Medals")


def test_a_game_that_ends_first_gets_its_medal_on_screen_and_in_its_record(user):
    finish(user)
    assert are_awaited(user)
    wait_until(lambda: not are_awaited(user), PATIENCE_TO_COMPILE)
    medals = user.game.record.medals
    said = f"Bronze {medals.bronze}, silver {medals.silver}, gold {medals.gold}."
    assert user.description("Medals").startswith(said)
    assert "Expert" in user.text()


def test_a_game_that_is_left_before_its_medals_gets_them_later(user):
    finish(user)
    user.key("Ctrl+W")
    assert user.game.record.medals is None
    index = History(CATALOGUE).index
    wait_until(lambda: index.with_fact("medal"), PATIENCE_TO_COMPILE)
    record = user.game.record
    assert record.medals is None
    assert with_late_medals(record).medals.gold > 0


def test_other_work_goes_first_and_looking_at_a_deal_leaves_no_file(user):
    user.begin(record_of(short_variant(), deal_number=3))
    wait_until(lambda: shared_worker().busy)
    answers = []
    shared_worker().ask(dict, answers.append)
    wait_until(lambda: answers, PATIENCE_TO_COMPILE)
    assert are_awaited(user)
    wait_until(lambda: not are_awaited(user), PATIENCE_TO_COMPILE)
    assert user.file is None
