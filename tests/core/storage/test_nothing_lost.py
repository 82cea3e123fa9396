"""What is saved loads the same, whatever else goes on in the folder."""

import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.storage.record_file import read_record, record_text
from kingdom_gui.core.storage.saves import SaveSlot, history_folder
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.system import files
from kingdom_gui.game_list import CATALOGUE
from tests.helpers import timeline_of

_AWKWARD = [*" :-#'\"\\{[,~\t\n\r\0\xa0\x85\u2028\ufeffa0", "```", "<<", "null", "word " * 30]
TEXT = st.text() | st.lists(st.sampled_from(_AWKWARD), max_size=8).map("".join)


@settings(max_examples=300)
@given(TEXT)
@example("Team:\xa0Ann")
@example("<<")
def test_any_text_loads_as_it_was_saved(text):
    data = {"one": text, "list": [text, text], "map": {text: text}, "deep": [{"name": text}]}
    for one_to_a_line in (False, True):
        assert parse_yaml(dump_yaml(data, one_to_a_line=one_to_a_line)) == data


@given(TEXT.map(lambda text: f"A{text[:60]}z"))
@example("Team:\xa0Ann")
def test_any_name_loads_as_it_was_saved(name):
    record = timeline_of("classic", seats=[Seat(name=name), "B"]).record
    loaded, _ = read_record(parse_yaml(record_text(record)), Path("game.yaml"), CATALOGUE)
    assert loaded.seats[0].name == name


def test_a_no_break_space_is_layout_only_where_it_follows_a_key():
    assert parse_yaml("name: Team:\xa0Ann") == {"name": "Team:\xa0Ann"}
    assert parse_yaml("name:\xa0Ann") == {"name": "Ann"}


@pytest.mark.parametrize("value", [r'"\ud800"', r'"a\u0000"', r'[["\udfff"]]', "[NaN]", "[1e400]"])
def test_a_damaged_setting_reads_as_the_default_and_spares_the_rest(value, write):
    write("home/settings.json", f'{{"odd": {value}, "theme": "dark"}}')
    assert (Setting("odd", "").get(), Setting("odd", []).get()) == ("", [])
    assert Setting("theme", "").get() == "dark"


def test_a_save_waits_for_a_program_that_holds_the_file(monkeypatch):
    slot, replace, held = SaveSlot(), os.replace, [False, True, False, True, True]

    def scanned(source, target):
        if held.pop():
            raise PermissionError
        replace(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    slot.write("the end", finished=True)
    assert [path.read_text() for path in history_folder().iterdir()] == ["the end"]


def test_a_file_that_stays_held_is_left_as_it_was(write, monkeypatch):
    def held(source, target):
        raise PermissionError

    path = write("folder/game.yaml", "old")
    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(files, "_RETRY_SECONDS", (0, 0))
    with pytest.raises(PermissionError):
        files.write_atomically(path, "new")
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


def test_finishing_never_writes_over_another_game(write):
    write("home/history/a.yaml", "theirs")
    SaveSlot(write("home/games/a.yaml", "begun")).write("ours", finished=True)
    assert {path.read_text() for path in history_folder().iterdir()} == {"theirs", "ours"}


def test_a_lock_file_is_deleted_only_once_it_is_free(monkeypatch):
    slot, was_held = SaveSlot(), []
    slot.claim()

    def note(path):
        try:
            with FileLock(path, timeout=0):
                was_held.append(False)
        except TimeoutError:
            was_held.append(True)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", lambda path: note(path))
        slot.release()
    assert was_held == [False]
