import random
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.games.kingdomino.rules.board.kingdom import neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Square
from kingdom_gui.games.kingdomino.sheet.autosave import KINGDOMS, Autosave, sheets_folder
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.ui.editor import marks
from kingdom_gui.games.kingdomino.ui.editor.launch import open_editor
from tests.games.kingdomino.sheet.sheets import REAL, RULES, entry_of
from tests.games.kingdomino.ui.editor.editing import (
    at,
    board,
    checked,
    paste,
    saved_sheet,
    sheet_file,
    shown,
)
from tests.games.kingdomino.ui.player import as_told, start
from tests.helpers import played_out, timeline_of


@pytest.mark.parametrize(
    ("rows", "words", "marked"),
    [
        ("W0 W0 F0 F0", "There is no castle.", set()),
        ("M3 C M3", "the box holds 1.", {(0, 0), (2, 0)}),
        ("C W0 W0 F0 F0", "cannot be built", {(3, 0), (4, 0)}),
    ],
)
def test_a_problem_is_told_once_and_marked(editor, rows, words, marked):
    editor.type(rows)
    assert checked(editor).count(words) == 1
    assert board(editor).marked == marked


def test_an_order_is_shown_without_changing_the_kingdom(editor):
    paste(editor, REAL)
    checked(editor)
    editor.press_button("Show an order")
    assert len(board(editor).display.kingdom.laid) == 12
    assert saved_sheet().entries[0] == entry_of(REAL)


def test_text_goes_both_ways_through_the_clipboard(editor):
    paste(editor, "\tw1\twheat\r\nC\t\tF1*\r\n")
    editor.key("Ctrl+C")
    assert QApplication.clipboard().text() == ".   W1  W0\nC   .   F1*\n"


def test_what_cannot_be_read_leaves_the_kingdom(editor):
    editor.type("cw1")
    paste(editor, "W0 W0 F0\nC  X1 F0")
    assert "line 2, column 4" in editor.notice
    assert (shown(editor), "Undo" in editor.buttons()) == ("C W1", True)


def test_a_dropped_file_brings_its_size_and_can_be_undone(editor, write):
    editor.type("c")
    editor.drop_file(write("big.txt", "F0 F0 C F0 F0 F0 F0"))
    assert saved_sheet().grid.width == 7
    editor.key("Ctrl+Z")
    assert (shown(editor), saved_sheet().grid.width) == ("C", 5)


def test_saving_text_and_pictures(editor, choose_file, tmp_path):
    paste(editor, REAL)
    for name, keys in (("a.txt", "Ctrl+S"), ("a.png", "Ctrl+P"), ("a.svg", "Ctrl+P")):
        choose_file(tmp_path / name)
        editor.key(keys)
    assert entry_of((tmp_path / "a.txt").read_text()) == entry_of(REAL)
    assert QImage(str(tmp_path / "a.png")).width() > 600
    assert QSvgRenderer(str(tmp_path / "a.svg")).isValid()


def test_work_is_resumed_and_outlives_opening_another(editor):
    editor.type("cw1f")
    editor.go_home()
    paste(editor, "C L0")
    editor.type("m")
    open_editor(editor.window)
    assert shown(editor) == "M0 L0"
    editor.press_button("Earlier work")
    menu = QApplication.activePopupWidget()
    (earlier,) = menu.actions()
    editor.click((menu, menu.actionGeometry(earlier)))
    assert shown(editor) == "C W1 F0"


def test_a_damaged_autosave_is_told_of_and_left_alone(editor):
    editor.type("c")
    path = sheet_file()
    path.write_text("format: [")
    open_editor(editor.window)
    editor.type("w")
    assert path.name in editor.notice
    assert path.read_text() == "format: ["


def test_collectors_are_put_on_where_the_rules_have_them(user):
    start(user, "islands", deal=[19, 1], moves=["place 19 -1,0 -2,0", "place 1 -1,1 -2,1"])
    user.key("Ctrl+E")
    user.press_button("Collector")
    user.click(at(user, neighbours(board(user).display.kingdom.castle)[2]))
    assert shown(user) == "F0 W1* C / W0 W0 ."
    assert user.description("Score") == "3 points"


def test_a_games_kingdom_is_edited_as_a_copy(user):
    game = played_out(timeline_of("crown-of-thorns", deal_number=1), random.Random(1), moves=8)
    user.begin(game.record)
    user.key("Ctrl+E")
    assert shown(user) == as_told(game.state)
    user.key("Shift+Del", "Alt+Left")
    assert user.description("The kingdom") == as_told(game.state)
    assert user.file is None


def test_doubts_are_settled_by_one_click(user, write):
    doubts = {(1, 0): (Square("grass", 1),), (2, 0): (None,), (3, 0): (Square("lake"), None)}
    sheet = Sheet(RULES, (replace(entry_of("C W1 F0 F0"), doubts=doubts),))
    user.window.open_files([write("read.yaml", Autosave(sheets_folder(KINGDOMS)).text(sheet))])
    view = board(user)
    user.click((view, marks.chip_rect(view.cell_rect((1, 0)))))
    user.click((view, marks.keep_rect(view.cell_rect((2, 0)))))
    user.press_button("Make row 1, column 4 lake with no crown")
    assert (shown(user), saved_sheet().entries[0].doubts) == ("C G1 F0 L0", {})


def test_every_control_has_a_name(scorer):
    scorer.press_button("Dominoes")
    stops = [each for each in scorer.front.findChildren(QWidget) if each.focusPolicy().value & 1]
    assert [each for each in stops if each.isVisible() and not each.accessibleName()] == []


def test_what_cannot_be_saved_is_kept_and_saved_later(editor, write):
    in_the_way = write("home/sheets", "")
    editor.type("cw1")
    editor.go_home()
    assert editor.sees("Not saved")
    in_the_way.unlink()
    editor.press_button("Not saved")
    editor.press_button("Try again")
    assert not editor.sees("Not saved")
    open_editor(editor.window)
    assert shown(editor) == "C W1"
