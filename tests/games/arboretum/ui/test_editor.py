"""The Arboretum editor."""

from PySide6.QtWidgets import QApplication

from kingdom_gui.games.arboretum.rules.editing import autosave_path
from tests.games.arboretum.ui.player import GROVE, HAND, QS_HAND, card_in, cards_in, place, zone


def open_editor(user):
    user.press_button("Arboretum")
    user.press_button("Score an arboretum")


def written():
    return autosave_path().read_text(encoding="utf-8")


def test_dragging_lays_out_an_arboretum_and_both_hands(user):
    open_editor(user)
    user.drag(card_in(user, "The box", "oak2"), zone(user, GROVE))
    user.drag(card_in(user, "The box", "oak3"), place(user, (1, 0)))
    user.drag(card_in(user, "The box", "oak8"), zone(user, HAND))
    assert "2" in user.text().split("\n")
    user.drag(card_in(user, "The box", "oak1"), zone(user, QS_HAND))
    assert written() == "oak2 oak3\nhand: oak8\nQ: oak1\n"
    assert "2" not in user.text().split("\n")


def test_cards_swap_move_and_go_back_to_the_box(user, write):
    user.window.open_files([write("a.txt", "oak1 elm2\nhand: oak3")])
    user.find("The box")
    user.drag(card_in(user, HAND, "oak3"), place(user, (1, 0)))
    assert written() == "oak1 oak3\nhand: elm2\n"
    user.drag(card_in(user, "The box", "oak1"), place(user, (2, 1)))
    assert "do not touch" in user.prompt
    user.drag(place(user, (1, 0)), zone(user, "The box"))
    assert written() == "oak1\nhand: elm2\n"
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+C")
    assert QApplication.clipboard().text() == "oak1 oak3\nhand: elm2\n"


def test_keys_alone(user):
    open_editor(user)
    user.key("O", "1", "Enter", "O", "4", "Right", "Enter", "M", "2", "Down", "Enter", "Del")
    user.key("O", "8", "Tab", "Enter", "W", "1", "Tab", "Tab", "Enter", "C", "1", "Esc")
    assert written() == "oak1 oak4\nhand: oak8\nQ: willow1\n"


def test_the_layout_is_kept_and_clearing_can_be_undone(user, write):
    user.window.open_files([write("a.txt", "oak1 oak2")])
    user.go_home()
    open_editor(user)
    user.press_button("Clear")
    assert written() == ".\n"
    user.key("Ctrl+Z")
    assert written() == "oak1 oak2\n"


def test_a_game_opens_in_the_editor_with_its_hand(user):
    user.press_button("Arboretum")
    user.press_button("Start the game")
    hand = cards_in(user, HAND)
    user.key("Ctrl+E")
    user.press_button("All ten species")
    assert (cards_in(user, HAND), len(cards_in(user, "The box"))) == (hand, 80 - len(hand))


def test_a_layout_that_cannot_be_written_can_be_saved_elsewhere(user, choose_file, tmp_path):
    open_editor(user)
    autosave_path().mkdir(parents=True)
    user.key("O", "1", "Enter", "Ctrl+Q")
    choose_file(copy := tmp_path / "copy.txt")
    user.press_button("Save elsewhere…")
    assert copy.read_text() == "oak1\n"


def test_a_layout_that_cannot_be_written_is_saved_later(user):
    open_editor(user)
    autosave_path().mkdir(parents=True)
    user.key("O", "1", "Enter")
    user.go_home()
    user.press_button("Dismiss")
    user.press_button("Not saved")
    autosave_path().rmdir()
    user.press_button("Try again")
    assert (user.sees("Not saved"), written()) == (False, "oak1\n")
