"""The two themes, and switching between them."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontInfo

from checkout import run
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.widgets.label import Label

READABLE = 4.5  # WCAG AA for small text
RESTYLE_AMID_GARBAGE = """
import gc
from PySide6.QtWidgets import QApplication, QPushButton, QWidget
from kingdom_gui.ui.look import theme

class Collector(QWidget):
    def changeEvent(self, event):
        gc.collect()

app = QApplication([])
theme.apply(app, "light")
collector = Collector()
collector.ensurePolished()
gc.disable()
for _ in range(50):
    garbage = QPushButton()
    garbage.itself = garbage
    garbage.ensurePolished()
theme.apply(app, "dark")
print(theme.current().is_dark)
"""
PAIRS = [
    *(
        (ink, ground)
        for ink in ("text", "quiet", "accent", "danger")
        for ground in ("table", "panel", "slot", "well", "lit")
    ),
    ("text", "mat"),
    ("quiet", "mat"),
    ("on_accent", "accent"),
    ("on_gold", "gold"),
]


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.fixture
def app(qapp):
    theme.apply(qapp, "light")
    yield qapp
    theme.apply(qapp, "light")


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("ink", "ground"), PAIRS)
def test_text_is_readable(colours, ink, ground):
    darker, lighter = sorted(luminance(getattr(colours, name)) for name in (ink, ground))
    assert (lighter + 0.05) / (darker + 0.05) >= READABLE


def test_a_shown_label_takes_the_new_colours_and_keeps_its_font(app, qtbot):
    label = Label("Round 6", "quiet")
    qtbot.addWidget(label)
    label.show()
    label.setFont(fonts.title(30))
    with qtbot.waitSignal(theme.changed):
        theme.apply(app, "dark")
    assert label.palette().windowText().color() == theme.DARK.quiet
    assert label.font().pixelSize() == 30


@pytest.mark.parametrize(("choice", "is_dark"), [("system", True), ("light", False)])
def test_only_the_system_choice_follows_the_system(app, monkeypatch, choice, is_dark):
    theme.apply(app, choice)
    hints = app.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert theme.current().is_dark == is_dark


def test_the_shipped_faces_are_found(app):
    assert QFontInfo(fonts.title(20)).family().startswith("Vollkorn")
    assert QFontInfo(fonts.body(14)).family().startswith("Lato")


@pytest.mark.parametrize("kind", ["QMenu", "QTipLabel", "QAbstractItemView"])
def test_a_new_style_sheet_brings_back_no_system_font(app, monkeypatch, kind):
    restyle = app.setStyleSheet

    def as_on_a_desktop(sheet):
        restyle(sheet)
        app.setFont(QFont("System"), kind)

    monkeypatch.setattr(app, "setStyleSheet", as_on_a_desktop)
    theme.apply(app, "dark")
    assert app.font(kind).family() == "Lato"


def test_collecting_garbage_while_the_theme_changes_does_not_crash():
    assert run(sys.executable, "-c", RESTYLE_AMID_GARBAGE).strip() == "True"
