import random

from kingdom_gui import game_list
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import history_folder, unfinished_games
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.ui.editor.launch import open_score_sheet
from tests.games.kingdomino.sheet.sheets import REAL, REAL_GAME, TILES
from tests.games.kingdomino.ui.editor.editing import (
    all_shown,
    at,
    board,
    checked,
    drag_domino,
    free_dominoes,
    is_blank,
    is_ticked,
    names,
    paste,
    saved_sheet,
    shortest_keys,
    shown,
)
from tests.helpers import played_out, timeline_of

NAMES = ["No", "007", "<b>Zoë</b>", "=1+1"]


def fill(user, *kingdoms):
    for rows in kingdoms:
        paste(user, rows)
        user.key("PgDown")


def saved_game():
    (path,) = history_folder().glob("*.yaml")
    return load_record(path, game_list.CATALOGUE)


def standings(timeline):
    return [(each.name, each.score) for each in timeline.summary.standings]


def test_a_real_game_is_scored_saved_and_its_names_remembered(scorer):
    scorer.press_button("Add a kingdom")
    scorer.press_button("Add a kingdom")
    for number, (name, rows) in enumerate(zip(NAMES, REAL_GAME, strict=True), 1):
        field = scorer.find(f"Name of player {number}")
        scorer.click(field)
        field.insert(name)
        scorer.key("Enter")
        scorer.type(shortest_keys(rows))
    assert "<b>Zoë</b> wins with 52" in scorer.text()
    scorer.press_button("Middle Kingdom")
    scorer.press_button("Save to history")
    assert "007\nIt cannot be built" in scorer.text()
    scorer.press_button("Save anyway")
    record, timeline = saved_game()
    assert (record.track, timeline.summary.winners) == ("score", (2,))
    assert standings(timeline) == list(zip(NAMES, (46, 53, 62, 42), strict=True))
    open_score_sheet(scorer.window)
    assert (names(scorer), is_blank(scorer)) == (NAMES, True)
    assert (is_ticked(scorer, "Middle Kingdom"), is_ticked(scorer, "Harmony")) == (True, False)


def test_the_tie_break_that_decided_is_named(scorer):
    fill(scorer, "C W1 W0", "C G2 W0")
    assert "Player 1 wins with 2\nTie broken by the largest region (2)." in scorer.text()
    fill(scorer, "F0 F0 C W1 W0", "F0 F0 C G2 W0")
    assert "Player 2 wins with 2\nTie broken by most crowns (2)." in scorer.text()
    fill(scorer, "C W1 W0", "C L1 L0")
    assert "Player 1 and Player 2 share the win with 2" in scorer.text()


def test_a_dynasty_is_scored_game_by_game(scorer):
    scorer.press_button("Dynasty")
    fill(scorer, REAL, "C W1 W0")
    scorer.press_button("Save game 1 of 3")
    assert len(unfinished_games()) == 1
    fill(scorer, "C W1 W0", REAL)
    assert "Player 1 and Player 2 are level on 38" in scorer.text()
    scorer.press_button("Save game 2 of 3")
    fill(scorer, "C W1 W0", "C M3 W0")
    scorer.press_button("Save to history")
    assert standings(saved_game()[1]) == [("Player 1", 40), ("Player 2", 41)]


def test_a_domino_goes_to_any_kingdom_but_lies_in_only_one(scorer):
    scorer.press_button("Dominoes")
    for index in (1, 0):
        drag_domino(scorer, TILES.box[19], Placement((1, 1), (2, 1)), index)
        assert (shown(scorer, index), shown(scorer, 1 - index)) == ("W1 F0", ".")


def test_a_kingdom_taken_off_comes_back_with_undo(scorer):
    fill(scorer, "C W1 W0", "C G2 W0")
    scorer.press_button("Remove kingdom 1")
    scorer.click(at(scorer, (4, 4)))
    scorer.key("Ctrl+Z", "Ctrl+Z")
    assert [shown(scorer, 0), shown(scorer, 1)] == ["C W1 W0", "C G2 W0"]


def test_a_kingdom_can_be_taken_off_with_a_domino_in_hand(scorer):
    scorer.press_button("Dominoes")
    scorer.tab_to("Dominoes to lay")
    scorer.key("Enter")
    scorer.press_button("Remove kingdom 2")
    assert (len(all_shown(scorer)), board(scorer).ghost) == (1, None)


def test_a_tracked_draft_gets_its_kingdoms(user):
    start = timeline_of("princess-dorothy", track="draft", deal=tuple(range(25, 49)))
    game = played_out(start, random.Random(1))
    hers = game.summary.standings[1].score
    user.begin(game.record)
    user.press_button("Enter the kingdoms")
    assert f"Dorothy leads with {hers}" in user.text()
    paste(user, REAL)
    user.key("Alt+Left")
    user.press_button("Enter the kingdoms")
    assert shown(user) == REAL
    user.press_button("Save to history")
    assert "but this player drafted" in user.text()
    user.press_button("Save anyway")
    assert standings(saved_game()[1]) == [("You", 36), ("Dorothy", hers)]


def test_a_kingdom_is_not_called_unbuildable_until_half_of_it_is_entered(scorer, qtbot):
    scorer.type("cm1m2m3g2")
    assert "cannot be built" not in checked(scorer)
    scorer.type("wfwfwfwfwf")
    qtbot.waitUntil(lambda: "cannot be built" in scorer.text())


def test_typing_in_the_name_of_another_kingdom_moves_no_cursor(scorer):
    field = scorer.find("Name of player 2")
    scorer.click(field)
    scorer.type("Bn")
    scorer.key("Left")
    scorer.type("e")
    assert (saved_sheet().names[1], field.cursorPosition()) == ("Ben", 2)


def test_two_kingdoms_share_one_box(scorer):
    fill(scorer, "C W0 M3", "C W0 M3")
    assert "Together, the kingdoms have 2 squares of mine with 3 crowns" in scorer.text()
    assert [board(scorer, index).marked for index in (0, 1)] == [{(2, 0)}] * 2
    assert scorer.find("Problems of kingdom 2")
    scorer.press_button("Save to history")
    scorer.press_button("Check it")
    assert not list(history_folder().glob("*.yaml"))


def test_a_domino_that_two_kingdoms_need_is_found(scorer):
    fill(
        scorer,
        "G0 F0 L1 M1 . / F0 F1 L1 W0 G0 / F0 W0 F0 C S1 / W1 W0 W0 L0 L0 / . M2 L0 L0 F1",
        ". S0 M2 M3 L0 / G2 G0 C W0 W1 / W0 G0 F0 L1 L0 / F0 G0 F0 F0 W0 / S1 G0 F1 W0 .",
    )
    assert "One box lacks the dominoes" in checked(scorer)


def test_after_a_draft_the_tray_holds_only_the_seats_dominoes(user):
    start = timeline_of("classic", track="draft", seats=["A", "B"], deal=tuple(range(1, 25)))
    game = played_out(start, random.Random(1))
    user.begin(game.record)
    user.press_button("Enter the kingdoms")
    user.press_button("Dominoes")
    for seat in (0, 1):
        picks = [step.move.number for step in game.played if step.before.seat == seat]
        assert free_dominoes(user) == list(map(str, sorted(picks)))
        user.tab_to(f"Kingdom {seat + 1}")
        user.key("PgDown")
