"""Correcting a reading by the rules."""

from random import Random

import numpy as np
import pytest

from kingdom_gui.games.kingdomino.photo import correcting
from kingdom_gui.games.kingdomino.photo.box import box_of_cells, fit_to_known
from kingdom_gui.games.kingdomino.photo.correcting import correct
from kingdom_gui.games.kingdomino.photo.network import CELLS
from kingdom_gui.games.kingdomino.photo.reading import Known
from tests.games.kingdomino.photo.photos import FULL, TILES, rows_of
from tests.games.kingdomino.rules.random_kingdoms import played, sized


def chances_of(rows, blurs):
    cells = [[CELLS.index(word) for word in row.split()] for row in rows]
    chances = np.eye(len(CELLS))[cells] + 1e-4
    for row, column, blur in blurs:
        chances[row, column] = [blur.get(word, 1e-4) for word in CELLS]
    return chances


def corrected(rows, blurs=()):
    """Every square is read for certain as in `rows`, but `blurs` of (row, column, chances)."""
    fit = correct(chances_of(rows, blurs), box_of_cells())
    return fit and [" ".join(CELLS[cell] for cell in row) for row in fit.cells]


@pytest.mark.parametrize("size", [5, 7])
@pytest.mark.parametrize("seed", range(5))
def test_a_kingdom_that_was_played_needs_no_correcting(size, seed):
    rows = rows_of(played(sized(size), Random(seed)))
    assert corrected(rows) == rows


def test_a_crown_hidden_by_the_castle_is_recovered():
    # No domino has a crownless mine beside crownless wheat.
    assert corrected(["C W0 M0"], [(0, 1, {"W0": 0.97, "W1": 0.02})]) == ["C W1 M0"]


def test_a_domino_is_used_only_as_often_as_the_box_has_it():
    rows = ["M3 W0 C W0 M3"]
    blurs = [(0, 0, {"M3": 0.9, "M2": 0.1}), (0, 4, {"M3": 0.7, "M2": 0.3})]
    assert corrected(rows, blurs) == ["M3 W0 C W0 M2"]


def test_half_a_domino_in_a_hole_is_table():
    assert corrected(["C F0 F0", ". . ."], [(1, 1, {"S0": 0.8, ".": 0.2})]) == ["C F0 F0", ". . ."]


def test_a_second_castle_is_something_else():
    assert corrected(FULL, [(2, 1, {"C": 0.9, "S1": 0.1})]) == FULL


def test_a_castle_that_looks_like_a_hole_is_still_the_castle():
    assert corrected(FULL, [(2, 2, {".": 0.98, "C": 0.01})]) == FULL


def test_dominoes_with_no_castle_are_not_given_one():
    assert corrected(["W0 W0", "F0 F0"]) == ["W0 W0", "F0 F0"]


def test_of_two_close_readings_the_legal_one_wins():
    assert corrected(["C F0 F0 F0 L0"], [(0, 3, {"W0": 0.6, "F0": 0.4})]) == ["C F0 F0 F0 L0"]


def test_a_domino_plainly_laid_against_the_rules_stays():
    assert corrected(["C F0 F0 W0 L0"], [(0, 3, {"W0": 0.98, "F0": 0.02})]) == ["C F0 F0 W0 L0"]


def test_squares_that_plainly_make_no_dominoes_are_not_forced_to():
    assert corrected(["C M3 M3"]) is None


def test_the_search_is_bounded_when_every_square_could_be_anything(monkeypatch):
    steps, cover = [], correcting._Search._cover
    monkeypatch.setattr(
        correcting._Search, "_cover", lambda *given: (steps.append(1), cover(*given))
    )
    chances = np.random.default_rng(0).dirichlet(np.ones(len(CELLS)), (5, 5))
    correct(chances, box_of_cells())
    assert 700 < len(steps) < 6000


def fitted(row, blur, drafted=(), elsewhere=""):
    """The row's last square is blurred. Gives the row as read, and how sure that square is."""
    pairs = tuple(tuple(map(TILES.square, domino.split())) for domino in drafted)
    known = Known(pairs, tuple(map(TILES.square, elsewhere.split())))
    fit, chances = fit_to_known(chances_of([row], [(0, -1, blur)]), known)
    return " ".join(CELLS[cell] for cell in fit.cells[0]), chances[0, -1, fit.cells[0, -1]]


def test_only_the_drafted_dominoes_are_used():
    blur = {"M2": 0.55, "M3": 0.45}
    assert fitted("C W0 M2", blur)[0] == "C W0 M2"
    row, sureness = fitted("C W0 M2", blur, drafted=["W0 M3", "F0 F0"])
    assert row == "C W0 M3"
    assert sureness > 0.8


def test_a_photo_of_other_dominoes_than_were_drafted_is_read_as_it_lies():
    assert fitted("C W0 M2", {"M2": 1}, drafted=["F0 F0"])[0] == "C W0 M2"


@pytest.mark.parametrize(("chance", "read"), [(0.7, "C W0 M2"), (0.98, "C W0 M3")])
def test_a_square_that_another_kingdom_has_settles_only_a_close_call(chance, read):
    assert fitted("C W0 M3", {"M3": chance, "M2": 1 - chance}, elsewhere="M3")[0] == read


@pytest.mark.parametrize("known", [Known(), Known(has_giants=True)])
def test_a_plain_square_of_age_of_giants_is_not_corrected_into_a_base_one(known):
    blur = [(0, 1, {"W2": 0.99, "W1": 0.01})]
    fit, _ = fit_to_known(chances_of(["C W0 F1"], blur), known)
    assert [CELLS[cell] for cell in fit.cells[0]] == ["C", "W2", "F1"]
    fit, chances = fit_to_known(chances_of(["C W0 F0"], blur), known)  # there is a W1 F0
    assert (fit, CELLS[chances[0, 1].argmax()]) == (None, "W2")


def test_a_close_call_goes_by_the_box_in_play():
    chances = chances_of(["C L0 G1"], [(0, 1, {"L2": 0.7, "L0": 0.3})])
    fits = (fit_to_known(chances, Known(has_giants=each))[0] for each in (False, True))
    assert [CELLS[fit.cells[0, 1]] for fit in fits] == ["L0", "L2"]


def test_a_second_crown_is_seen_where_only_a_domino_of_the_giants_explains_the_squares():
    fit, _ = fit_to_known(chances_of(["C W1 F1"], [(0, 1, {"W1": 0.6, "W2": 0.4})]), Known())
    assert [CELLS[cell] for cell in fit.cells[0]] == ["C", "W2", "F1"]
