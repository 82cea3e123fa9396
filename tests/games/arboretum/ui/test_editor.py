"""The Arboretum editor."""

from PySide6.QtWidgets import QApplication

from kingdom_gui.games.arboretum.rules.cards import read_card
from kingdom_gui.games.arboretum.rules.editing import autosave_path
from kingdom_gui.games.arboretum.rules.layout_text import layout_text


def open_editor(user):
    user.press_button("Arboretum")
    user.press_button("Score an arboretum")
    return user.page


def on(rack, name):
    return rack, rack.rect_of(read_card(name))


def place(page, cell):
    return page.grove, page.grove.grid.rect(cell)


def written(page):
    return layout_text(page.laid_out)


def test_dragging_lays_out_an_arboretum_and_both_hands(user):
    page = open_editor(user)
    user.drag(on(page.box, "oak2"), page.grove)
    user.drag(on(page.box, "oak3"), place(page, (1, 0)))
    user.drag(on(page.box, "oak8"), page.hand)
    assert "2" in user.text().split("\n")
    user.drag(on(page.box, "oak1"), page.q_hand)
    assert written(page) == "oak2 oak3\nhand: oak8\nQ: oak1\n"
    assert "2" not in user.text().split("\n")


def test_cards_swap_move_and_go_back_to_the_box(user, write):
    user.window.open_files([write("a.txt", "oak1 elm2\nhand: oak3")])
    page = user.page
    user.find("The box")
    user.drag(on(page.hand, "oak3"), place(page, (1, 0)))
    assert written(page) == "oak1 oak3\nhand: elm2\n"
    user.drag(on(page.box, "oak1"), place(page, (2, 1)))
    assert "do not touch" in user.prompt
    user.drag(place(page, (1, 0)), page.box)
    assert written(page) == "oak1\nhand: elm2\n"
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+C")
    assert QApplication.clipboard().text() == "oak1 oak3\nhand: elm2\n"


def test_keys_alone(user):
    page = open_editor(user)
    user.key("O", "1", "Enter", "O", "4", "Right", "Enter", "M", "2", "Down", "Enter", "Del")
    user.key("O", "8", "Tab", "Enter", "W", "1", "Tab", "Tab", "Enter", "C", "1", "Esc")
    assert written(page) == "oak1 oak4\nhand: oak8\nQ: willow1\n"


def test_the_layout_is_kept_and_clearing_can_be_undone(user, write):
    user.window.open_files([write("a.txt", "oak1 oak2")])
    user.go_home()
    page = open_editor(user)
    user.press_button("Clear")
    assert written(page) == ".\n"
    user.key("Ctrl+Z")
    assert written(page) == "oak1 oak2\n"


def test_a_game_opens_in_the_editor_with_its_hand(user):
    user.press_button("Arboretum")
    user.press_button("Start the game")
    hand = user.page.state.hand
    user.key("Ctrl+E")
    user.press_button("All ten species")
    assert (user.page.laid_out.hand, len(user.page.box.shown)) == (hand, 80)


def test_a_layout_that_cannot_be_written_is_saved_later(user):
    saver = open_editor(user).shell.saver
    autosave_path().mkdir(parents=True)
    user.key("O", "1", "Enter")
    user.go_home()
    assert [work.text() for work in saver.unsaved] == ["oak1\n"]
    autosave_path().rmdir()
    assert (saver.retry(), autosave_path().read_text()) == (True, "oak1\n")
