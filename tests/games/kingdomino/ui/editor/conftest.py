import pytest

from kingdom_gui.games.kingdomino.ui.editor import inspector
from kingdom_gui.games.kingdomino.ui.editor.launch import open_editor, open_score_sheet


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(inspector, "PAUSE_MS", 0)


@pytest.fixture
def editor(user):
    open_editor(user.window)
    return user


@pytest.fixture
def scorer(user):
    open_score_sheet(user.window)
    return user
