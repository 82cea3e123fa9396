"""Work that cannot be written: the sign, the retries and quitting."""

import errno
import os
import shutil

import pytest

from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import history_folder, unfinished_games
from kingdom_gui.game_list import CATALOGUE
from tests.helpers import record_of
from tests.ui.thinking import wait_until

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


@pytest.fixture
def session(disk, user):
    user.window.start_game(record_of("crown-of-thorns", deal_number=7))
    move(user.window.session)
    return user.window.session


def move(session):
    assert session.play(session.timeline.game.legal_moves(session.state)[0])


def saved(path=None):
    (path,) = [path] if path else unfinished_games()
    return load_record(path, CATALOGUE)[0]


def test_the_sign_stays_each_time_that_the_disk_fills(user, disk, session):
    for _ in range(2):
        disk.is_full = True
        move(session)
        assert "no space left on device" in user.text()
        user.press_button("Dismiss")
        sign = user.find("Not saved")
        disk.is_full = False
        user.press_button("Not saved")
        user.press_button("Try again")
        assert not sign.isVisible()
        assert saved().moves == session.record.moves


def test_saving_is_retried_after_the_page_is_left(user, disk, session):
    disk.is_full = True
    move(session)
    user.go_home()
    sign = user.find("Not saved")
    disk.is_full = False
    wait_until(sign.isHidden)
    assert saved().moves == session.record.moves


def test_an_unsaved_game_is_continued_with_all_its_moves(user, disk, session):
    disk.is_full = True
    move(session)
    user.go_home()
    user.window.open_files(unfinished_games())
    assert user.window.session.record.moves == session.record.moves
    disk.is_full = False
    assert user.window.close()
    assert saved().moves == session.record.moves


def test_quitting_offers_to_save_elsewhere(user, disk, session, choose_file, tmp_path):
    disk.is_full = True
    move(session)
    user.key("Ctrl+Q")
    user.press_button("Cancel")
    assert user.window.session is session
    user.key("Ctrl+Q")
    disk.is_full = False
    choose_file(tmp_path / "copy.yaml")
    user.press_button("Save elsewhere…")
    assert not user.window.isVisible()
    assert saved(tmp_path / "copy.yaml").moves == session.record.moves


def test_a_sheet_that_was_saved_elsewhere_opens_again(user, disk, choose_file, tmp_path):
    user.press_button("Score a finished game")
    disk.is_full = True
    user.type("cw1")
    sheet = user.page.sheet
    user.key("Ctrl+Q")
    disk.is_full = False
    choose_file(copy := tmp_path / "copy.yaml")
    user.press_button("Save elsewhere…")
    assert user.window.open_files([copy])
    assert [each.kingdom.cells for each in user.page.sheet.entries] == [
        each.kingdom.cells for each in sheet.entries
    ]


def test_a_copy_of_the_players_is_told_where_it_belongs(user, write):
    user.window.open_files([write("copy.yaml", "players: [{name: Ann}]")])
    assert "copy it to" in user.text()


def test_quitting_without_saving_is_a_choice(user, disk, session):
    disk.is_full = True
    move(session)
    user.key("Ctrl+Q")
    assert user.window.isVisible()
    user.press_button("Quit without saving")
    assert not user.window.isVisible()


@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no folder that holds a lock")
@pytest.mark.parametrize("leave", ["Quit", "Start page"])
def test_a_game_outlives_the_deleting_of_the_programs_folder(user, session, home, leave):
    shutil.rmtree(home)
    user.choose(leave)
    assert saved().moves == session.record.moves


@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no folder that holds a lock")
def test_so_does_a_game_that_was_continued_but_not_yet_played_on(user, session, home):
    user.go_home()
    user.window.open_files(unfinished_games())
    shutil.rmtree(home)
    user.choose("Quit")
    assert saved().moves == session.record.moves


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


def test_a_daily_that_was_never_written_is_still_the_one_attempt(user, disk):
    disk.is_full = True
    user.press_button("Play")
    first = user.window.session
    move(first)
    user.go_home()
    user.press_button("Play")
    assert user.window.session.record.moves == first.record.moves
    disk.is_full = False
    assert user.window.saver.retry()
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
    user.window.session.redo()
    assert saved(path).finished.isoformat() == "2026-11-30T20:00:00+00:00"
