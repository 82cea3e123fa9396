from dataclasses import replace

import pytest

from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_piece
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Square
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.sheet.brush import Brush, Tool
from kingdom_gui.games.kingdomino.sheet.entry import CASTLE
from tests.games.kingdomino.sheet.sheets import REAL, RULES, TILES, entry_of, rows_of

GRID = Bounds(0, 0, 4, 4)
DOMINO = TILES.box[19]  # W1 F0
BESIDE = Placement((1, 0), (2, 0))


def test_there_is_only_ever_one_castle():
    assert rows_of(entry_of("W0 C F1*").painted((2, 0), CASTLE)) == "W0 . C"
    assert entry_of("W0 C").painted((1, 0), Square("lake")).kingdom.castle is None


def test_a_domino_painted_over_leaves_its_other_half_loose():
    entry = entry_of("C").with_domino(DOMINO, BESIDE).crowned((2, 0), 1)
    assert (rows_of(entry), entry.kingdom.laid) == ("C W1 F1", ())


def test_a_domino_laid_again_moves_with_its_collector():
    entry = entry_of("C").with_domino(DOMINO, BESIDE).with_collector_toggled((1, 0))
    moved = entry.with_domino(DOMINO, Placement((1, 1), (1, 0)))
    assert rows_of(moved) == "C F0 / . W1*"
    assert rows_of(moved.without(DOMINO)) == "C"


def test_turning_and_mirroring():
    entry = entry_of("C W1* / L0 .")
    assert rows_of(entry.turned(GRID)) == "L0 C / . W1*"
    assert rows_of(entry.mirrored(GRID)) == "W1* C / . L0"


def test_everything_comes_back_from_a_whole_turn():
    start = replace(entry_of(REAL).with_domino(DOMINO, BESIDE), doubts={(0, 1): (None,)})
    entry = start.turned(GRID)
    assert entry.doubts == {(3, 0): (None,)}
    assert entry.turned(GRID).turned(GRID).turned(GRID) == start
    assert start.mirrored(GRID).shifted(2, -1).shifted(-2, 1).mirrored(GRID) == start


def test_a_doubt_goes_once_its_square_is_changed_or_kept():
    entry = replace(entry_of("C W0 W0"), doubts={(1, 0): (None,), (2, 0): (None,)})
    assert entry.painted((1, 0), Square("wheat")).crowned((2, 0), 1).doubts == {}


def test_clicks_count_crowns_up_to_what_the_box_has():
    entry, seen = entry_of("C"), []
    for _ in range(4):
        entry = Brush("grass").clicked(entry, (1, 0), TILES)
        seen.append(rows_of(entry))
    assert seen == ["C G0", "C G1", "C G2", "C G0"]


def test_strokes():
    entry, cells = entry_of("G2 W1 ."), [(0, 0), (1, 0), (2, 0)]
    assert rows_of(Brush("grass").stroked(entry, cells)) == "G2 G0 G0"
    assert rows_of(Brush(Tool.CASTLE).stroked(entry, cells)) == "G2 W1 C"
    assert Brush(Tool.CROWN).stroked(entry, cells) == entry


def test_a_domino_turns_where_it_lies_or_swaps_its_halves():
    entry = entry_of("C").with_domino(DOMINO, BESIDE)
    assert rows_of(entry.with_domino_turned((1, 0))) == "C W1 / . F0"
    hemmed_in = entry_of(". L0 / C . / . L0").with_domino(DOMINO, Placement((1, 1), (2, 1)))
    assert rows_of(hemmed_in.with_domino_turned((1, 1))) == ". L0 . / C F0 W1 / . L0 ."


@pytest.mark.parametrize(
    ("before", "square", "after"),
    [
        ("L2gg", "L1", "L1g"),
        ("W0g:wheat-building", "F0", "F0"),
        ("W0:farmer", "F0", "F0:farmer"),
        ("W0+", "S0", "S0"),
        ("W0+*", "W1", "W1*"),
    ],
)
def test_a_square_that_is_painted_over_keeps_the_pieces_that_it_can_carry(before, square, after):
    assert rows_of(entry_of(before).painted((0, 0), TILES.square(square))) == after


def test_a_giant_leaves_with_the_building_whose_crown_he_hid():
    entry = entry_of("W0g:wheat-building")
    assert rows_of(entry.without_piece((0, 0), tile_piece("wheat-building"))) == "W0"


def test_a_domino_brings_its_tokens_once():
    domino = RULES.with_options(["the-court"]).tiles.box[1]
    laid = entry_of("C").with_domino(domino, Placement((1, 0), (2, 0)))
    paid = laid.without_piece((1, 0), TOKEN)
    assert rows_of(paid.with_domino(domino, Placement((0, 1), (1, 1)))) == "C . / W0 W0+"
