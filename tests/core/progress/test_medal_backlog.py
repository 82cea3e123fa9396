"""Finished games get their medals later, and lose nothing by it."""

import shutil
from pathlib import Path

import pytest

from kingdom_gui.core.progress.medal_backlog import Backlog
from kingdom_gui.core.progress.medal_scores import medals_for
from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.game_list import CATALOGUE

RELEASED = Path(__file__).parents[2] / "released" / "format-1" / "history"


@pytest.fixture
def path():
    saves.history_folder().mkdir(parents=True)
    shutil.copy(RELEASED / "le-havre.yaml", saves.history_folder())
    return Path(shutil.copy2(RELEASED / "arboretum.yaml", saves.history_folder()))


@pytest.fixture
def history(path):
    made = History(CATALOGUE)
    made.catch_up()
    return made


def test_a_game_of_the_first_release_gains_medals_and_its_file_stays_as_it_is(path, history):
    text, written = path.read_text("utf-8"), path.stat().st_mtime_ns
    backlog = Backlog(history)
    assert backlog.next_game(but_not=path.name) is None
    assert backlog.next_game().game == "arboretum"
    backlog.settle(medals_for(50, ("draw deck",)))
    assert backlog.next_game() is None
    assert path.read_text("utf-8") == text
    assert path.stat().st_mtime_ns == written
    (entry,) = history.index.with_fact("gold")
    assert entry.facts["gold"] == history.timeline(entry).record.medals.gold == 50


def test_a_copy_of_the_folder_has_the_same_medals(history, home, tmp_path, monkeypatch):
    backlog = Backlog(history)
    backlog.next_game()
    backlog.settle(medals_for(50))
    shutil.copytree(home / "history", tmp_path / "other" / "history")
    monkeypatch.setenv("KINGDOM_GUI_HOME", str(tmp_path / "other"))
    copy = History(CATALOGUE)
    copy.catch_up()
    assert [entry.facts["gold"] for entry in copy.index.with_fact("gold")] == [50]


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.write_text("# mine\n")])
def test_a_file_that_has_changed_meanwhile_is_left_alone(path, history, change):
    backlog = Backlog(history)
    backlog.next_game()
    change(path)
    backlog.settle(medals_for(50))
    assert not path.exists() or path.read_text() == "# mine\n"
