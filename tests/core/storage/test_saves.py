import subprocess
import sys
import time

import pytest

from kingdom_gui.core.storage.record_file import load_record, record_text
from kingdom_gui.core.storage.saves import SaveSlot, history_folder, unfinished_games
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.system.files import safe_name
from kingdom_gui.game_list import CATALOGUE
from tests.helpers import record_of

PLAYER = """
import random
from kingdom_gui.core.storage.record_file import RecordWriter
from kingdom_gui.core.storage.saves import SaveSlot
from tests.helpers import timeline_of

slot, writer, rng = SaveSlot(), RecordWriter(), random.Random(1)
timeline = timeline_of("mighty-duel", seats=["A", "B"], options=["dynasty"], deal_number=1)
while not timeline.is_over:
    timeline = timeline.then(rng.choice(timeline.game.legal_moves(timeline.state)))
    slot.write(writer.text(timeline.record), finished=False)
    print(len(timeline.record.moves), flush=True)
"""
# Dies with half of the sixth save written.
HALF_WRITTEN = """
import os
real, calls = os.fsync, []
def fsync(file):
    calls.append(file)
    if len(calls) == 6:
        os.ftruncate(file, 100)
        os._exit(9)
    real(file)
os.fsync = fsync
"""


def saved_moves():
    (path,) = unfinished_games()
    return len(load_record(path, CATALOGUE)[0].moves)


def test_dying_in_mid_save_loses_only_that_move():
    done = subprocess.run([sys.executable, "-c", HALF_WRITTEN + PLAYER], capture_output=True)
    assert (done.returncode, saved_moves()) == (9, 5)


def test_a_killed_program_leaves_its_last_move_and_no_lock():
    with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE) as player:
        player.stdout.readline()
        time.sleep(0.02)
        player.kill()
        reported = int((b"1 " + player.stdout.read()).split()[-1])
    assert saved_moves() in (reported, reported + 1)
    slot = SaveSlot(unfinished_games()[0])
    slot.claim()
    assert slot.path == unfinished_games()[0]


def test_a_second_copy_forks_an_open_game():
    first = SaveSlot()
    first.write("first", finished=False)
    second = SaveSlot(first.path)
    second.write("second", finished=False)
    assert sorted(path.read_text() for path in unfinished_games()) == ["first", "second"]


def test_a_copy_that_read_an_older_file_forks_even_after_the_other_has_quit():
    first = SaveSlot()
    first.write("old", finished=False)
    second = SaveSlot(first.path)
    first.write("newer", finished=False)
    first.release()
    second.write("stale", finished=False)
    assert first.path.read_text() == "newer"


def test_a_finished_game_moves_to_the_history_and_back():
    slot = SaveSlot()
    slot.write("over", finished=True)
    assert (unfinished_games(), list(history_folder().iterdir())) == ([], [slot.path])
    slot.write("undone", finished=False)
    assert (unfinished_games(), list(history_folder().iterdir())) == ([slot.path], [])


def test_a_file_from_elsewhere_is_never_written_to(write):
    theirs = write("theirs.yaml", "as it was")
    SaveSlot(theirs).write("played on", finished=False)
    assert (theirs.read_text(), len(unfinished_games())) == ("as it was", 1)


def test_a_save_outlives_its_variants_file(write):
    variant = write("v.yaml", "id: v\nextends: crown-of-thorns\nkingdom: {size: 3}")
    record = record_of(CATALOGUE.load(str(variant)), seats=["No"], deal_number=7)
    save = write("save.yaml", record_text(record))
    variant.unlink()
    assert load_record(save, CATALOGUE)[0] == record
    assert "extends" not in save.read_text()


@pytest.mark.parametrize("stored", ["{broken", "[1]", '{"count": "many"}'])
def test_a_broken_setting_reads_as_its_default(stored, write):
    write("home/settings.json", stored)
    assert Setting("count", 3).get() == 3


def test_a_setting_that_cannot_be_stored_holds_until_the_end(write):
    write("home", "a file where the folder should be")
    Setting("count", 3).set(4)
    assert Setting("count", 3).get() == 4


@pytest.mark.parametrize("text", ["../../x", "a/b\\c:d", "CON", "", "<b>Zoë</b>" * 40])
def test_a_users_text_makes_a_plain_file_name(text):
    name = safe_name(text)
    assert 0 < len(name) <= 60
    assert not set(name) & set('\\/:.<>"')
    assert name != "CON"


def test_saves_begun_in_one_second_are_named_in_their_order():
    names = []
    for _ in range(8):
        names.append(SaveSlot().name)
        time.sleep(0.02)  # longer than a tick of the clock on Windows
    assert names == sorted(names)
