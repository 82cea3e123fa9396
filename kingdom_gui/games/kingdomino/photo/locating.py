"""Choosing, among the grids that the finder offers, the squares that are the kingdom."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kingdom_gui.games.kingdomino.photo.finding import find_grids, strongest_part
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.model import Model
from kingdom_gui.games.kingdomino.photo.network import CELLS, EMPTY, Floats, Pixels
from kingdom_gui.games.kingdomino.photo.squares import read_squares
from kingdom_gui.games.kingdomino.rules.kingdom import MAX_SIZE

_STRAYS = {5: 7.0, 7: 10.0}  # for each frame, the most log odds of squares that it may leave out
_NOTHING = np.eye(len(CELLS))[EMPTY]
_PLAIN = 0.9  # squares that are this clear on average, and
_PLENTY = 16  # so many of them, end the search


class Sighting(NamedTuple):
    """A grid, and rows x columns x CELLS of probabilities for its squares."""

    grid: Grid
    chances: Floats

    @property
    def clarity(self) -> Floats:
        """The probability of each square's likeliest cell, gaps aside."""
        return np.asarray(self.chances[self.chances[..., EMPTY] < 0.5].max(axis=1))

    def trimmed(self, taken: Floats) -> "Sighting":
        """Without the outer rows and columns in which nothing is taken."""
        down, across = bounding_box(taken)
        chances = self.chances[down, across]
        rows, columns, _ = chances.shape
        return Sighting(self.grid.part(across.start, down.start, columns, rows), chances)


def bounding_box(taken: Floats) -> tuple[slice, slice]:
    left, top, columns, rows = cv2.boundingRect(taken.astype(np.uint8))
    return slice(top, top + rows), slice(left, left + columns)


def locate(model: Model, photo: Pixels) -> Sighting | None:
    """The connected squares that read most clearly."""
    sightings = []
    for grid in find_grids(model.finder.weights, photo):
        if (sighting := _sight(model, photo, grid)) is None:
            continue
        if len(sighting.clarity) >= _PLENTY and sighting.clarity.mean() > _PLAIN:
            return sighting
        sightings.append(sighting)
    # A grid with the wrong spacing has many squares, but few that are clear.
    return max(sightings, key=lambda each: (each.clarity - 0.7).sum(), default=None)


def _sight(model: Model, photo: Pixels, grid: Grid) -> Sighting | None:
    longest = max(grid.columns, grid.rows)
    if longest > MAX_SIZE:
        size = min(grid.columns, MAX_SIZE), min(grid.rows, MAX_SIZE)
        grid = strongest_part(model.finder.weights, photo, grid, *size)
    margin = int(longest + 2 <= MAX_SIZE)
    chances = read_squares(model, photo, grid, margin)
    _drop_strays(chances)
    count, parts = cv2.connectedComponents((chances[..., EMPTY] < 0.5).astype(np.uint8))
    if count == 1:
        return None
    largest = np.bincount(parts[parts > 0]).argmax()
    chances[(parts > 0) & (parts != largest)] = _NOTHING
    return Sighting(grid.widened(margin), chances).trimmed(parts == largest)


def _drop_strays(chances: Floats) -> None:
    """Empty the squares outside a 5x5 or 7x7 frame, if they are few and unclear."""
    best = np.delete(chances, EMPTY, axis=2).max(axis=2).clip(1e-6, 1 - 1e-6)
    weights = np.maximum(np.log(best / (1 - best)) + 1, 0)
    for size, most in _STRAYS.items():
        rows, columns = np.minimum(weights.shape, size)
        inside = sliding_window_view(weights, (rows, columns)).sum(axis=(2, 3))
        if weights.sum() - inside.max() < most:
            top, left = np.argwhere(inside == inside.max())[0]
            outside = np.ones(best.shape, bool)
            outside[top : top + rows, left : left + columns] = False
            chances[outside] = _NOTHING
            return
