"""A player at the window."""

import pytest

from tests.ui.risk_europe.player import Player


@pytest.fixture
def player(window):
    return Player(window)
