"""The CSV in the user's locale, and the link for BG Stats."""

import json
from datetime import UTC
from urllib.parse import parse_qs, urlsplit

import pytest
from PySide6.QtCore import QLocale

from kingdom_gui.app.history.history_page import list_separator
from tests.finished_games import FIRST_DAY, filed, totals
from tests.helpers import timeline_of
from tests.ui.thinking import wait_for


@pytest.mark.parametrize(
    ("locale", "separator"),
    [("en_US", ","), ("de_DE", ";"), ("fr_FR", ";"), ("de_CH", ";"), ("es_MX", ","), ("C", ",")],
)
def test_the_separator_is_the_locales(locale, separator):
    assert list_separator(QLocale(locale)) == separator


def sent(user, game):
    filed(game)
    user.choose("History")
    wait_for(user.page)
    user.press_button("Send to BG Stats")
    address = urlsplit(user.find("Code for BG Stats").text)
    user.press_button("Close")
    assert address[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    return json.loads(parse_qs(address.query)["data"][0])


def test_a_game_goes_to_bg_stats_as_a_code(user):
    play = sent(user, totals(note="50% & more", **{"Zoë & Co": 30, "Bob": 41, "Cy": 30}))
    assert play["playDate"] == f"{FIRST_DAY.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    assert (play["comments"], play["game"]["bggId"]) == ("50% & more", 204583)
    assert (play["game"]["highestWins"], play["game"]["noPoints"]) == (True, False)
    keys = "name", "score", "rank", "winner", "startPlayer"
    assert [tuple(map(each.get, keys)) for each in play["players"]] == [
        ("Zoë & Co", 30, 2, False, False),
        ("Bob", 41, 1, True, False),
        ("Cy", 30, 2, False, False),
    ]


def test_a_long_note_is_cut_to_fit_the_code(user):
    assert sent(user, totals(note="é" * 2000, Ann=1, Bob=2))["comments"].endswith("é…")


def test_five_seats_and_the_expansions_go_along(user, choose_file, tmp_path):
    moves = [f"total {seat} {10 * seat}" for seat in range(1, 6)]
    keys = {"options": ["the-court", "age-of-giants"], "seats": list("ABCDE"), "moves": moves}
    play = sent(user, timeline_of("classic", track="score", finished=FIRST_DAY, **keys))
    assert play["board"] == "Classic, Age of Giants, The Court"
    assert [each["rank"] for each in play["players"]] == [5, 4, 3, 2, 1]
    assert user.readings("Scores over time")[0].count(" · ") == 5
    choose_file(table := tmp_path / "games.csv")
    user.press_button("Export CSV…")
    assert table.read_text().count("age-of-giants the-court") == 5
