"""From a phone's photos to the score sheet, in the real window."""

import pytest
from PySide6.QtCore import QTimer

from kingdom_gui.games.kingdomino.ui.phone import addresses
from tests.games.kingdomino.phone.client import ask
from tests.games.kingdomino.photo.photos import (
    FULL,
    HOLED,
    encoded,
    photo,
    rows_of,
    table,
    whole_table,
)
from tests.games.kingdomino.ui.editor.editing import all_shown, is_blank, saved_sheet


def test_a_game_from_the_phone_to_the_history(user, switch_on, meanwhile):
    url = switch_on("Ann", "<b>Ben</b>")
    assert meanwhile(ask, url).status == 200
    user.find("Phone’s page is on")

    for content, cause in [
        (b"Ann 36", "not a JPEG"),
        (b"", "empty"),
        (encoded(photo(FULL))[:9000], "cut off"),
        (encoded(table()), "No kingdom"),
    ]:
        assert cause in meanwhile(ask, url + "photo/0/0", content).message
    assert "have changed" in meanwhile(ask, url + "photo/0/2", encoded(photo(FULL))).message
    assert (all_shown(user), "Undo" in user.buttons()) == ([".", "."], False)

    assert meanwhile(ask, url + "photo/0/1", encoded(photo(HOLED))).status == 200
    shown = ask(url + "sheet/0").json
    assert [(each["name"], each["score"]) for each in shown["seats"]] == [
        ("Ann", ""),
        ("<b>Ben</b>", "45 points"),
    ]
    assert shown["standings"] == []
    user.key("Ctrl+Z")
    assert (saved_sheet().is_blank, saved_sheet().names) == (True, ["Ann", "<b>Ben</b>"])

    both = encoded(whole_table([HOLED, FULL]))
    assert "whose each" in meanwhile(ask, url + "photo/0/table", both).message
    assert "busy" in meanwhile(ask, url + "photo/0/0", both).message
    user.press_button("<b>Ben</b>")
    user.press_button("Ann")
    assert [rows_of(entry.kingdom) for entry in saved_sheet().entries] == [FULL, HOLED]
    assert ask(url + "sheet/0").json["standings"] == [
        {"name": "<b>Ben</b>", "points": 45, "wins": True},
        {"name": "Ann", "points": 36, "wins": False},
    ]

    user.go_home()
    with pytest.raises(ConnectionError):
        ask(url)


def test_a_photo_for_a_player_who_has_left_goes_to_nobody_else(user, switch_on, meanwhile):
    url = switch_on("Ann", "Ben", "Cy")
    user.press_button("Close")
    user.press_button("Remove kingdom 1")
    assert "have changed" in meanwhile(ask, url + "photo/0/0", encoded(photo(FULL))).message
    assert is_blank(user)


def test_it_is_off_until_asked_for_and_has_a_new_address_each_time(user, switch_on):
    first = switch_on("Ann", "Ben")
    assert "same Wi-Fi" in user.text()
    user.press_button("Switch off")
    with pytest.raises(ConnectionError):
        ask(first)
    user.press_button("Use your phone")
    second = user.find("The QR code of the phone’s page").text
    assert first.split("/")[3] != second.split("/")[3]
    user.press_button("Close")

    hour = next(t for t in user.window.findChildren(QTimer) if t.interval() == 3_600_000)
    hour.timeout.emit()
    assert "page is off" in user.notice
    user.find("Use your phone")
    with pytest.raises(ConnectionError):
        ask(second)


def test_another_of_the_machines_addresses_can_be_chosen(user, switch_on, networks):
    networks.append(addresses.Address("localhost", "Cable"))
    switch_on("Ann", "Ben")
    user.tab_to("This computer’s address")
    user.key("Down")
    assert user.find("The QR code of the phone’s page").text.startswith("http://localhost:")
    user.press_button("Switch off")


def test_with_no_network_the_dialog_says_so(user, networks):
    networks.clear()
    user.press_button("Score a finished game")
    user.press_button("Use your phone")
    assert "no local network" in user.text()
    user.press_button("Close")
    user.find("Use your phone")


def test_only_addresses_of_a_local_network_are_offered():
    hosts = ["192.168.1.5", "10.0.0.2", "127.0.0.1", "fe80::1%en0", "198.18.0.1", "193.0.0.1"]
    assert [addresses.is_local(host) for host in hosts] == [True, True, False, False, True, False]
