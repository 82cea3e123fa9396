"""The real window, shown offscreen, with a driver that uses it as a person would."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from tests.ui.driver import ArrivingDriver, discard, new_window

# Qt's dates and numbers would follow the developer's system.
QLocale.setDefault(QLocale.c())


@pytest.fixture
def user(qapp, qtbot, home):
    """On the start page at 1280x720, with animations off. A dialog left open fails the test."""
    made = new_window(home=False)
    yield ArrivingDriver(made)
    left_open = QApplication.activeModalWidget()
    discard(made)
    assert left_open is None


@pytest.fixture
def window(user):
    return user.window


@pytest.fixture
def choose_file(monkeypatch):
    """Makes the system's file dialogs, which tests cannot drive, answer with these paths."""

    def choose(*paths):
        names = [str(path) for path in paths]
        dialog = "PySide6.QtWidgets.QFileDialog"
        monkeypatch.setattr(f"{dialog}.getSaveFileName", lambda *_: (names[0], ""))
        monkeypatch.setattr(f"{dialog}.getOpenFileNames", lambda *_: (names, ""))

    return choose
