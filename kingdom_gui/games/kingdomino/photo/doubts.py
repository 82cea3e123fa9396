"""Which squares of a reading a person should check, and what else each may be."""

import numpy as np
from PIL.Image import Image

from kingdom_gui.games.kingdomino.photo.finding import FRAMES
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.masks import count_beside
from kingdom_gui.games.kingdomino.photo.model import Model
from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, EMPTY, Floats
from kingdom_gui.games.kingdomino.photo.squares import tile_chances
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell

_SURE = 0.8  # the probability at which a square is trusted, where real dominoes bear it out
_SURE_ALONE = 0.95  # and where they do not
_RIVAL_CASTLE = 0.1
_TILE_OUTSIDE = 0.7
_WEAKEST = 2
_ALTERNATIVES = 3


def chance_of(cells: Floats, chances: Floats) -> Floats:
    return np.take_along_axis(chances, cells[..., None], axis=2)[..., 0]


def unsure_squares(cells: Floats, chances: Floats, *, fits_box: bool) -> Floats:
    """Rows x columns of booleans."""
    chance = chance_of(cells, chances)
    if not fits_box:
        # Real tiles always pair up, so something is amiss: the weakest squares are the suspects.
        weakest = np.sort(chance, axis=None)[:_WEAKEST].max()
        return np.asarray((chance < _SURE_ALONE) | (chance <= weakest) | _suspect_holes(cells))
    unsure = chance < _SURE
    is_castle = cells == CASTLE
    # The 3D castle looks different from every side, but the dominoes leave it only one place.
    if not (chances[~is_castle, CASTLE] > _RIVAL_CASTLE).any():
        unsure[is_castle] = False
    return np.asarray(unsure)


def loose_ends(model: Model, photo: Image, grid: Grid, cells: Floats) -> Floats:
    """The squares beyond which the kingdom may go on: beside a tile, or at the photo's edge.

    A side that has a whole kingdom's length is taken to be whole, so neighbours are no matter.
    """
    side = next((n for n in FRAMES if n >= max(cells.shape)), FRAMES[-1])
    taken = np.pad(cells != EMPTY, 1)
    beyond = np.zeros(taken.shape, bool)
    beyond[[0, -1], 1:-1] = grid.rows < side
    beyond[1:-1, [0, -1]] = grid.columns < side
    beyond &= count_beside(taken) > 0
    around = grid.widened(1)
    is_shown = around.in_view(photo)
    suspect = beyond & ~is_shown
    if (wanted := beyond & is_shown).any():
        suspect[wanted] = tile_chances(model, photo, around, wanted) > _TILE_OUTSIDE
    is_end = taken & (count_beside(suspect) > 0)
    return np.asarray(is_end[1:-1, 1:-1] | ~grid.in_view(photo))


def alternatives(cells: Floats, chances: Floats, doubtful: Floats) -> dict[Cell, tuple[str, ...]]:
    doubts = {}
    is_castle_sure = CASTLE in cells[~doubtful]
    for row, column in np.argwhere(doubtful).tolist():
        ruled_out = (cells[row, column], CASTLE) if is_castle_sure else (cells[row, column],)
        others = [cell for cell in np.argsort(-chances[row, column]) if cell not in ruled_out]
        doubts[column, row] = tuple(CELLS[cell] for cell in others[:_ALTERNATIVES])
    return doubts


def _suspect_holes(cells: Floats) -> Floats:
    """Dominoes make an even number of squares; with an odd one, a hole may be a covered square."""
    is_odd = np.count_nonzero(cells < CASTLE) % 2 == 1
    return np.asarray((cells == EMPTY) & (count_beside(cells != EMPTY) >= 2) & is_odd)
