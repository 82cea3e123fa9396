"""Mending a reading by the rules."""

from random import Random

import numpy as np
import pytest

from kingdom_gui.games.kingdomino.photo.correcting import mend
from kingdom_gui.games.kingdomino.photo.network import CELLS
from kingdom_gui.games.kingdomino.photo.squares import box_of_cells
from tests.games.kingdomino.photo.photos import FULL, rows_of
from tests.games.kingdomino.rules.random_kingdoms import played, sized


def mended(rows, blurs=()):
    """Every square is read for certain as in `rows`, but `blurs` of (row, column, chances)."""
    cells = [[CELLS.index(word) for word in row.split()] for row in rows]
    chances = np.eye(len(CELLS))[cells] + 1e-4
    for row, column, blur in blurs:
        chances[row, column] = [blur.get(word, 1e-4) for word in CELLS]
    found = mend(chances, box_of_cells())
    return None if found is None else [" ".join(CELLS[cell] for cell in row) for row in found]


@pytest.mark.parametrize("size", [5, 7])
@pytest.mark.parametrize("seed", range(5))
def test_a_kingdom_that_was_played_needs_no_mending(size, seed):
    rows = rows_of(played(sized(size), Random(seed)))
    assert mended(rows) == rows


def test_a_crown_hidden_by_the_castle_is_recovered():
    # No domino has a crownless mine beside crownless wheat.
    assert mended(["C W0 M0"], [(0, 1, {"W0": 0.97, "W1": 0.02})]) == ["C W1 M0"]


def test_a_domino_is_used_only_as_often_as_the_box_has_it():
    rows = ["M3 W0 C W0 M3"]
    blurs = [(0, 0, {"M3": 0.9, "M2": 0.1}), (0, 4, {"M3": 0.7, "M2": 0.3})]
    assert mended(rows, blurs) == ["M3 W0 C W0 M2"]


def test_half_a_domino_in_a_hole_is_table():
    assert mended(["C F0 F0", ". . ."], [(1, 1, {"S0": 0.8, ".": 0.2})]) == ["C F0 F0", ". . ."]


def test_a_second_castle_is_something_else():
    assert mended(FULL, [(2, 1, {"C": 0.9, "S1": 0.1})]) == FULL


def test_of_two_close_readings_the_legal_one_wins():
    assert mended(["C F0 F0 F0 L0"], [(0, 3, {"W0": 0.6, "F0": 0.4})]) == ["C F0 F0 F0 L0"]


def test_a_domino_plainly_laid_against_the_rules_stays():
    assert mended(["C F0 F0 W0 L0"], [(0, 3, {"W0": 0.98, "F0": 0.02})]) == ["C F0 F0 W0 L0"]


def test_squares_that_plainly_make_no_dominoes_are_not_forced_to():
    assert mended(["C M3 M3"]) is None


def test_the_search_ends_when_every_square_could_be_anything():
    chances = np.random.default_rng(0).dirichlet(np.ones(len(CELLS)), (7, 7))
    found = mend(chances, box_of_cells())
    assert found is None or (found == CELLS.index("C")).sum() <= 1
