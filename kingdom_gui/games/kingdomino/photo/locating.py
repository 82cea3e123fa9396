"""Choosing, among the grids that the finder offers, the squares that are kingdoms."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL.Image import Image

from kingdom_gui.games.kingdomino.photo.finding import SIZES, find_grids, split, strongest_part
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.masks import bounding_box, largest_patch
from kingdom_gui.games.kingdomino.photo.model import Model
from kingdom_gui.games.kingdomino.photo.network import ADDED, CELLS, EMPTY, Floats
from kingdom_gui.games.kingdomino.photo.squares import SAME_TERRAIN, read_squares
from kingdom_gui.games.kingdomino.rules.board.kingdom import MAX_SIZE

_STRAYS = {5: 7.0, 7: 10.0}  # for each frame, the most log odds of squares that it may leave out
_NOTHING = np.eye(len(CELLS))[EMPTY]
_PLAIN = 0.9  # squares that are this clear on average, and
_PLENTY = 16  # so many of them, need no other look
_EASY_SQUARE = 19  # pixels across, at which the finder misses no kingdom


class Sighting(NamedTuple):
    """A grid, and rows x columns x CELLS of probabilities for its squares."""

    grid: Grid
    chances: Floats

    @property
    def clarity(self) -> Floats:
        """The probability of each square's likeliest cell, gaps aside.

        That of an expansion's square counts for any square of its terrain.
        """
        chances = self.chances[self.chances[..., EMPTY] < 0.5]
        shared_out = chances + chances[:, ADDED] @ SAME_TERRAIN[ADDED]
        return np.asarray(np.delete(shared_out, ADDED, axis=1).max(axis=1))

    @property
    def is_plain(self) -> bool:
        return len(self.clarity) >= _PLENTY and bool(self.clarity.mean() > _PLAIN)

    @property
    def worth(self) -> float:
        """A grid with the wrong spacing has many squares, but few that are clear."""
        return float((self.clarity - 0.7).sum())

    def trimmed(self, taken: Floats) -> "Sighting":
        """Without the outer rows and columns in which nothing is taken."""
        down, across = bounding_box(taken)
        chances = self.chances[down, across]
        rows, columns, _ = chances.shape
        return Sighting(self.grid.part(across.start, down.start, columns, rows), chances)


def locate(model: Model, photo: Image) -> list[Sighting]:
    """Each patch of connected squares as it reads most clearly, the clearest first."""
    finder = model.finder.weights
    sightings: list[Sighting] = []
    for size in SIZES:
        known = [each.grid for each in sightings if each.is_plain]
        for grid in find_grids(finder, photo, size, known):
            parts = split(finder, photo, grid)
            seen = [_sight(model, photo, part, is_apart=not parts) for part in parts or [grid]]
            sightings = _distinct([*sightings, *filter(None, seen)])
        scale = size / np.sqrt(photo.width * photo.height)
        if _is_settled(sightings, scale):
            break
    return sightings


def _is_settled(sightings: list[Sighting], scale: float) -> bool:
    """Whether a look at a larger size could add nothing."""
    large = [each for each in sightings if len(each.clarity) >= _PLENTY / 2]
    return bool(large) and all(
        each.is_plain and each.grid.square * scale >= _EASY_SQUARE for each in large
    )


def _distinct(sightings: list[Sighting]) -> list[Sighting]:
    kept: list[Sighting] = []
    for sighting in sorted(sightings, key=lambda each: -each.worth):
        if not any(sighting.grid.overlaps(other.grid) for other in kept):
            kept.append(sighting)
    return kept


def _sight(model: Model, photo: Image, grid: Grid, *, is_apart: bool) -> Sighting | None:
    longest = max(grid.columns, grid.rows)
    if longest > MAX_SIZE:
        size = min(grid.columns, MAX_SIZE), min(grid.rows, MAX_SIZE)
        grid = strongest_part(model.finder.weights, photo, grid, *size)
    margin = int(is_apart and longest + 2 <= MAX_SIZE)
    chances = read_squares(model, photo, grid, margin)
    _drop_strays(chances)
    taken = chances[..., EMPTY] < 0.5
    if not taken.any():
        return None
    largest = largest_patch(taken)
    chances[taken & ~largest] = _NOTHING
    return Sighting(grid.widened(margin), chances).trimmed(largest)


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
