"""A folder that the window of 0.1.0 made opens whole, and its games count on the later pages.

Never change its files to make a test pass.
"""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton

from kingdom_gui.app import preferences
from kingdom_gui.core.progress import daily
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.widgets.line_chart import LineChart
from tests.helpers import run
from tests.ui.thinking import PATIENCE_TO_COMPILE, compile_search, wait_until

FOLDER = Path(__file__).parent / "0.1.0"


@pytest.fixture(autouse=True)
def _old_home(home, monkeypatch):
    shutil.copytree(FOLDER, home)
    monkeypatch.setattr(daily, "now", lambda: datetime(2026, 12, 30, 23, 59, tzinfo=UTC))
    yield
    for file in FOLDER.glob("history/*.yaml"):
        assert (home / "history" / file.name).read_bytes() == file.read_bytes()


def test_its_games_are_listed_and_the_unfinished_one_goes_on(user):
    scores = [[seat["score"] for seat in game["seats"]] for game in run("history", "--json").lines]
    assert sorted(scores) == [[4, 5], [26, 17], [100]]
    user.press_button("Continue")
    assert (user.page.title().split()[0], len(user.window.session.record.moves)) == ("Islands", 5)


def test_its_win_against_the_computer_is_rated(user):
    user.window.run(Command.RIVALS)
    wait_until(lambda: not user.page.busy)
    before, after = user.find("Your rating", LineChart).chart.series[0].values
    assert after > before


def test_its_deal_of_the_day_is_in_the_calendar(user):
    user.window.run(Command.CALENDAR)
    wait_until(lambda: not user.page.busy)
    day = user.find("Wednesday 30 December", QAbstractButton)
    assert "100 points" in day.accessibleDescription()


def test_its_solo_game_earns_achievements_and_is_charted(user):
    def is_charted(name):
        charts = user.page.findChildren(LineChart)
        return any(each.isVisible() and each.accessibleName() == name for each in charts)

    compile_search()
    preferences.MEDALS.set(True)
    user.window.go_home()
    user.window.run(Command.PROGRESS)
    for chart in ("Points lost", "Score against gold"):
        wait_until(lambda name=chart: is_charted(name), PATIENCE_TO_COMPILE)
    for achievement in ("No gaps", "By the plan", "Seventy"):
        assert "Earned" in user.find(achievement).accessibleDescription()
