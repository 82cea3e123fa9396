import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from kingdom_gui.games.kingdomino.ui.puzzles import maker
from tests.ui.thinking import wait_until


@pytest.mark.parametrize("gives_up", [False, True])
def test_the_pointer_is_busy_only_while_an_ending_is_awaited(user, monkeypatch, gives_up):
    monkeypatch.setattr(maker, "_made", {})
    user.press_button("Puzzles")
    for name in ("Puzzle 8", "Puzzle 4"):
        user.find(name).click()
    assert QGuiApplication.overrideCursor().shape() == Qt.CursorShape.BusyCursor
    if gives_up:
        user.key("Esc")
    else:
        wait_until(lambda: user.title == "Puzzle 4")
    assert QGuiApplication.overrideCursor() is None
