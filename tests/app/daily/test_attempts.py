"""Each day has one attempt that counts, however it is left and reached again."""

import random
from datetime import date, datetime, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from kingdom_gui.app.daily.card import DailyCard
from kingdom_gui.app.history import phrases
from kingdom_gui.core.progress import daily
from kingdom_gui.core.progress.daily_log import DailyLog
from kingdom_gui.core.progress.medal_scores import medals_for
from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.record_file import record_text
from kingdom_gui.core.system.spare_names import set_aside
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.widgets.layouts import column
from tests.games.kingdomino.ui.player import make
from tests.helpers import played_out, record_of

MONDAY = date(2099, 1, 12)


@pytest.fixture(autouse=True)
def it_is_monday(monkeypatch):
    morning = datetime(2099, 1, 12, 9).astimezone()
    monkeypatch.setattr(daily, "now", lambda: morning)
    monkeypatch.setattr("kingdom_gui.ui.page.session._now", lambda: morning)


def begin(user):
    user.key("Ctrl+D")
    user.key("1")
    return user.game.record


def finish(user, gold=10):
    """Opens the saved game again with its medals, one move from its end, and makes that move."""
    path, game = user.file, played_out(user.game, random.Random(2))
    keys = {"moves": game.record.moves[:-1], "medals": medals_for(gold)}
    path.write_text(record_text(game.record.model_copy(update=keys)), encoding="utf-8")
    user.window.open_files([path])
    make(user, game.played[-1].move)
    return game.summary.standings[0].score


def log():
    return DailyLog.read(History(CATALOGUE).index)


def show_card(user):
    page = Page(user.window)
    column(DailyCard(user.window, History(CATALOGUE)), on=page)
    user.window.show_page(page)


def test_the_card_plays_resumes_and_then_shows_the_result(user):
    show_card(user)
    assert "Crown of Thorns" in user.text()
    user.press_button("Play")
    assert "Your first attempt counts." in user.text()
    user.key("1")
    moves = user.game.record.moves
    show_card(user)
    user.press_button("Continue")
    assert user.saved_copy().record.moves == moves
    score = finish(user)
    show_card(user)
    assert f"Gold · {score} points" in user.text()
    user.press_button("See the result")
    assert "ahead of the expert!" in user.text()
    assert {"1 day in a row", "Dwindling Choices"} <= set(user.text().splitlines())


def test_restarting_or_typing_the_number_leads_back_to_the_first_attempt(user):
    first = begin(user)
    user.key("Ctrl+R")
    assert user.saved_copy().record == first
    user.key("Ctrl+W")
    user.begin(record_of("crown-of-thorns", deal_number=first.deal_number))
    assert user.saved_copy().record == first


def test_removing_the_game_gives_no_second_attempt(user):
    first = begin(user)
    user.key("Ctrl+W")
    set_aside(*saves.unfinished_games())
    user.key("Ctrl+D")
    assert user.saved_copy().record == first
    finish(user)
    path = user.file
    user.key("Ctrl+W")
    set_aside(path)
    user.key("Ctrl+D")
    assert user.sees("The result")


def test_a_damaged_attempt_does_not_cost_the_day(user):
    begin(user)
    user.key("Ctrl+W")
    saves.unfinished_games()[0].write_text("moves: [")
    user.key("Ctrl+D")
    again = user.saved_copy().record
    assert (again.daily, again.moves) == (MONDAY, ())


def test_a_finished_daily_stands_and_playing_it_again_is_practice(user):
    begin(user)
    finish(user, gold=200)
    counted = log().days[MONDAY].game.file
    saved = user.file.read_bytes()
    user.key("Ctrl+Z", "Ctrl+L", "Home")
    user.choose_row("Other moves", "the 4th")
    user.press_button(*(name for name in user.buttons() if name.startswith("Keep")))
    assert "A finished daily cannot be changed." in user.text()
    assert (user.file.read_bytes(), user.saved_copy().record.assisted) == (saved, ())
    user.key("Ctrl+R", "1")
    finish(user)
    assert (user.game.record.daily, log().days[MONDAY].game.file) == (None, counted)


def test_a_copy_from_elsewhere_does_not_count(user, write):
    begin(user)
    user.window.open_files([write("copy.yaml", user.file.read_bytes())])
    user.key("Return", "Return")
    finish(user)
    assert not log().days


def test_a_day_to_come_does_not_count_yet(user):
    user.begin(daily.Daily.of(MONDAY + timedelta(days=7)).record(CATALOGUE))
    assert user.saved_copy().record.daily is None


def test_the_copied_result_has_the_marks_and_nothing_of_the_deal(user):
    begin(user)
    user.key("Ctrl+Z")
    score = finish(user)
    user.press_button("Copy the result")
    assert QApplication.clipboard().text().splitlines() == [
        "Kingdom GUI daily, 12 Jan 2099",
        "Crown of Thorns",
        f"🥇 Gold · {score} points",
        f"{'🟨' * 10} {10 * score}% of gold",
        "With undo",
    ]


def test_the_calendar_catches_up_on_a_past_day_but_opens_none_to_come(user):
    user.choose("Calendar of dailies")
    user.press_button("Tuesday 13 January")
    assert not user.find("Play").isEnabled()
    user.key("Return", "Left", "Up")
    assert "Not played" in user.text()
    user.key("Return", "1")
    assert user.game.record.daily == date(2099, 1, 5)
    score = finish(user, gold=3)
    assert "Caught up later" in user.text()
    user.press_button("Calendar")
    assert user.find("Monday 5 January").accessibleDescription() == f"Gold · {score} points"
    user.key("PgUp")
    assert "December 2098" in user.text()


def test_the_history_names_the_medal_and_the_daily(user):
    begin(user)
    score = finish(user, gold=3)
    game = log().days[MONDAY].game
    assert (phrases.result(game), phrases.marks(game)) == (f"You: {score} · Gold", "daily")
