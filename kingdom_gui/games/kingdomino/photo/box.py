"""Fitting a reading to the dominoes that can be in it: the box's, or fewer when more is known."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from kingdom_gui.games.kingdomino.photo.correcting import Fit, correct
from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, Floats
from kingdom_gui.games.kingdomino.photo.reading import Known
from kingdom_gui.games.kingdomino.rules.tiles import Square
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules

# The other kingdoms may be misread themselves, or come from a second box: they settle close calls.
_CLOSE_CALL = 2.0


@cache
def box_of_cells() -> list[tuple[int, int]]:
    """The 48 dominoes, each as two indexes of CELLS."""
    return _pairs((domino.a, domino.b) for domino in plain_rules().tiles.box.values())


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
        return fit, narrowed / narrowed.sum(axis=2, keepdims=True)
    fit = correct(chances, box_of_cells())
    spare = _spare(known.elsewhere)
    if fit and (np.bincount(fit.cells.flat, minlength=len(CELLS)) > spare).any():
        sharing = correct(chances, box_of_cells(), spare)
        if sharing and sharing.cost < fit.cost + _CLOSE_CALL:
            return sharing, chances
    return fit, chances


def _spare(elsewhere: Iterable[Square]) -> Floats:
    spare = np.bincount(np.ravel(box_of_cells()), minlength=len(CELLS))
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
