"""A user's folder as format 1 wrote it. Every later version must open all of it, whole.

Never change these files to make a test pass: add a migration, and a new folder for a new format.
"""

import json
import shutil
from pathlib import Path

import pytest

from kingdom_gui import api, games
from kingdom_gui.arboretum.editing import last_edited
from kingdom_gui.core.history.entries import EVERYTHING
from kingdom_gui.core.history.history import History
from kingdom_gui.core.match import Match
from kingdom_gui.core.record_file import load_record
from kingdom_gui.kingdomino.kingdom_text import kingdom_rows
from kingdom_gui.kingdomino.sheet.autosave import load_sheet
from kingdom_gui.risk_europe.board import Board
from kingdom_gui.risk_europe.my_box import box_rules
from kingdom_gui.ui import preferences
from kingdom_gui.ui.kingdomino.choices import last_record
from tests.ui.driver import new_window

HERE = Path(__file__).parent
RECORDS = json.loads((HERE / "format-1.json").read_text())


@pytest.fixture(autouse=True)
def _old_home(home):
    shutil.copytree(HERE / "format-1", home)


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_replays_to_the_same_result_and_opens_in_the_window(name, home, qapp):
    replayed = api.replay(home / name)
    assert RECORDS[name] == {
        "over": replayed["over"],
        "to_move": replayed["to_move"],
        "scores": [seat["score"] for seat in replayed["seats"]],
        "legal_moves": len(replayed["legal_moves"]),
    }
    window = new_window(home=False)
    opened = window.open_files([home / name])
    window.grab()
    window.close()
    assert opened


def test_undone_moves_can_still_be_redone(home):
    record, _ = load_record(home / "games/kingdomino-undone.yaml", games.CATALOGUE)
    match = Match(games.game(record.game), record)
    match.redo()
    match.redo()
    assert len(match.record.moves) == 14


def test_the_history_is_rebuilt_from_its_records():
    history = History(games.CATALOGUE)
    history.catch_up()
    finished = [name for name in RECORDS if name.startswith("history/")]
    assert len(history.index.entries(EVERYTHING)) == len(finished)


def test_the_users_rulesets_load():
    listing = games.CATALOGUE.listing()
    own = {entry.ruleset.id: entry.ruleset for entry in listing.entries if not entry.shipped}
    assert (listing.problems, list(own)) == ([], ["desert", "exported", "risk-europe-my-box"])
    assert own["desert"].tiles.box[2].a == ("desert", 2)
    assert own["exported"].automa.pick[0] == "points"
    assert Board(box_rules(games.CATALOGUE).map)["Rome"].tax == 5


@pytest.mark.parametrize(
    ("shelf", "rows"), [("kingdoms", ["W0 W1 F0", "W0 C F1"]), ("scores", ["C M2 M2"])]
)
def test_the_editors_sheets_load(shelf, rows, home):
    sheet = load_sheet(home / "sheets" / shelf / "sheet.yaml")
    assert kingdom_rows(sheet.entries[0].kingdom, sheet.rules.tiles) == rows


def test_texts_and_settings_read(home):
    assert api.score((home / "kingdom.txt").read_text(), "islands")["score"] == 5
    layout = last_edited()
    assert (len(layout.grove), len(layout.hand), len(layout.q_hand)) == (3, 8, 3)
    assert preferences.THEME.get() == "dark"
    assert last_record("islands", games.CATALOGUE.load("islands")).target == "Normal"
