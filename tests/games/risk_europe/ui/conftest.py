"""A player at the window."""

import pytest

from tests.games.risk_europe.ui.player import Player


@pytest.fixture
def player(window):
    return Player(window)
