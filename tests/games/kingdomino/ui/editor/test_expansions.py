"""Age of Giants and The Court in the editor and on the score sheet."""

import random

import pytest
from PySide6.QtWidgets import QApplication

from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.rules.expansions.numbers import read_number
from kingdom_gui.games.kingdomino.ui.editor.launch import open_editor, open_kingdom_text
from tests.games.kingdomino.ui.editor.editing import (
    all_shown,
    at,
    board,
    checked,
    choose_quests,
    drag_domino,
    free_dominoes,
    games,
    paste,
    saved_sheet,
    shown,
)
from tests.games.kingdomino.ui.player import as_told
from tests.helpers import played_out, timeline_of
from tests.ui.driver import RIGHT
from tests.ui.thinking import wait_for

GIANTS, COURT = "age-of-giants", "the-court"
# Its regions make 48; Local Business (lake) adds 20, and Four Corners (wheat) 10.
LAKES = "W0 F2 L1 L0 L1 / F0 G0 L0 L0 W0 / F1 G0 C L0 W1 / F0 F0 S1 L0 W0 / W1 M0 M2 L2 G1"
# Regions 5, farmer 12, merchant 8.
FARM = "W0+ W0+ F0+ / W0+ W0:farmer F0:merchant / C W0:wheat-building L0+"


def points(user):
    return int(user.description("Score").split()[0])


@pytest.fixture
def both(editor):
    editor.press_button("Age of Giants")
    editor.press_button("The Court")
    editor.type("cw1wwf")
    editor.type("l2ls")
    editor.press_button("Pieces")
    assert shown(editor) == "C W1 W0 W0 F0 / L2 L0 S0 . ."
    return editor


def test_a_dragged_giant_shows_each_square_s_loss_and_can_be_moved_and_taken_off(both):
    both.press(both.find("Giant"))
    both.move(at(both, (0, 1)))
    assert board(both).offers == {(1, 0): -3, (0, 1): -2}
    both.release(at(both, (0, 1)))
    assert (shown(both), points(both)) == ("C W1 W0 W0 F0 / L2g L0 S0 . .", 5)
    both.press(at(both, (0, 1)))
    assert board(both).offers == {(1, 0): -1, (0, 1): 0}
    both.move(at(both, (1, 0)))
    both.release(at(both, (1, 0)))
    assert shown(both) == "C W1g W0 W0 F0 / L2 L0 S0 . ."
    both.drag(at(both, (1, 0)), both.find("What to do next"))
    assert points(both) == 7
    both.key("Ctrl+Z", "Ctrl+Z")
    assert shown(both) == "C W1 W0 W0 F0 / L2g L0 S0 . ."


@pytest.mark.parametrize(
    ("piece", "cell", "reason"),
    [
        ("Giant", (2, 0), "giant needs a free crown"),
        ("Giant", (0, 0), "the castle has none"),
        ("Mill", (4, 0), "“Mill” goes only on wheat"),
        ("Farmer", (1, 0), "“Farmer” cannot go on a square with a printed crown"),
        ("Token", (2, 1), "no resource token for swamp"),
        ("Queen", (4, 4), "no square there yet"),
    ],
)
def test_a_square_that_cannot_take_a_piece_refuses_it_by_name(both, piece, cell, reason):
    before = saved_sheet()
    both.drag(both.find(piece), at(both, cell))
    assert reason in both.text()
    assert saved_sheet() == before


def test_a_click_puts_a_giant_or_a_token_and_a_right_click_removes_it(both):
    for cell in (1, 0), (2, 0), (4, 0):
        both.click(at(both, cell))
    both.click(at(both, (4, 0)), RIGHT)
    assert shown(both) == "C W1g W0+ W0 F0 / L2 L0 S0 . ."


def test_keys_alone_place_move_and_remove_pieces(editor):
    editor.type("cw+")
    assert "“Token” belongs to The Court, which is not chosen" in editor.text()
    editor.press_button("Age of Giants")
    editor.press_button("The Court")
    editor.type("+l2!!w:far")
    editor.key("Enter", "Enter")
    editor.type("w")
    assert (shown(editor), points(editor)) == ("C W0+ L2gg W0:farmer W0", 3)
    editor.key("Up", "Right", "Enter", "Right", "Right", "Enter")
    assert shown(editor) == "C W0 L2gg W0:farmer W0+"
    assert board(editor).shares == {(3, 0): 6}
    editor.key("Right", "Del")
    assert shown(editor).count("g") == 1


@pytest.mark.parametrize(
    ("keys", "tile"), [("fi", "fisherman"), ("ff", "fisherman"), ("a", "archer")]
)
def test_a_tile_is_chosen_by_its_name(editor, keys, tile):
    editor.press_button("The Court")
    editor.type(f"cw:{keys}")
    editor.key("Enter", "Enter")
    assert shown(editor) == f"C W0:{tile}"


def test_pieces_go_from_one_kingdom_to_another(scorer):
    paste(scorer, "C W0:queen")
    scorer.key("PgDown")
    paste(scorer, "C F0")
    scorer.press_button("Pieces")
    scorer.drag(at(scorer, (1, 0)), at(scorer, (1, 0), 1))
    assert [shown(scorer, 0), shown(scorer, 1)] == ["C W0", "C F0:queen"]


def test_text_with_pieces_brings_its_expansion_and_outlasts_the_editor(user):
    open_kingdom_text(user.window, FARM, None)
    user.key("Shift+Left")
    assert (points(user), board(user).shares) == (25, {(0, 1): 12, (1, 1): 8})
    user.go_home()
    open_editor(user.window)
    user.press_button("The Court")
    assert "“Farmer” belongs to The Court, which is not chosen" in checked(user)
    assert points(user) == 5
    user.key("Ctrl+C")
    assert QApplication.clipboard().text().split() == FARM.replace("/", "").split()


def test_a_lettered_domino_is_in_the_tray_and_is_marked_without_the_option(editor):
    editor.press_button("Age of Giants")
    editor.press_button("Dominoes")
    editor.click(at(editor, (2, 2)))
    domino = saved_sheet().rules.tiles.box[read_number("D")]
    drag_domino(editor, domino, Placement((3, 2), (4, 2)))
    assert "It can be built" in checked(editor)
    editor.press_button("Age of Giants")
    editor.go_home()
    open_editor(editor.window)
    assert "Domino D belongs to Age of Giants, which is not chosen" in checked(editor)


def test_five_play_with_quests_and_the_game_is_corrected_later(scorer):
    scorer.press_button("Harmony")
    scorer.press_button("Age of Giants")
    assert saved_sheet().options == (GIANTS,)
    paste(scorer, LAKES)
    for index in range(1, 5):
        scorer.key("PgDown") if index == 1 else scorer.press_button("Add a kingdom")
        paste(scorer, "C S0 S0")
    assert not scorer.sees("Add a kingdom")
    scorer.press_button("Age of Giants")
    assert "fifth kingdom needs Age of Giants" in scorer.text()
    assert "leads with 48" in scorer.find("Result").text()
    scorer.press_button("Save to history")
    choose_quests(scorer, "Bleak King", "Local Business (lake)", "Four Corners (wheat)")
    assert scorer.find("Local Business (lake): 20")
    scorer.press_button("Save to history")
    scorer.press_button("Save anyway")
    (game,) = games()
    assert ([each.score for each in game.results], game.options) == ([78, 0, 0, 0, 0], (GIANTS,))
    scorer.choose("History")
    wait_for(scorer.page)
    assert "5 players · Age of Giants" in scorer.text()
    scorer.press_button("Correct")
    scorer.key(*["Right"] * 3, *["Down"] * 4)
    scorer.type("!")
    assert points(scorer) == 70
    scorer.press_button("Save the correction")
    scorer.press_button("Save anyway")
    assert [game.results[0].score for game in games()] == [70]
    scorer.go_home()
    scorer.press_button("Score a finished game")
    assert all_shown(scorer) == ["."] * 5
    scorer.type("c")
    assert (saved_sheet().options, saved_sheet().quests) == ((GIANTS,), ())


def played(moves=None, **keys):
    start = timeline_of("classic", options=[GIANTS, COURT], deal_number=3, **keys)
    return played_out(start, random.Random(1), moves)


def at_a_table(game):
    """The record of the same game with a real box."""
    kings = tuple(seat + 1 for seat in game.steps[0].before.kings)
    keys = {"deal_number": None, "king_order": kings, "quests": game.state.set_up.quests}
    record = game.record.model_copy(update=keys)
    for step in game.steps:
        record = game.game.with_draw(record, step.move) or record
    return record


def test_a_tracked_draft_s_kingdoms_are_entered_with_its_quests_and_dominoes(user):
    end = played(seats=["Ann", "Bob", "Cy", "Di", "Ed"], track="draft")
    user.begin(end.record)
    user.press_button("Enter the kingdoms")
    user.press_button("Dominoes")
    user.click(at(user, (0, 0), 4))
    assert len(free_dominoes(user)) == 12
    assert saved_sheet().quests == end.state.set_up.quests
    assert not user.find("The Court").isEnabled()
    kept = saved_sheet().quests[1]
    choose_quests(user, "Lost Corner", "Lost Corner", opener="Quests")
    assert saved_sheet().quests == (kept, "lost-corner")
    for _ in range(5):
        paste(user, "C W0:archer")
        user.key("PgDown")
    user.press_button("Save to history")
    assert "“Archer” is on the sheet 5 times, but the box holds 2" in user.text()
    user.press_button("Save anyway")
    assert user.game.state.set_up.quests == (kept, "lost-corner")
    assert min(each.score for each in games()[0].results) >= 24


@pytest.mark.parametrize("way", ["copy", "stop tracking"])
def test_a_game_hands_its_pieces_and_quests_to_the_sheet(user, way):
    game = played(60, seats=["Ann", "Bob"])
    user.begin(game.record if way == "copy" else at_a_table(game))
    user.key("Ctrl+E") if way == "copy" else user.press_button("Stop tracking")
    assert game.state.holdings[0].kingdom.pieces
    assert shown(user) == as_told(game.state)
    assert "not chosen" not in checked(user)
    user.key("]")
    sheet = saved_sheet()
    assert (sheet.options, sheet.quests) == ((GIANTS, COURT), game.state.set_up.quests)


def test_a_scored_game_s_board_has_no_draft_and_nothing_to_come(scorer):
    paste(scorer, "C W1 F0")
    scorer.key("PgDown")
    paste(scorer, "C S0 S0")
    scorer.press_button("Save to history")
    scorer.press_button("Show the board")
    assert scorer.sees("The kingdom")
    assert not scorer.sees("The draft")
    assert "Still to come" not in scorer.text()
