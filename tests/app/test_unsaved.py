"""Work that cannot be written: the sign, the retries and quitting."""

import errno
import os
import random
import shutil
from datetime import datetime

import pytest

from kingdom_gui.core.progress import daily
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import history_folder, unfinished_games
from kingdom_gui.game_list import CATALOGUE
from tests.games.kingdomino.ui.editor.editing import shown
from tests.games.kingdomino.ui.player import make
from tests.helpers import played_out, timeline_of
from tests.ui.thinking import wait_until

A_MONDAY = datetime(2099, 1, 12, 9).astimezone()
SHEET = """\
format: 1
game: kingdomino
ruleset: classic
track: score
finished: 2026-11-30T20:00:00+00:00
seats: [Ann, Bob]
moves:
  - kingdom 1 C W1 F0
  - kingdom 2 C W0 W0
"""


class Disk:
    is_full = False

    def fsync(self, _):
        if self.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def disk(monkeypatch):
    made = Disk()
    monkeypatch.setattr(os, "fsync", made.fsync)
    return made


class Played:
    """A game on show, and the moves that have been made in it."""

    def __init__(self, user):
        opening = timeline_of("crown-of-thorns", deal_number=7)
        self._user, self.moves = user, ()
        self._steps = iter(played_out(opening, random.Random(1), 3).played)
        user.begin(opening.record)

    def move(self):
        make(self._user, move := next(self._steps).move)
        self.moves += (str(move),)


@pytest.fixture
def played(disk, user):
    made = Played(user)
    made.move()
    return made


def saved(path=None):
    (path,) = [path] if path else unfinished_games()
    return load_record(path, CATALOGUE)[0]


def test_the_sign_stays_each_time_that_the_disk_fills(user, disk, played):
    for _ in range(2):
        disk.is_full = True
        played.move()
        assert "no space left on device" in user.text()
        user.press_button("Dismiss")
        sign = user.find("Not saved")
        disk.is_full = False
        user.press_button("Not saved")
        user.press_button("Try again")
        assert not sign.isVisible()
        assert saved().moves == played.moves


def test_saving_is_retried_after_the_page_is_left(user, disk, played):
    disk.is_full = True
    played.move()
    user.go_home()
    sign = user.find("Not saved")
    disk.is_full = False
    wait_until(sign.isHidden)
    assert saved().moves == played.moves


def test_an_unsaved_game_is_continued_with_all_its_moves(user, disk, played):
    disk.is_full = True
    played.move()
    kingdom = user.description("The kingdom")
    user.go_home()
    user.window.open_files(unfinished_games())
    assert user.description("The kingdom") == kingdom != "C"
    disk.is_full = False
    assert user.window.close()
    assert saved().moves == played.moves


def test_quitting_offers_to_save_elsewhere(user, disk, played, choose_file, tmp_path):
    disk.is_full = True
    played.move()
    user.key("Ctrl+Q")
    user.press_button("Cancel")
    assert (user.title, user.sees("The kingdom")) == ("Crown of Thorns · deal 7", True)
    user.key("Ctrl+Q")
    disk.is_full = False
    choose_file(tmp_path / "copy.yaml")
    user.press_button("Save elsewhere…")
    assert not user.window.isVisible()
    assert saved(tmp_path / "copy.yaml").moves == played.moves


def test_a_sheet_that_was_saved_elsewhere_opens_again(user, disk, choose_file, tmp_path):
    user.press_button("Score a finished game")
    disk.is_full = True
    user.type("cw1")
    user.key("Ctrl+Q")
    disk.is_full = False
    choose_file(copy := tmp_path / "copy.yaml")
    user.press_button("Save elsewhere…")
    user.window.show()
    assert user.window.open_files([copy])
    assert [shown(user, 0), shown(user, 1)] == ["C W1", "."]


def test_a_copy_of_the_players_is_told_where_it_belongs(user, write):
    user.window.open_files([write("copy.yaml", "players: [{name: Ann}]")])
    assert "copy it to" in user.text()


def test_quitting_without_saving_is_a_choice(user, disk, played):
    disk.is_full = True
    played.move()
    user.key("Ctrl+Q")
    assert user.window.isVisible()
    user.press_button("Quit without saving")
    assert not user.window.isVisible()


@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no folder that holds a lock")
@pytest.mark.parametrize("leave", ["Quit", "Start page"])
def test_a_game_outlives_the_deleting_of_the_programs_folder(user, played, home, leave):
    shutil.rmtree(home)
    user.choose(leave)
    assert saved().moves == played.moves


@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no folder that holds a lock")
def test_so_does_a_game_that_was_continued_but_not_yet_played_on(user, played, home):
    user.go_home()
    user.window.open_files(unfinished_games())
    shutil.rmtree(home)
    user.choose("Quit")
    assert saved().moves == played.moves


@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no folder that holds a lock")
def test_so_does_a_sheet_that_was_opened_but_not_yet_changed(user, home):
    user.press_button("Score a finished game")
    user.type("cw1")
    user.go_home()
    user.press_button("Score a finished game")
    shutil.rmtree(home)
    user.choose("Quit")
    (sheet,) = home.glob("sheets/scores/*.yaml")
    assert "C W1" in " ".join(sheet.read_text().split())


def test_a_daily_that_was_never_written_is_still_the_one_attempt(user, disk, monkeypatch):
    monkeypatch.setattr(daily, "now", lambda: A_MONDAY)
    disk.is_full = True
    user.key("Ctrl+D", "1", "Return", "Return")
    kingdom = user.description("The kingdom")
    user.go_home()
    user.press_button("Play")
    assert user.description("The kingdom") == kingdom != "C"
    disk.is_full = False
    user.press_button("Not saved")
    user.press_button("Try again")
    assert saved().daily is not None


@pytest.mark.parametrize("stamp", ["finished", "started"])
@pytest.mark.parametrize("reopened", [False, True])
def test_undo_and_redo_keep_a_finished_games_date(user, write, stamp, reopened):
    path = write(history_folder() / "20261130-200000-eeeeee.yaml", SHEET.replace("finished", stamp))
    user.window.open_files([path])
    user.press_button("Undo")
    if reopened:
        user.go_home()
        user.window.open_files(unfinished_games())
    user.press_button("Save to history" if reopened else "Redo")
    assert saved(path).finished.isoformat() == "2026-11-30T20:00:00+00:00"
