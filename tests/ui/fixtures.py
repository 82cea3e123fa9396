"""The real window, shown offscreen, with a driver that uses it as a person would."""

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QApplication

from tests.ui.driver import Driver, new_window

# Qt's dates and numbers would follow the developer's system.
QLocale.setDefault(QLocale.c())


def discard(window):
    if (dialog := QApplication.activeModalWidget()) is not None:
        dialog.close()
    window.close()
    window.close_pages()  # with unsaved work it stays open, and a job of its game would outlive it
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class _Arriving(Driver):
    """Many tests open a game at once, so the start page is built only at the first look."""

    _has_arrived = False

    @property
    def window(self):
        if not self._has_arrived:
            self._has_arrived = True
            self._window.go_home()
        return self._window

    @window.setter
    def window(self, window):
        self._window = window

    def begin(self, record):
        self._has_arrived = True
        super().begin(record)


@pytest.fixture
def user(qapp, qtbot, home):
    """On the start page at 1280x720, with animations off. A dialog left open fails the test."""
    made = new_window(home=False)
    yield _Arriving(made)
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
