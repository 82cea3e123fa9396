"""A sheet and its game in the history: totals, dates, notes and corrections."""

import random
from datetime import UTC, date, datetime

import pytest

from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.games.kingdomino.ui.editor.launch import open_editor
from tests.finished_games import filed, totals
from tests.games.kingdomino.sheet.sheets import REAL
from tests.games.kingdomino.ui.editor.editing import all_shown, games, is_blank, is_ticked, paste
from tests.games.kingdomino.ui.player import as_told
from tests.helpers import played_out, timeline_of
from tests.ui.thinking import wait_for

SHEET = """\
format: 1
game: kingdomino
ruleset: classic
track: score
options: [harmony]
id: november
finished: 2020-11-30T12:00:00+00:00
seats: [Ann, Bob]
moves:
  - kingdom Ann C W1 F0
  - kingdom 2 C W0 W0
"""
THEN = datetime(2020, 11, 30, 12, tzinfo=UTC).timestamp()


def type_the_day(user, day):
    """Back from the note. The year comes first, as no day to come is taken on the way."""
    for part, steps_back in zip(reversed(day.split()), (1, 1, 2), strict=True):
        user.key(*["Shift+Tab"] * steps_back)  # a whole month leads on to the year
        user.type(part)


def scores(game):
    return {each.name: each.score for each in game.results}


@pytest.fixture(params=["home/history/a.yaml", "elsewhere/a.yaml"])
def result(request, user, write):
    write("home/history/synced copy.yaml", SHEET)
    user.window.open_files([write(request.param, SHEET)])
    return user


def test_undo_and_redo_keep_the_date(result):
    result.key("Ctrl+Z", "Ctrl+Y")
    assert [game.finished for game in games()] == [THEN]


@pytest.mark.parametrize("way", ["Ctrl+E", "Ctrl+Z"])
def test_saving_from_the_editor_adds_no_twin(result, way):
    result.key(way)
    if way == "Ctrl+Z":
        result.press_button("Enter the kingdoms")
    assert all_shown(result) == ["C W1 F0", "C W0 W0"]
    assert (is_ticked(result, "Harmony"), is_ticked(result, "Middle Kingdom")) == (True, False)
    paste(result, "C W1 W0")
    result.press_button("Save the correction" if way == "Ctrl+E" else "Save to history")
    (game,) = games()
    assert (game.finished, game.options, scores(game)) == (THEN, ("harmony",), {"Ann": 2, "Bob": 0})


def test_a_correction_is_marked_and_can_move_the_date_and_be_undone(user, write):
    for name in ("a", "synced copy"):
        write(f"home/history/{name}.yaml", SHEET)
    user.choose("History")
    wait_for(user.page)
    user.press_button("Correct")
    user.press_button("Harmony")
    user.press_button("30 Nov 2020")
    user.type("Rainy")
    type_the_day(user, "28 Nov 2020")
    user.press_button("Done")
    user.press_button("Save the correction")
    (game,) = games()
    assert (game.finished, game.note, game.options) == (THEN - 2 * 86400, "Rainy", ())
    assert game.marks == ("scored", "corrected")
    user.key("Ctrl+Z")
    assert [(game.finished, game.note) for game in games()] == [(THEN, "")]


def test_a_correction_that_changes_nothing_leaves_no_mark(user):
    user.window.open_files([filed(totals(Ann=3, Bob=4))])
    user.press_button("Correct the sheet")
    assert user.find("Total of player 2").text() == "4"
    user.press_button("Save the correction")
    assert [game.marks for game in games()] == [("scored",)]


def test_a_player_is_taken_off_a_saved_sheet_and_comes_back_with_undo(user):
    user.window.open_files([filed(totals(Ann=3, Bob=4, Cy=5))])
    user.press_button("Correct the sheet")
    user.press_button("Remove kingdom 3")
    user.press_button("Save the correction")
    assert [scores(game) for game in games()] == [{"Ann": 3, "Bob": 4}]
    user.key("Ctrl+Z")
    assert "Cy" in user.text()
    user.key("Ctrl+Y")
    assert "Cy" not in user.text()


def test_a_game_is_logged_with_totals_an_earlier_date_and_a_note(scorer):
    scorer.press_button("Harmony")
    scorer.press_button("Totals only")
    scorer.press_button("Add a player")
    for number, (name, total) in enumerate([("Ann", "41"), ("Ben", "41"), ("Cy", "0")], 1):
        scorer.click(scorer.find(f"Name of player {number}"))
        scorer.type(name)
        scorer.key("Return")
        scorer.type(total)
    scorer.key("Return")
    scorer.type("At Cy's")
    type_the_day(scorer, "4 Mar 2021")
    scorer.go_home()
    scorer.press_button("Score a finished game")
    assert "Ann and Ben share the win with 41" in scorer.text()
    scorer.press_button("Save to history")
    (game,) = games()
    assert (scores(game), game.note) == ({"Ann": 41, "Ben": 41, "Cy": 0}, "At Cy's")
    assert date.fromtimestamp(game.finished) == date(2021, 3, 4)
    assert [each.name for each in load_roster().players] == ["Ann", "Ben", "Cy"]


def test_one_game_of_a_dynasty_is_corrected(user):
    moves = [f"total {seat} {10 * game}" for game in (1, 2, 3) for seat in (1, 2)]
    keys = {"track": "score", "options": ["dynasty"], "seats": ["Ann", "Bob"], "moves": moves}
    user.window.open_files([filed(timeline_of("classic", **keys))])
    user.press_button("Correct the sheet")
    user.press_button("Game 2")
    user.press_button("Kingdoms")
    paste(user, REAL)
    user.press_button("Save the correction")
    (game,) = games()
    assert [each.parts for each in game.results] == [(10, 36, 30), (10, 20, 30)]


def test_the_editor_saves_its_kingdoms_once(editor):
    paste(editor, "C W1 F0")
    editor.press_button("Add a kingdom")
    paste(editor, "C L1 L0")
    editor.press_button("Save to history")
    open_editor(editor.window)
    assert (is_blank(editor), len(games())) == (True, 1)


def test_a_copy_of_a_played_game_never_becomes_a_game(user):
    game = played_out(timeline_of("classic", seats=["A", "B"], deal_number=1), random.Random(1), 12)
    user.begin(game.record)
    user.key("Ctrl+E", "]")
    open_editor(user.window)
    assert (len(all_shown(user)), user.sees("Save to history")) == (2, False)


def test_a_tracked_game_becomes_a_sheet_with_its_kingdoms_so_far(user):
    start = timeline_of("princess-dorothy", deal=tuple(range(25, 49)))
    game = played_out(start, random.Random(1), 20)
    user.begin(game.record)
    user.press_button("Stop tracking")
    assert all_shown(user) == [as_told(game.state, seat) for seat in (0, 1)] != ["C", "."]
    user.key("Alt+Left", "Ctrl+Z")
    assert user.game.state.holdings == game.state.holdings
    user.press_button("Stop tracking")
    user.press_button("Save to history")
    assert [each.player for each in games()[0].results] == ["human", "dorothy"]


def test_a_new_date_makes_no_twin_wherever_the_file_lies(result):
    result.key("Ctrl+E")
    result.press_button("30 Nov 2020")
    type_the_day(result, "2 Nov 2020")
    result.press_button("Done")
    result.press_button("Save the correction")
    assert [date.fromtimestamp(game.finished) for game in games()] == [date(2020, 11, 2)]
