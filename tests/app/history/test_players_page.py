"""The roster, used through the window."""

import pytest
from PySide6.QtWidgets import QApplication, QTableView

from kingdom_gui.core.storage.roster import load_roster
from tests.finished_games import filed, totals
from tests.ui.thinking import wait_for


@pytest.fixture
def players(user):
    for day, game in enumerate(
        [{"Ann": 40, "Bob": 30}, {"Ann": 9, "Bob": 9}, {"Annie": 5, "Bob": 6}]
    ):
        filed(totals(day, **game))
    user.choose("History")
    wait_for(user.page)
    user.press_button("Players and head to head")
    return user


def merge(user, other):
    user.press_button("Merge")
    user.select("The player who stays", other)
    user.press_button("Merge")


def test_two_names_are_merged_and_parted_again(players):
    assert players.rows("Players") == ["Bob", "Ann", "Annie", "You"]
    players.key("End", "Up")
    merge(players, "Ann")
    assert players.rows("Players") == ["Ann", "Bob", "You"]
    assert players.find("Against Bob").accessibleDescription() == "1 ahead, 1 level, 1 behind"
    players.key("Ctrl+Z")
    assert players.rows("Players") == ["Bob", "Ann", "Annie", "You"]
    players.key("Ctrl+Y")
    players.press_button("Make Annie a separate player again")
    assert players.rows("Players") == ["Bob", "Ann", "Annie", "You"]


def test_those_who_have_played_each_other_stay_two(players):
    merge(players, "Ann")
    assert "have played each other" in players.notice
    assert len(players.rows("Players")) == 4


def test_a_new_name_and_colour_reach_the_history_and_the_set_up(players):
    players.press_button("Rename")
    players.key("End")
    players.type(" <b>")
    players.key("Return")
    players.press_button("Pink")
    assert [(p.name, p.colour) for p in load_roster().players] == [("Bob <b>", "pink")]
    players.key("Esc")
    wait_for(players.page)
    assert players.find("Games", QTableView).model().index(0, 2).data() == "Bob <b>: 6 · Annie: 5"
    players.go_home()
    players.press_button("Track a real game")
    players.tab_to("Name of player 2")
    players.type("b")
    popup = QApplication.activePopupWidget()
    players.click((popup.viewport(), popup.visualRect(popup.model().index(0, 0))))
    players.press_button("Start the game")
    seats = players.saved_copy().record.seats
    assert [(s.name, s.colour) for s in seats] == [("You", None), ("Bob <b>", "pink")]
