from datetime import date

import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Square
from kingdom_gui.games.kingdomino.sheet.autosave import (
    Autosave,
    load_sheet,
    newest_first,
    sheets_folder,
)
from kingdom_gui.games.kingdomino.sheet.entry import CASTLE, Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from tests.games.kingdomino.sheet.sheets import REAL, RULES, TILES, entry_of


def saved(sheet):
    autosave = Autosave(sheets_folder("kingdoms"))
    autosave.write(sheet)
    return autosave


@pytest.mark.parametrize("name", ["No", "007", "<b>Zoë</b>", "=1+1", "null", "# a: b", ""])
def test_a_sheet_comes_back_whole(name):
    mixed = entry_of(". L1* / C .").with_domino(TILES.box[48], Placement((2, 1), (1, 1)))
    doubted = Entry(name, entry_of(REAL).kingdom, {(1, 0): (Square("mine", 2), CASTLE, None)})
    sheet = Sheet(RULES.with_size(7), (mixed.shifted(-1, 3), doubted, Entry()), ("harmony",))
    assert load_sheet(saved(sheet).path) == sheet


def test_a_second_running_copy_forks():
    mine, theirs = (Sheet(RULES, (entry_of(rows),)) for rows in ("C W0", "C L0"))
    first = saved(mine)
    second = Autosave(sheets_folder("kingdoms"), first.path)
    second.write(theirs)
    assert (load_sheet(first.path), load_sheet(second.path)) == (mine, theirs)


@pytest.mark.parametrize(
    ("good", "bad"), [("format: 1", "format: 2"), ("W0", "X0"), ("harmony", "x")]
)
def test_a_damaged_file_is_refused_by_name(good, bad):
    path = saved(Sheet(RULES, (entry_of("C W0"),), ("harmony",))).path
    path.write_text(path.read_text().replace(good, bad, 1))
    with pytest.raises(InputError, match=path.name):
        load_sheet(path)


def test_totals_colours_and_details_come_back():
    entries = Entry("Ann", total=0, colour="pink"), Entry("Dorothy", player="dorothy")
    sheet = Sheet(RULES, entries, day=date(2020, 2, 29), note="no: #1\u00a0")
    assert load_sheet(saved(sheet).path) == sheet


def files():
    return sorted(path.name for path in sheets_folder("kingdoms").glob("*.yaml"))


def test_blank_sheets_and_duplicates_do_not_pile_up():
    sheet = Sheet(RULES, (entry_of("C W0"),))
    (first := saved(sheet)).close()
    for name in ("Ann", "Bob"):
        saved(sheet).close()
        emptied = saved(Sheet(RULES, (entry_of("C L0"),)))
        emptied.write(Sheet(RULES, (Entry(name),)))
        emptied.close()
    assert files() == [first.path.name, "blank.yaml"]
    assert load_sheet(newest_first(first.folder)[0]).entries == (Entry("Bob"),)


def test_what_another_running_copy_holds_is_neither_deleted_nor_relied_on():
    sheet = Sheet(RULES, (entry_of("C W0"),))
    theirs, mine = saved(sheet), saved(sheet)
    mine.close()
    Autosave(theirs.folder, theirs.path).write(sheet.cleared())
    assert files() == sorted([theirs.path.name, mine.path.name, "blank.yaml"])
