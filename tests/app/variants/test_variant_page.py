"""Making a variant, through the window."""

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QComboBox, QListWidget

from kingdom_gui.app.variants.variant_page import open_variant_editor
from kingdom_gui.app.variants.yaml_editor import YamlEditor
from kingdom_gui.game_list import CATALOGUE
from tests.ui.thinking import wait_for


@pytest.fixture
def author(user):
    user.choose("New variant")
    return user


def saved(user, ruleset_id="my-crown-of-thorns"):
    wait_for(user.page)
    return CATALOGUE.load(ruleset_id)


def retype_line(user, start, text):
    editor = user.find("The variant as YAML", YamlEditor)
    line = next(n for n, s in enumerate(editor.toPlainText().split("\n"), 1) if s.startswith(start))
    its_start = QTextCursor(editor.document().findBlockByNumber(line - 1))
    user.click((editor.viewport(), editor.cursorRect(its_start)))
    user.key("Shift+End")
    user.type(text)
    return editor, line


def test_looking_leaves_no_file(author):
    author.tab_to("Variants", QListWidget)
    author.key("Down", "Down")
    assert "My Islands" in author.text()
    author.key("Esc")
    assert not CATALOGUE.user_folder.exists()


def test_a_copy_is_changed_in_the_form_and_played(author):
    author.fill("Name", "Big <b>")
    author.fill("Kingdom: Size", "7")
    author.press_button("After taking 4, 2 is open")
    author.press_button("2 seats")
    author.press_button("Options: Offered: Harmony")
    author.press_button("Play it")
    rules = author.saved_copy().record.ruleset
    assert rules == CATALOGUE.load("big-b")
    assert (rules.name, rules.kingdom.size, rules.draft.next_after[4]) == ("Big <b>", 7, (1, 2))
    assert (list(rules.table), rules.options.offered) == ([1, 2], ("middle-kingdom", "dynasty"))


def test_targets_and_priorities_are_edited_in_the_form(author):
    for name in ("No", "007"):
        author.press_button("Add a target")
        author.type(name)
    author.tab_to("Usual target", QComboBox)
    author.key("Down", "Down")
    author.tab_to("Automa: Picks by 2")
    author.key("Home")
    rules = saved(author)
    assert (rules.targets, rules.default_target) == ({"No": 50, "007": 60}, "007")
    assert rules.automa.pick == ("crowns", "earliest")
    author.press_button("Remove target 1")
    assert (saved(author).targets, saved(author).default_target) == ({"007": 60}, "007")


def test_values_that_clash_are_explained_and_undone(author, qtbot):
    author.fill("1 seat: Dominoes", "46")
    qtbot.waitUntil(lambda: "Dominoes: must be a multiple of the line (4)" in author.text())
    assert not author.find("Play it").isEnabled()
    assert saved(author).table[1].dominoes == 48
    author.press_button("Undo")
    assert author.find("1 seat: Dominoes").value() == 48
    assert author.find("Play it").isEnabled()


def test_a_slip_in_the_yaml_is_shown_at_its_line_and_not_lost(author):
    author.press_button("YAML")
    editor, line = retype_line(author, "kingdom:", "kingdom: {sise: 7}  # wide")
    wait_for(author.page)
    assert f"Line {line}: kingdom.sise: unknown key; did you mean 'size'?" in author.text()
    assert editor.marked_line == line
    assert not author.find("Form").isEnabled()
    author.go_home()
    open_variant_editor(author.window, CATALOGUE.load("my-crown-of-thorns"))
    editor, _ = retype_line(author, "kingdom: {sise", "kingdom: {size: 7}  # wide")
    assert (saved(author).kingdom.size, editor.marked_line) == (7, None)
    author.press_button("Form")
    assert author.find("Kingdom: Size").value() == 7
    author.press_button("Centre")
    author.press_button("YAML")
    assert "kingdom: {size: 7, castle: centre}  # wide" in editor.toPlainText()
    author.click(editor)
    author.key("Ctrl+Z")
    assert saved(author).kingdom.castle == "free"


@pytest.mark.parametrize("shipped", ["arboretum-solo", "le-havre-dummy", "risk-europe-solo"])
def test_other_games_are_edited_as_yaml(user, shipped):
    open_variant_editor(user.window, CATALOGUE.load(shipped))
    retype_line(user, "id:", "id: mine")
    assert saved(user, "mine").game == CATALOGUE.load(shipped).game
    assert not user.find("Form").isEnabled()


def test_a_broken_file_is_listed_and_opens_at_its_fault(user, write):
    write("home/rulesets/odd.yaml", "id: odd\nextends: classic\nkingdom: {size: 12}\n")
    user.choose("New variant")
    user.tab_to("Variants", QListWidget)
    user.key("Up")
    editor = user.find("The variant as YAML")
    assert (editor.marked_line, editor.textCursor().blockNumber()) == (3, 2)


def test_a_variant_is_exported_removed_and_installed_again(author, choose_file, tmp_path):
    author.fill("Scoring: Harmony", "8")
    mine = saved(author)
    choose_file(tmp_path / "sent.yaml")
    author.press_button("Export…")
    author.press_button("Remove this variant")
    author.press_button("Remove it")
    assert all(entry.shipped for entry in CATALOGUE.listing().entries)
    author.key("Ctrl+O")
    assert "My Crown of Thorns is installed" in author.text()
    author.press_button("Later")
    assert saved(author) == mine


def test_an_unwritable_folder_is_said_and_the_variant_still_plays(author, write):
    write("home/rulesets", "a file in the folder's place")
    author.fill("Kingdom: Size", "7")
    wait_for(author.page)
    assert "Not saved" in author.text()
    author.press_button("Dismiss")
    author.press_button("Play it")
    assert author.saved_copy().record.ruleset.kingdom.size == 7


def test_a_variant_that_was_left_unsaved_is_saved_when_it_can_be(author, write):
    obstacle = write("home/rulesets", "a file in the folder's place")
    author.fill("Kingdom: Size", "7")
    author.key("Ctrl+W")
    assert author.find("Not saved").isVisible()
    obstacle.unlink()
    author.press_button("Not saved")
    author.press_button("Try again")
    assert CATALOGUE.load("my-crown-of-thorns").kingdom.size == 7


def test_tab_reaches_named_controls_in_the_order_they_stand(user):
    open_variant_editor(user.window, CATALOGUE.load("islands"))
    user.tab_to("Options: Dynasty")
    names = []
    for _ in range(15):
        user.key("Tab")
        names.append(QApplication.focusWidget().accessibleName())
    assert names[:3] == ["Name of target 1", "Score of target 1", "Remove target 1"]
    assert names[-3:] == ["Add a target", "Usual target", "Automa: Always plays"]


def test_a_frame_that_the_dominoes_cannot_fill_gets_a_warning(author, qtbot):
    author.fill("Kingdom: Size", "7")
    qtbot.waitUntil(lambda: "gets 12 dominoes, but 7×7 holds 24" in author.text())
    assert author.find("Play it").isEnabled()


def test_the_form_shows_and_changes_a_listed_bonus(user):
    CATALOGUE.user_folder.mkdir(parents=True)
    text = "id: mine\nextends: classic\nscoring: {bonuses: {harmony: 7}}"
    (CATALOGUE.user_folder / "mine.yaml").write_text(text, encoding="utf-8")
    open_variant_editor(user.window, CATALOGUE.load("mine"))
    assert user.find("Scoring: Harmony").value() == 7
    user.fill("Scoring: Harmony", "9")
    assert saved(user, "mine").scoring.bonus_points == {"harmony": 9}
