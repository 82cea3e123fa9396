"""Double clicks, and keyboards with other letters."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.forms.stepper import Stepper
from kingdom_gui.ui.widgets.layouts import column
from tests.ui.driver import NO_KEYS, settle


class Noting(Page):
    def __init__(self, shell, *widgets):
        super().__init__(shell)
        self.noted = []
        column(*widgets, on=self)
        shell.push_page(self)
        settle()

    def commands(self):
        wanted = (Command.UNDO, Command.HINT)
        return {each: lambda each=each: self.noted.append(each) for each in wanted}

    def keyPressEvent(self, event):
        self.noted.append((event.key(), event.text()))


def press(user, letter, modifiers=NO_KEYS):
    text = "" if modifiers & Qt.KeyboardModifier.ControlModifier else letter
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, text)
    QApplication.sendEvent(user.front.windowHandle(), event)


def test_a_double_click_presses_a_button_once(user):
    button, clicks = Button("Draw"), []
    button.clicked.connect(lambda: clicks.append(1))
    Noting(user.window, button)
    user.double_click(button)
    assert clicks == [1]
    user.click(button)
    assert clicks == [1, 1]


def test_a_double_click_presses_a_button_of_a_dialog_once(user):
    dialog, clicks = Dialog(user.window, "Games"), []
    button = dialog.add_button("Remove", lambda: clicks.append(1), closes=False)
    dialog.open()
    user.double_click(button)
    user.key("Escape")
    assert clicks == [1]


def test_the_second_click_does_not_land_on_the_next_page(user):
    button, stepper, steps = Button("Save"), Stepper("Coins"), []
    stepper.show_value(1, 9)
    stepper.changed.connect(steps.append)
    more = next(b for b in stepper.findChildren(Button) if b.accessibleName() == "More: Coins")
    button.clicked.connect(lambda: Noting(user.window, more))
    Noting(user.window, button)
    user.double_click(button)
    assert more.isVisible()
    assert steps == []
    user.double_click(more)
    assert len(steps) == 2


def test_undo_counts_quick_clicks_and_a_field_selects_its_word(user):
    field = QLineEdit("Ann " * 200)
    page = Noting(user.window, field)
    user.double_click(user.find("Undo"))
    assert page.noted == [Command.UNDO, Command.UNDO]
    user.double_click(field)
    assert field.hasSelectedText()


@pytest.mark.parametrize("letter", ["к", "ρ", "ר", "ق"])
def test_a_letter_key_works_by_its_place(user, letter):
    page = Noting(user.window)
    press(user, letter)
    assert page.noted == [(Qt.Key.Key_R, "r")]


def test_shortcuts_work_in_cyrillic(user):
    page = Noting(user.window)
    press(user, "р")
    press(user, "я", Qt.KeyboardModifier.ControlModifier)
    assert page.noted == [Command.HINT, Command.UNDO]


def test_a_name_is_still_typed_in_cyrillic(user):
    field = QLineEdit()
    page = Noting(user.window, field)
    field.setFocus()
    for letter in "Вера":
        press(user, letter)
    assert (field.text(), page.noted) == ("Вера", [])
