"""Fitting a reading to the dominoes that can be in it: the box's, an expansion's or a draft's."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from kingdom_gui.games.kingdomino.photo.correcting import Fit, correct
from kingdom_gui.games.kingdomino.photo.network import (
    ADDED,
    CASTLE,
    CELLS,
    ONE_CROWN_FEWER,
    Floats,
    as_chances,
)
from kingdom_gui.games.kingdomino.photo.reading import Known
from kingdom_gui.games.kingdomino.rules.board.tiles import Square
from kingdom_gui.games.kingdomino.rules.expansions.names import GIANTS
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules

# The other kingdoms may be misread themselves, or come from a second box: they settle close calls.
_CLOSE_CALL = 2.0
_UNEXPECTED = 0.2  # the odds on an expansion's square, where nobody has named the expansion
_MISSED = 0.04  # the chance that a reader overlooks the second crown, which it knows less well
_CONCEIVABLY = 0.02  # from here, it is weighed against correcting other squares
_PLAINLY = 0.8  # the probability at which such a square stands, whatever the rules say


@cache
def box_of_cells(*options: str) -> list[tuple[int, int]]:
    """The 48 dominoes and those that the options add, each as two indexes of CELLS."""
    box = plain_rules().with_options(options).tiles.box
    return _pairs((domino.a, domino.b) for domino in box.values())


def fit_to_known(chances: Floats, known: Known) -> tuple[Fit | None, Floats]:
    """The likeliest kingdom of real dominoes, and the chances in the light of what is known.

    A photo that plainly shows other dominoes, such as another player's, is read as it lies.
    """
    if (drafted := _pairs(known.drafted)) and (fit := correct(chances, drafted)):
        is_possible = np.arange(len(CELLS)) >= CASTLE
        is_possible[np.ravel(drafted)] = True
        narrowed = chances * is_possible + 1e-9
        # A small part stays with the rest, as a draft can be tracked wrongly.
        narrowed += 0.1 * chances * ~is_possible
        return fit, as_chances(narrowed)
    odds = chances.copy()
    if known.has_giants:
        odds[..., ADDED] += _MISSED * odds[..., ONE_CROWN_FEWER]
    else:
        odds[..., ADDED] *= _UNEXPECTED
    chances = as_chances(odds)
    likeliest = chances.argmax(axis=2)
    is_added = np.isin(likeliest, ADDED)
    if known.has_giants or is_added.any():
        fit = _fit_to_box(chances, box_of_cells(GIANTS), known)
        is_plain = is_added & (chances.max(axis=2) > _PLAINLY)
        return None if fit and (fit.cells != likeliest)[is_plain].any() else fit, chances
    fit = _fit_to_box(chances, box_of_cells(), known)
    if chances[..., ADDED].max() > _CONCEIVABLY and not (fit and fit.cost == 0):
        wider = _fit_to_box(chances, box_of_cells(GIANTS), known)
        if wider and np.isin(wider.cells, ADDED).any() and (not fit or wider.cost < fit.cost):
            return wider, chances
    return fit, chances


def _fit_to_box(chances: Floats, box: list[tuple[int, int]], known: Known) -> Fit | None:
    fit, spare = correct(chances, box), _spare(box, known.elsewhere)
    if fit and (np.bincount(fit.cells.flat, minlength=len(CELLS)) > spare).any():
        sharing = correct(chances, box, spare)
        if sharing and sharing.cost < fit.cost + _CLOSE_CALL:
            return sharing
    return fit


def _spare(box: list[tuple[int, int]], elsewhere: Iterable[Square]) -> Floats:
    spare = np.bincount(np.ravel(box), minlength=len(CELLS))
    spare[CASTLE:] = 1000
    for square in elsewhere:
        if square in _cells():
            spare[_cells()[square]] -= 1
    return np.asarray(spare.clip(0))


def _pairs(dominoes: Iterable[tuple[Square, Square]]) -> list[tuple[int, int]]:
    """Without those of a variant's own, which no photo is read as."""
    cells = _cells()
    return [(cells[a], cells[b]) for a, b in dominoes if a in cells and b in cells]


@cache
def _cells() -> dict[Square, int]:
    return {plain_rules().tiles.square(word): cell for cell, word in enumerate(CELLS[:CASTLE])}
