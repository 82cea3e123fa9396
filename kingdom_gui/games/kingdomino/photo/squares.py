"""What each square of a grid may be, by the readers and the finder together."""

from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from kingdom_gui.games.kingdomino.photo.box import box_of_cells
from kingdom_gui.games.kingdomino.photo.finding import survey
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.light import balanced, by_hue
from kingdom_gui.games.kingdomino.photo.model import Model, Network
from kingdom_gui.games.kingdomino.photo.network import (
    ADDED,
    CASTLE,
    CELLS,
    EMPTY,
    ONE_CROWN_FEWER,
    PATCH,
    PATCH_SQUARE,
    Floats,
    Pixels,
    as_chances,
    name_squares,
)

_LOOKS = 3  # at each square, each a quarter turn on from the last
_WORTH_READING = 0.15  # the finder's strength, for a square just outside the grid
_WORTH_COUNTING = 0.1
_EVEN_STRENGTH = 0.45  # at which the finder favours neither a square nor a gap
_HIDDEN = 0.02  # the chance that the 3D castle hides a neighbour's crowns
SAME_TERRAIN = np.array([[one[0] == other[0] for other in CELLS] for one in CELLS])


def read_squares(model: Model, photo: Image, grid: Grid, margin: int = 0) -> Floats:
    """Rows x columns x CELLS of probabilities, for the grid and a margin of squares around it."""
    area = grid.widened(margin)
    strengths, shifts = survey(model.finder.weights, photo, area)
    wanted = np.pad(np.ones((grid.rows, grid.columns), bool), margin) | (strengths > _WORTH_READING)
    chances = np.zeros((area.rows, area.columns, len(CELLS)))
    chances[..., EMPTY] = 1
    chances[wanted] = (
        _in_their_light(model, _patches(photo, area, wanted, shifts[wanted])) * _commonness()
    )
    seen = np.clip(strengths, 0.005, 0.8)
    chances[..., EMPTY] *= (1 - seen) / seen * _EVEN_STRENGTH / (1 - _EVEN_STRENGTH)
    return _with_hidden_crowns(as_chances(chances))


def tile_chances(model: Model, photo: Image, grid: Grid, wanted: Floats) -> Floats:
    """For the squares `wanted`, by the readers alone: the probability that each is a tile."""
    return np.asarray(1 - _poll(model.readers, _patches(photo, grid, wanted))[:, EMPTY])


def _commonness() -> Floats:
    """Training shows the rare squares more often than the box has them; this takes that back."""
    counts = np.bincount(np.ravel(box_of_cells()), minlength=len(CELLS))
    counts[[CASTLE, EMPTY]] = 4, 20
    counts[ADDED] = 1
    return np.asarray(counts**0.35)


def _patches(photo: Image, grid: Grid, wanted: Floats, shifts: Floats | float = 0) -> Pixels:
    middles = (np.argwhere(wanted) + 0.5 + shifts) * PATCH_SQUARE
    corners = (middles - PATCH / 2).round().astype(int)
    # Straightening is slow, so it is kept to the part that the patches cover.
    first = corners.min(axis=0)
    corners -= first
    down, across = first / PATCH_SQUARE
    rows, columns = np.ceil((corners.max(axis=0) + PATCH) / PATCH_SQUARE).astype(int)
    picture = grid.part(across, down, columns, rows).straighten(photo, PATCH_SQUARE)
    return np.stack([picture[top : top + PATCH, left : left + PATCH] for top, left in corners])


def _in_their_light(model: Model, patches: Pixels) -> Floats:
    chances = _poll(model.readers, patches)
    if (by_day := balanced(patches, chances)) is not None:
        patches, chances = by_day, (chances + 2 * _poll(model.readers, by_day)) / 3
    return _crowns_counted(model, patches, by_hue(patches, chances))


def _crowns_counted(model: Model, patches: Pixels, chances: Floats) -> Floats:
    """The counter shares out, between one crown and two, what the readers give to both."""
    either = chances[:, ONE_CROWN_FEWER] + chances[:, ADDED]
    wanted = np.flatnonzero(either.max(axis=1) > _WORTH_COUNTING)
    if model.counter and len(wanted):
        counted = _poll([model.counter], patches[wanted]) + 1e-9
        two = counted[:, ADDED] / (counted[:, ADDED] + counted[:, ONE_CROWN_FEWER])
        chances[wanted[:, None], ADDED] = either[wanted] * two
        chances[wanted[:, None], ONE_CROWN_FEWER] = either[wanted] * (1 - two)
    return chances


def _poll(readers: Sequence[Network], patches: Pixels) -> Floats:
    answers = [
        name_squares(readers[look % len(readers)].weights, np.rot90(patches, look, (1, 2)))
        for look in range(_LOOKS)
    ]
    return np.asarray(np.mean(answers, axis=0))


def _with_hidden_crowns(chances: Floats) -> Floats:
    row, column = np.argwhere(chances[..., CASTLE] == chances[..., CASTLE].max())[0]
    around = chances[max(0, row - 1) : row + 2, max(0, column - 1) : column + 2]
    more_crowns = np.triu(SAME_TERRAIN, 1)
    around += _HIDDEN * around @ more_crowns
    return as_chances(chances)
