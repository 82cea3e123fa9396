"""Finding kingdoms in a photo: a rough look at the whole, then a close one from above."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL.Image import Image, Resampling

from kingdom_gui.games.kingdomino.photo.grid import Grid, project
from kingdom_gui.games.kingdomino.photo.lattice import fit_lattice
from kingdom_gui.games.kingdomino.photo.masks import most_around
from kingdom_gui.games.kingdomino.photo.network import (
    FINDER_MULTIPLE,
    FINDER_STRIDE,
    Floats,
    Pixels,
    Weights,
    find_centres,
)
from kingdom_gui.games.kingdomino.rules.board.kingdom import MAX_SIZE

# The finder knows squares of 13 to 50 pixels, so the photo is tried at several sizes.
SIZES = (208, 352, 576)
FRAMES = (5, 7)  # squares along a whole kingdom's side
_CLOSE_SQUARE = 32
_CLOSE_LOOKS = 3
_FAINTEST = 0.25
_MOST_POINTS = 300
_MOST_GRIDS = 7  # four kingdoms, and other things that have squares
_LEAST_ELSE = 4.0  # the strength, in all, of points that are worth a further lattice


def find_grids(
    finder: Weights, photo: Image, size: int, known: Sequence[Grid] = ()
) -> Iterator[Grid]:
    """The lattices of squares that show at one of SIZES, strongest first, but for those `known`."""
    picture, to_photo = _shrunk(photo, size)
    points, strengths = _peaks(find_centres(finder, picture))
    in_photo, is_free = project(to_photo, points), np.ones(len(points), bool)
    for grid in known:
        is_free &= ~grid.holds(in_photo)
    for count in range(_MOST_GRIDS):
        if (rough := fit_lattice(points[is_free], strengths[is_free])) is None:
            return
        is_inside = rough.holds(points) & is_free
        if (count or known) and strengths[is_inside].sum() < _LEAST_ELSE:
            return
        is_free &= ~is_inside
        if found := _look_closely(finder, photo, rough.through(to_photo)):
            is_free &= ~found.holds(in_photo)
            yield found


def split(finder: Weights, photo: Image, grid: Grid) -> list[Grid]:
    """Kingdoms that lie edge to edge show as one grid, too large for any: this parts them."""
    if max(grid.columns, grid.rows) <= MAX_SIZE:
        return []
    side = min(FRAMES, key=lambda n: grid.columns % n + grid.rows % n)
    if max(grid.columns % side, grid.rows % side) > 1 or min(grid.columns, grid.rows) < side:
        return []
    parts = []
    for top in np.linspace(0, grid.rows - side, grid.rows // side):
        for left in np.linspace(0, grid.columns - side, grid.columns // side):
            close = _look_at(finder, photo, grid.part(left - 0.5, top - 0.5, side + 1, side + 1))
            is_whole = close is not None and close.columns == close.rows == side
            parts.append(close if close and is_whole else grid.part(left, top, side, side))
    return parts


def survey(finder: Weights, photo: Image, grid: Grid) -> tuple[Floats, Floats]:
    """For each square of the grid: how much it looks like one of a kingdom, from 0 to 1, and how
    far it lies from its place, down and across, in squares."""
    heat = find_centres(finder, grid.widened(1).straighten(photo, _CLOSE_SQUARE))
    step = _CLOSE_SQUARE // FINDER_STRIDE
    squares = heat.reshape(grid.rows + 2, step, grid.columns + 2, step)[1:-1, :, 1:-1]
    places, weights = (np.arange(step) + 0.5) / step - 0.5, squares**2
    moments = np.stack(
        [np.einsum(way, weights, places) for way in ("ydxa,d->yx", "ydxa,a->yx")], -1
    )
    # Where the finder sees little, the square is left in its place.
    shifts = moments / (weights.sum(axis=(1, 3))[..., None] + _FAINTEST)
    return squares[:, 2:-2, :, 2:-2].max(axis=(1, 3)), shifts


def strongest_part(finder: Weights, photo: Image, grid: Grid, columns: int, rows: int) -> Grid:
    """So many squares of the grid, where it looks most like a kingdom."""
    windows = sliding_window_view(survey(finder, photo, grid)[0], (rows, columns))
    sums = (windows**2).sum(axis=(2, 3))
    top, left = np.argwhere(sums == sums.max())[0]
    return grid.part(left, top, columns, rows)


def _look_closely(finder: Weights, photo: Image, grid: Grid) -> Grid | None:
    """Look again at the straightened surroundings, until they show the squares that were expected.

    With more or fewer, part of the kingdom was out of view, or the view had the wrong scale.
    """
    for _ in range(_CLOSE_LOOKS):
        if not _is_plausible(grid, photo):
            return None
        found = _look_at(finder, photo, grid.widened(2 if min(grid.columns, grid.rows) < 5 else 1))
        if found is None:
            return None
        before, grid = grid, found
        if (grid.columns, grid.rows) == (before.columns, before.rows):
            break
    return grid if _is_plausible(grid, photo) else None


def _is_plausible(grid: Grid, photo: Image) -> bool:
    return max(grid.columns, grid.rows) <= 4 * FRAMES[0] and grid.outline(photo).is_convex


def _shrunk(photo: Image, size: int) -> tuple[Pixels, Floats]:
    """The photo with about size x size pixels, and the transform back to the whole."""
    shape = np.array(photo.size)
    multiples = np.clip(np.rint(shape * size / np.sqrt(shape.prod()) / FINDER_MULTIPLE), 1, 80)
    small = multiples.astype(int) * FINDER_MULTIPLE
    picture = photo.resize(small.tolist(), Resampling.HAMMING, reducing_gap=2)
    return np.asarray(picture), np.diag([*(shape / small), 1])


def _look_at(finder: Weights, photo: Image, area: Grid) -> Grid | None:
    grid = fit_lattice(*_peaks(find_centres(finder, area.straighten(photo, _CLOSE_SQUARE))))
    return grid and grid.through(area.warp @ np.diag([1, 1, _CLOSE_SQUARE]))


def _peaks(heat: Floats) -> tuple[Floats, Floats]:
    """The picture's brightest spots, each placed between pixels by its neighbours."""
    rows, columns = np.nonzero((heat >= most_around(heat)) & (heat > _FAINTEST))
    strongest = np.argsort(-heat[rows, columns])[:_MOST_POINTS]
    rows, columns = rows[strongest], columns[strongest]
    logs = np.log(np.pad(heat, 1, mode="edge") + 1e-4)
    middle = logs[rows + 1, columns + 1]
    across = _summit(logs[rows + 1, columns], middle, logs[rows + 1, columns + 2])
    down = _summit(logs[rows, columns + 1], middle, logs[rows + 2, columns + 1])
    points = (np.column_stack([columns + across, rows + down]) + 0.5) * FINDER_STRIDE
    return points, heat[rows, columns]


def _summit(before: Floats, middle: Floats, after: Floats) -> Floats:
    """How far from the middle the parabola through three values peaks."""
    return np.asarray(0.49 * (after - before) / (2 * middle - before - after + 1e-6))
