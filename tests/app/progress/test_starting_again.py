"""A deal that is begun again halfway is no first try."""

from datetime import timedelta

from kingdom_gui.app.daily.starting import open_daily
from kingdom_gui.core.progress import daily
from kingdom_gui.games.kingdomino.ui.ladder import starting
from tests.games.kingdomino.ui.player import start

YOU_BEGIN = 1


def make_a_move(user):
    """Under the variant of any day."""
    user.key("Return", "Return", "Return")


def test_a_deal_begun_again_is_marked_once_a_move_was_made(user):
    start(user, "crown-of-thorns")
    user.key("Ctrl+R")
    assert user.saved_copy().record.assisted == ()
    user.key("1")
    user.key("Ctrl+R")
    again = user.saved_copy().record
    assert (again.moves, again.assisted) == ((), ("undo",))
    user.key("Ctrl+N")
    assert user.saved_copy().record.assisted == ()


def test_a_hint_is_not_washed_off(user):
    start(user, "crown-of-thorns", assisted=["hint"])
    user.key("Ctrl+R")
    assert user.saved_copy().record.assisted == ("hint",)


def test_todays_daily_is_offered_once(user):
    user.key("Ctrl+D")
    make_a_move(user)
    user.key("Ctrl+W")
    assert "Your last game" not in user.text()
    user.press_button("Continue")
    assert "the daily of" in user.title


def test_continue_names_an_earlier_daily_and_the_rival(user, monkeypatch):
    monkeypatch.setattr(starting, "new_deal_number", lambda: YOU_BEGIN)
    open_daily(user.window, daily.today() - timedelta(days=1))
    make_a_move(user)
    user.key("Ctrl+W")
    assert "The daily of " in user.text()
    user.press_button("Play the computer")
    assert user.title.endswith("against Pip")
    make_a_move(user)
    user.key("Ctrl+W")
    assert "against Pip" in user.text()
