"""A deal that is begun again halfway is no first try."""

import random
from datetime import timedelta

from kingdom_gui.app.daily.starting import open_daily
from kingdom_gui.core.progress import daily
from tests.games.kingdomino.ui.player import start, take_turn_by_mouse


def test_a_deal_begun_again_is_marked_once_a_move_was_made(user):
    start(user, "crown-of-thorns")
    user.key("Ctrl+R")
    assert user.page.session.record.assisted == ()
    take_turn_by_mouse(user, random.Random(1))
    user.key("Ctrl+R")
    assert user.page.session.record.moves == ()
    assert user.page.session.record.assisted == ("undo",)
    user.key("Ctrl+N")
    assert user.page.session.record.assisted == ()


def test_a_hint_is_not_washed_off(user):
    start(user, "crown-of-thorns").session.mark_assisted("hint")
    user.key("Ctrl+R")
    assert user.page.session.record.assisted == ("hint",)


def test_todays_daily_is_offered_once(user):
    user.key("Ctrl+D")
    user.page.session.save()
    user.key("Ctrl+W")
    assert "Your last game" not in user.text()
    user.press_button("Continue")
    assert "the daily of" in user.title


def test_continue_names_an_earlier_daily_and_the_rival(user):
    open_daily(user.window, daily.today() - timedelta(days=1))
    user.page.session.save()
    user.key("Ctrl+W")
    assert "The daily of " in user.text()
    user.press_button("Play the computer")
    assert user.title.endswith("against Pip")
    user.page.session.save()
    user.key("Ctrl+W")
    assert "against Pip" in user.text()
