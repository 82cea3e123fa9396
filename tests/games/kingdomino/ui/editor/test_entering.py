"""A real kingdom, entered in each way; the counts are those that the manual gives."""

from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement, neighbours
from kingdom_gui.games.kingdomino.sheet.buildable import verdict
from tests.games.kingdomino.sheet.sheets import REAL, RULES, TILES, entry_of
from tests.games.kingdomino.ui.editor.editing import (
    at,
    checked,
    drag_domino,
    free_dominoes,
    in_tray,
    is_blank,
    paste,
    saved_sheet,
    shortest_keys,
    shown,
)
from tests.ui.driver import RIGHT

KINGDOM = entry_of(REAL).kingdom
DOMINO = TILES.box[19]  # W1 F0


def strokes(cells):
    """Paths through the cells, as a hand that never goes back would make them."""
    left = sorted(cells, key=lambda cell: cell[::-1])
    while left:
        path = [left.pop(0)]
        while step := next((cell for cell in neighbours(path[-1]) if cell in left), None):
            left.remove(step)
            path.append(step)
        yield path


def test_by_typing(user):
    user.press_button("Edit a kingdom")
    user.type(shortest_keys(REAL))
    assert (shown(user), user.clicks, user.keys) == (REAL, 1, 32)
    assert "It can be built" in checked(user)
    assert user.find("Score").accessibleDescription() == "36 points"


def test_by_painting(editor):
    for terrain in ("wheat", "forest", "lake", "grass", "swamp"):
        if terrain != "wheat":
            editor.press_button(terrain.capitalize())
        squares = {cell: each for cell, each in KINGDOM.squares.items() if each.terrain == terrain}
        for path in strokes(squares):
            editor.drag(*(at(editor, cell) for cell in (path[0], *path)))
        for cell, square in squares.items():
            for _ in range(square.crowns):
                editor.click(at(editor, cell))
    editor.press_button("Castle")
    editor.click(at(editor, KINGDOM.castle))
    assert (shown(editor), editor.clicks, editor.keys) == (REAL, 24, 0)


def test_by_dragging_dominoes(editor):
    editor.press_button("Dominoes")
    editor.click(at(editor, KINGDOM.castle))
    for laid in verdict(KINGDOM, RULES).order:
        drag_domino(editor, *laid)
    assert (shown(editor), editor.clicks, editor.keys) == (REAL, 14, 4)
    assert len(free_dominoes(editor)) == 48 - 12


def test_a_quick_stroke_skips_no_square_and_is_one_step_to_undo(editor):
    editor.drag(at(editor, (0, 1)), at(editor, (4, 1)))
    editor.click(at(editor, (2, 1)), RIGHT)
    assert shown(editor) == "W0 W0 . W0 W0"
    editor.key("Ctrl+Z", "Ctrl+Z")
    assert is_blank(editor)
    editor.key("Ctrl+Y")
    assert shown(editor) == "W0 W0 W0 W0 W0"


def test_typing_goes_on_where_it_was_undone(editor):
    editor.type("wg2")
    editor.key("Ctrl+Z")
    editor.type("m3x")
    assert shown(editor) == "W0 M3"
    assert "'x' is no terrain" in editor.text()


def test_a_domino_is_moved_turned_and_lifted(editor):
    editor.press_button("Dominoes")
    editor.click(at(editor, (2, 2)))
    drag_domino(editor, DOMINO, Placement((3, 2), (4, 2)))
    view, rect = at(editor, (0, 2))
    editor.drag(at(editor, (3, 2)), (view, rect.united(view.cell_rect((1, 2)))))
    assert shown(editor) == "W1 F0 C"
    editor.click(at(editor, (1, 2)), RIGHT)
    assert shown(editor) == "W1 . / F0 C"
    editor.drag(at(editor, (1, 2)), editor.find("Tools"))
    assert (shown(editor), len(free_dominoes(editor))) == ("C", 48)


def test_the_score_says_what_a_domino_would_bring(editor):
    editor.type("cm1")
    editor.press_button("Dominoes")
    editor.click(in_tray(editor, TILES.box[40]))
    view, rect = at(editor, (2, 0))
    editor.move((view, rect.united(view.cell_rect((3, 0)))))
    assert "4 if laid here" in editor.text()
    editor.key("Esc")
    assert "if laid here" not in editor.text()


def test_undo_in_mid_drag_puts_the_domino_back(editor):
    editor.press_button("Dominoes")
    editor.click(at(editor, (2, 2)))
    drag_domino(editor, DOMINO, Placement((3, 2), (4, 2)))
    editor.click(at(editor, (3, 2)))
    editor.key("Esc")
    assert shown(editor) == "C W1 F0"
    editor.click(at(editor, (3, 2)))
    editor.press_button("Undo")
    editor.click(at(editor, (0, 0)))
    assert shown(editor) == "C"


def test_painted_squares_lift_as_a_domino(editor):
    paste(editor, "C W1 F0")
    checked(editor)
    editor.press_button("Dominoes")
    editor.drag(at(editor, (1, 0)), editor.find("Tools"))
    assert shown(editor) == "C"


def test_dominoes_by_keyboard_alone(editor):
    editor.type("c")
    editor.tab_to("Paint")
    editor.key("Right")
    editor.tab_to("Dominoes to lay")
    editor.key("Right", "Right", "Enter", "Enter")
    assert shown(editor) == "C F0 F0"
    assert editor.window.focusWidget().accessibleName() == "Dominoes to lay"


def test_the_tray_is_filtered_by_terrain(editor):
    editor.press_button("Dominoes")
    editor.press_button("Only dominoes with mine")
    assert free_dominoes(editor) == ["23", "40", "45", "46", "47", "48"]
    editor.press_button("Only dominoes with swamp")
    editor.click(in_tray(editor, TILES.box[46]))
    editor.click(at(editor, (2, 2)))
    assert free_dominoes(editor) == ["47"]


def test_the_whole_kingdom_shifts_turns_and_mirrors(editor):
    editor.type("cw1")
    editor.key("Shift+Down")
    assert saved_sheet().entries[0].kingdom.castle == (0, 1)
    editor.press_button("Mirror the kingdom")
    assert shown(editor) == "W1 C"
    editor.key("]")
    assert shown(editor) == "W1 / C"
