"""The history as a spreadsheet reads it."""

import csv
import io

import pytest

from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.spreadsheet import as_text, csv_bytes
from kingdom_gui.game_list import CATALOGUE
from tests.finished_games import filed, finished, score_of, short_variant


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1e5", "3/4", "TRUE", "May 5", "\t=1", "'x"]
)
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["No", "<b>Zoë</b>", "May", "Ann, the 2nd", ""])
def test_other_names_are_left_alone(name):
    assert as_text(name) == name


def test_each_seat_has_a_row():
    seats = ["=1+1", 'Zoë "Z", jr']
    game = finished(
        short_variant("name: '@home'"), 3, seats=seats, options=["dynasty"], assisted=["undo"]
    )
    filed(game)
    history = History(CATALOGUE)
    history.catch_up()
    data = csv_bytes(history.index.entries(EVERYTHING))
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbffinished,")
    assert [row["name"] for row in rows] == ["'=1+1", 'Zoë "Z", jr']
    for seat, row in enumerate(rows):
        assert int(row["score"]) == sum(map(int, row["parts"].split("+"))) == score_of(game, seat)
        assert row["won"] == str(int(seat in game.summary.winners))
        shared = [row[key] for key in ("finished", "variant", "kind", "assisted", "deal_number")]
        assert shared == ["2026-01-04 18:30:00", "'@home", "played", "undo", "3"]
