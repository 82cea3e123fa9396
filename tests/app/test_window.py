import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from kingdom_gui.app import crash_log, preferences
from kingdom_gui.app.window import Window
from kingdom_gui.core.storage.saves import unfinished_games
from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage
from kingdom_gui.ui.look import theme
from tests.games.kingdomino.ui.player import start
from tests.ui.driver import Driver, new_window

RECORD = "format: 1\ngame: kingdomino\nruleset: islands\ndeal_number: 4\n"


@pytest.fixture
def restart(window):
    """Closes the window and gives the driver of a new one."""
    opened = []

    def again():
        (opened[-1] if opened else window).close()
        opened.append(new_window())
        return Driver(opened[-1])

    yield again
    for each in opened:
        each.close()


def test_continue_undo_and_redo_after_a_restart(user, restart):
    start(user, "crown-of-thorns")
    user.key("1", "Return", "Return", "1")
    whole = user.game.record.moves
    user.key("Ctrl+Z")
    user = restart()
    user.press_button("Continue")
    user.press_button("Redo")
    assert user.game.record.moves == whole
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert user.game.record.moves == ()
    assert len(unfinished_games()) == 1


def test_a_new_game_keeps_the_old_one(user):
    start(user, "dwindling-choices")
    user.key("1", "Ctrl+N", "2", "Ctrl+W")
    user.press_button("Other saved games")
    user.key("Down", "Return")
    assert (len(unfinished_games()), user.title) == (2, "Dwindling Choices · deal 1")


def test_save_as_and_open(user, choose_file, tmp_path):
    start(user, "crown-of-thorns")
    choose_file(tmp_path / "mine")
    user.key("1", "Ctrl+S", "Ctrl+W")
    choose_file(tmp_path / "mine.yaml")
    user.key("Ctrl+O")
    assert len(user.saved_copy().record.moves) == 1


def test_a_dropped_record_opens(user, write):
    user.drop_file(write("g.yaml", RECORD))
    assert user.title == "Islands · deal 4"


def test_a_broken_save_or_ruleset_is_named_left_alone_and_hides_nothing_else(user, write):
    write("home/games/good.yaml", RECORD)
    save = write("home/games/newest.yaml", RECORD + "moves: [fly]")
    write("home/rulesets/bad.yaml", "id: bad\nextends: classic\nkingdm: {}")
    write(
        "home/rulesets/tiny.yaml", "id: tiny\nname: <b>Tiny\nextends: islands\nkingdom: {size: 3}"
    )
    user.go_home()
    assert "bad.yaml, line 3: kingdm: unknown key" in user.notice
    assert "newest.yaml, line 5: move 1" in user.notice
    assert save.read_text() == RECORD + "moves: [fly]"
    user.find("Continue")
    user.press_button("<b>Tiny")
    assert user.saved_copy().state.frame.size == 3


def test_a_folder_that_cannot_be_written_is_said_once_and_play_goes_on(user, write, monkeypatch):
    monkeypatch.setenv("KINGDOM_GUI_HOME", str(write("blocked", "") / "home"))
    start(user, "crown-of-thorns")
    user.key("1")
    assert "Nothing can be saved" in user.notice
    user.press_button("Dismiss")
    user.key("Return", "Return")
    assert user.notice == ""
    assert len(user.saved_copy().record.moves) == 2


def test_an_unexpected_error_leaves_the_game_saved_and_names_the_log(user, home, monkeypatch):
    start(user, "crown-of-thorns")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash_log.install(user.window.warn)
    monkeypatch.setattr(PlayPage, "show_scene", lambda _: 1 / 0)
    user.key("1")
    assert str(home / "errors.log") in user.notice
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert "pick" in unfinished_games()[0].read_text()


def test_set_up_offers_options_and_deals_and_remembers(user):
    user.press_button("Set up Crown of Thorns")
    user.press_button("Harmony: +5 for no discard")
    assert "Harmony: +5 if you discard nothing." in user.text()
    user.press_button("By number")
    number = user.find("Deal number").text()
    user.press_button("Start the game")
    assert user.title == f"Crown of Thorns · deal {number}"
    user.key("Ctrl+W")
    user.press_button("Crown of Thorns")
    assert user.saved_copy().record.options == ("harmony",)


def test_a_card_offers_its_other_rulesets_and_a_deal_by_number(user):
    user.press_button("Set up Princess Dorothy")
    user.tab_to("Variant", QComboBox)
    user.key("Down")
    user.press_button("4")
    user.press_button("By number")
    user.click(user.find("Deal number", QLineEdit))
    user.key("Ctrl+A")
    user.type("4x2")
    user.key("Return")
    record = user.saved_copy().record
    assert (record.ruleset.id, record.deal_number) == ("cunning-dorothy", 42)
    assert [seat.player for seat in record.seats] == ["human"] * 3 + ["dorothy"]


def test_the_rules_and_the_keys_are_one_key_away(user):
    start(user, "islands")
    user.key("F1")
    assert "You have 4 tax collectors" in user.text()
    user.key("Escape", "?")
    assert "Put a tax collector on one half" in user.text()
    user.key("Escape")


def test_settings_and_the_windows_size_are_remembered(user):
    user.choose("Settings…")
    user.press_button("Dark")
    user.press_button("Offer hints")
    user.press_button("Done")
    assert (theme.current().is_dark, preferences.THEME.get()) == (True, "dark")
    assert not preferences.HINTS.get()
    user.window.close()
    assert Window().height() == 720


def test_the_kingdom_is_copied_as_text(user):
    start(user, "islands", deal=[19], moves=["place 19 1,0 2,0"])
    user.key("Ctrl+C")
    assert QApplication.clipboard().text() == "C  W1 F0\n"


@pytest.mark.parametrize("room", [QSize(1280, 720), QSize(960, 540)])
def test_the_window_and_its_title_bar_fit_a_small_screen(window, room):
    window.fit_screen(room)
    assert window.isMaximized()
    window.showNormal()
    assert window.minimumHeight() < room.height()
    assert window.minimumWidth() <= room.width()


def test_the_window_keeps_its_size_on_a_large_screen(window):
    window.fit_screen(QSize(1920, 1080))
    assert (window.isMaximized(), window.size()) == (False, QSize(1280, 720))


def test_tab_arrives_on_the_chosen_segment(user):
    preferences.THEME.set("dark")
    user.choose("Settings…")
    user.key("Tab", "Left")
    assert preferences.THEME.get() == "light"
    user.key("Escape")


def test_enter_starts_the_game_after_a_choice(user):
    user.press_button("Set up Islands")
    user.press_button("By number")
    user.key("Return")
    assert user.title.startswith("Islands · deal")


@pytest.mark.parametrize(
    "name", ["Calendar of dailies", "Campaign", "History", "Players", "Rivals"]
)
def test_escape_leaves_a_page_that_is_only_visited(user, name):
    user.choose(name)
    assert user.title
    user.key("Esc")
    assert not user.title
