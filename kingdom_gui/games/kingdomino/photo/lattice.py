"""Fitting a lattice, seen in perspective, to the points that look like the centres of squares."""

import numpy as np

from kingdom_gui.games.kingdomino.photo.grid import Grid, fit_perspective, project
from kingdom_gui.games.kingdomino.photo.network import Floats

_FEWEST_POINTS = 5
_SEEDS = 10
_TOLERANCE = 0.27  # of a square, between a point and its place in the lattice
_NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
_SHEARS = np.array(
    [[[1, 0], [0, 1]], [[1, 1], [0, 1]], [[1, -1], [0, 1]], [[1, 0], [1, 1]], [[1, 0], [-1, 1]]]
)

Members = dict[tuple[int, int], int]  # place in the lattice -> index of its point


def fit_lattice(points: Floats, strengths: Floats) -> Grid | None:
    """The grid around the strongest patch of evenly spaced points."""
    if len(points) < _FEWEST_POINTS:
        return None
    best: Members = {}
    explained: set[int] = set()
    for _ in range(_SEEDS):
        seeds = [int(seed) for seed in np.argsort(-strengths) if seed not in explained]
        if not seeds:
            break
        members = _grow(points, seeds[0])
        # A second try inside a patch is worth having: the first may have begun askew.
        explained |= {seeds[0]} | (set(members.values()) & set(best.values()))
        best = max(best, members, key=lambda found: strengths[list(found.values())].sum())
    if len(best) < _FEWEST_POINTS:
        return None
    chosen = list(best.values())
    places = _upright(_unsheared(np.array(list(best))), points[chosen])
    places -= places.min(axis=0)
    columns, rows = (places.max(axis=0) + 1).tolist()
    if min(columns, rows) < 2:
        return None
    return Grid(_fit(places + 0.5, points[chosen]), columns, rows)


def _grow(points: Floats, seed: int) -> Members:
    """Spread from the seed and its two nearest neighbours, refitting as points join."""
    members = _first_corner(points, seed)
    while members:
        places = np.array(list(members))
        warp = _fit(places, points[list(members.values())])
        if abs(np.linalg.det(warp)) < 1e-6:
            return {}
        seen = project(np.linalg.inv(warp), points)
        nearest = np.rint(seen)
        reach = {(x + dx, y + dy) for x, y in members for dx, dy in _NEIGHBOURS} - set(members)
        joining = {
            place: int(index)
            for index in np.flatnonzero(np.hypot(*(seen - nearest).T) < _TOLERANCE)
            if (place := (int(nearest[index, 0]), int(nearest[index, 1]))) in reach
            and index not in members.values()
        }
        if not joining:
            break
        members |= joining
    return members


def _first_corner(points: Floats, seed: int) -> Members:
    offsets = points - points[seed]
    lengths = np.hypot(*offsets.T)
    first, *others = np.argsort(lengths)[1:7].tolist()
    for second in others:
        cosine = offsets[first] @ offsets[second] / (lengths[first] * lengths[second])
        if abs(cosine) < 0.65 and lengths[second] < 2.2 * lengths[first]:
            return {(0, 0): seed, (1, 0): first, (0, 1): second}
    return {}


def _fit(places: Floats, points: Floats) -> Floats:
    """From places to points; with perspective only when there are enough to show it."""
    if len(places) >= 8 and np.ptp(places, axis=0).min() >= 2:
        return fit_perspective(places, points)
    affine, *_ = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), points)
    return np.vstack([affine.T, (0, 0, 1)])


def _unsheared(places: Floats) -> Floats:
    """At a steep slant a diagonal can pass for a side; the true sides give the tightest box."""
    return np.asarray(min(places @ _SHEARS, key=lambda option: (np.ptp(option, axis=0) + 1).prod()))


def _upright(places: Floats, points: Floats) -> Floats:
    """Renumbered so that columns run most nearly rightwards in the photo, and rows downwards."""
    steps, *_ = np.linalg.lstsq(places - places.mean(axis=0), points - points.mean(axis=0))
    steps /= np.linalg.norm(steps, axis=1, keepdims=True)
    if abs(steps[0, 0] * steps[1, 1]) < abs(steps[1, 0] * steps[0, 1]):
        places, steps = places[:, ::-1], steps[::-1]
    return np.asarray(places * np.where(np.diag(steps) < 0, -1, 1))
