"""Medals come from the worker, and no game waits for them."""

import random

import pytest

from kingdom_gui.app import preferences
from kingdom_gui.core.storage.history.late_medals import with_late_medals
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import short_variant
from tests.helpers import played_out, record_of
from tests.ui.thinking import PATIENCE_TO_COMPILE, wait_until


@pytest.fixture
def session(user):
    preferences.MEDALS.set(True)
    user.window.start_game(record_of(short_variant(), deal_number=3))
    return user.page.session


def finish(session):
    session.play(*(step.move for step in played_out(session.timeline, random.Random(2)).played))


def saved_medals(path):
    return load_record(path, CATALOGUE)[0].medals


def test_a_game_that_ends_first_gets_its_medal_on_screen_and_in_its_record(user, session):
    finish(session)
    assert "The expert is playing" in user.find("Medals").accessibleDescription()
    wait_until(lambda: session.medals, PATIENCE_TO_COMPILE)
    assert f"gold {session.medals.gold}." in user.find("Medals").accessibleDescription()
    assert "Expert" in user.text()
    assert saved_medals(session.path) == session.medals


def test_a_game_that_is_left_before_its_medals_gets_them_later(user, session):
    finish(session)
    user.key("Ctrl+W")
    assert saved_medals(session.path) is None
    wait_until(lambda: session.history.index.with_fact("medal"), PATIENCE_TO_COMPILE)
    record, _ = load_record(session.path, CATALOGUE)
    assert record.medals is None
    assert with_late_medals(record).medals.gold > 0


def test_other_work_goes_first_and_looking_at_a_deal_leaves_no_file(user, session):
    wait_until(lambda: shared_worker().busy)
    answers = []
    shared_worker().ask(dict, answers.append)
    wait_until(lambda: answers, PATIENCE_TO_COMPILE)
    assert session.medals is None
    wait_until(lambda: session.medals, PATIENCE_TO_COMPILE)
    assert user.find("Medals").isVisible()
    assert not session.path.exists()
