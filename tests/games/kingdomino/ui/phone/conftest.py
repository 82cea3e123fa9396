"""A score sheet whose phone is on loopback."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kingdom_gui.core.storage.roster import Player, Roster, save_roster
from kingdom_gui.games.kingdomino.phone import server
from kingdom_gui.games.kingdomino.ui.phone import addresses


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    found = [addresses.Address("127.0.0.1", "Wi-Fi")]
    monkeypatch.setattr(addresses, "local_addresses", lambda: found)
    monkeypatch.setattr(server, "PORT", 0)
    return found


@pytest.fixture
def switch_on(user):
    """Opens a sheet for these players, and gives the address in its QR code."""

    def for_players(*names):
        save_roster(Roster(players=tuple(Player(name=name) for name in names)))
        user.press_button("Score a finished game")
        for _ in names[2:]:
            user.press_button("Add a kingdom")
        user.press_button("Use your phone")
        return user.find("The QR code of the phone’s page").text

    return for_players


@pytest.fixture
def meanwhile(qtbot):
    """Calls in another thread, as a phone would, while the window goes on."""

    def call(function, *arguments):
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(function, *arguments)
            qtbot.waitUntil(result.done, timeout=120_000)
        return result.result()

    return call
