"""The widgets that every page is built from."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.flow_layout import FlowLayout
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, plain_tooltip
from kingdom_gui.ui.widgets.prompts import prompt_bar
from kingdom_gui.ui.widgets.prompts.prompt_line import PromptLine
from kingdom_gui.ui.widgets.segmented import Segmented
from kingdom_gui.ui.widgets.toast import Toast

MARKUP = "<b>Ann</b> &amp; <img src=x>"


@pytest.fixture
def show(qtbot):
    def shown(widget, *size):
        qtbot.addWidget(widget)
        if size:
            widget.resize(*size)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        return widget

    return shown


def test_a_label_shows_markup_as_written(show):
    label = show(Label(MARKUP))
    assert label.sizeHint().width() >= label.fontMetrics().horizontalAdvance(MARKUP) - 1


def test_a_tooltip_shows_markup_as_written(qapp):
    assert QTextDocumentFragment.fromHtml(plain_tooltip(MARKUP)).toPlainText() == MARKUP


def test_a_label_that_is_cut_short_has_its_text_as_a_tooltip(show):
    label = show(ElidedLabel(MARKUP), 60, 20)
    assert label.toolTip() == plain_tooltip(MARKUP)
    label.resize(600, 20)
    assert not label.toolTip()


def test_an_ampersand_makes_no_shortcut_and_enter_presses(show, qtbot):
    button = show(Button("Ann &Bo"))
    assert button.shortcut().isEmpty()
    assert button.accessibleName() == "Ann &Bo"
    with qtbot.waitSignal(button.clicked):
        qtbot.keyClick(button, Qt.Key.Key_Return)


def test_segments_report_the_mouse_and_the_arrows_but_not_the_program(show, qtbot):
    choice = show(Segmented("Players", [(2, "Two"), (3, "Three"), (4, "Four")]))
    heard = []
    choice.changed.connect(heard.append)
    choice.set_value(4)
    qtbot.mouseClick(choice.button(2), Qt.MouseButton.LeftButton)
    qtbot.keyClick(choice.button(2), Qt.Key.Key_Right)
    assert (heard, choice.value()) == ([2, 3], 3)


def test_a_flow_starts_a_new_row_when_one_is_full(show):
    page = QWidget()
    flow = FlowLayout(page, spacing=10)
    boxes = [QWidget() for _ in range(3)]
    for box in boxes:
        box.setFixedSize(100, 20)
        flow.addWidget(box)
    show(page, 210, 100)
    assert [box.pos().toTuple() for box in boxes] == [(0, 0), (110, 0), (0, 30)]
    assert flow.heightForWidth(210) == 50


def test_keys_give_way_to_the_prompt(show):
    bar = show(prompt_bar.PromptBar(), 1200, 60)
    keys = [("R", "turn"), ("Esc", "put back")]
    bar.set_keys(keys)
    bar.say("Lay your domino in the kingdom.", "Then pick your next one.")
    assert bar.findChild(PromptLine).shown_keys() == keys
    bar.resize(400, 60)
    assert bar.findChild(PromptLine).shown_keys() == []


def test_a_prompt_is_announced_once_and_a_refusal_every_time(show, monkeypatch):
    heard = []
    monkeypatch.setattr(prompt_bar, "announce", lambda _, text, **how: heard.append(text))
    bar = show(prompt_bar.PromptBar())
    for _ in range(2):
        bar.say("Pick.", "Then lay.")
    for _ in range(2):
        bar.refuse("that square is taken")
    assert heard == ["Pick. Then lay.", "That square is taken", "That square is taken"]


def test_a_warning_outlasts_news_stays_on_the_page_and_can_be_dismissed(show, qtbot):
    page = show(QWidget(), 900, 600)
    toast = Toast(page)
    toast.warn("The disk is full. " * 200)
    toast.inform("Copied.")
    page.resize(400, 300)
    assert "disk is full" in toast.text()
    assert toast.isVisible()
    assert page.rect().contains(toast.geometry())
    qtbot.mouseClick(toast.findChild(Button), Qt.MouseButton.LeftButton)
    assert not toast.isVisible()
