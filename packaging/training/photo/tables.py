"""Invented tables: wood, cloth, ruled mats, checks and clutter, none of them a kingdom."""

import cv2
import numpy as np
from numpy.random import Generator

from kingdom_gui.games.kingdomino.photo.network import Floats, Pixels

SIDE = 384


def clouds(rng: Generator, across: int, down: int, side: int = SIDE) -> Floats:
    """Smooth noise around 0, with about so many bumps across and down."""
    noise = rng.standard_normal((down, across), dtype=np.float32)
    return cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC)[..., None]


def invent_table(rng: Generator) -> Pixels:
    surface = _SURFACES[rng.integers(len(_SURFACES))](rng)
    table = np.clip(surface, 0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        _scatter(rng, table, int(rng.integers(1, 25)))
    grain = 1 + clouds(rng, 190, 190) * rng.uniform(0, 0.06) + clouds(rng, 7, 7) * 0.05
    return np.asarray(np.clip(table * grain, 0, 255).astype(np.uint8))


def _colour(rng: Generator) -> Floats:
    """Any colour, dull ones more often."""
    grey = rng.uniform(10, 250)
    return np.asarray(grey + (rng.uniform(0, 255, 3) - grey) * rng.choice([0.1, 0.4, 1, 1]))


def _plain(rng: Generator) -> Floats:
    return np.asarray(np.ones((SIDE, SIDE, 1)) * _colour(rng))


def _wood(rng: Generator) -> Floats:
    warmth = rng.uniform(0.2, 1.45)
    colour = rng.uniform(60, 245) * np.array(
        [1, 1 - warmth * rng.uniform(0.2, 0.4), 1 - warmth * 0.6]
    )
    streaks = clouds(rng, 4, 30) + clouds(rng, 9, 160)
    wood = colour * (1 + streaks * rng.uniform(0.01, 0.14))
    if rng.random() < 0.4:
        wood[:: rng.integers(30, 160)] *= 0.4
    return np.asarray(wood)


def _cloth(rng: Generator) -> Floats:
    """Carpet, felt or stone: noise at several scales."""
    noise = sum(clouds(rng, n, n) * rng.random() ** 2 for n in (8, 24, 64, 128, 200))
    colour = _colour(rng)
    flecks = colour + 40 if rng.random() < 0.6 else _colour(rng) + 80
    return np.asarray(colour + noise * flecks * rng.uniform(0.03, 0.35))


def _ruled(rng: Generator) -> Floats:
    """A cutting mat, tiles or graph paper."""
    mat, ink = _plain(rng), _colour(rng)
    if rng.random() < 0.6:
        ink = ink * 0.2 + (200 if mat.mean() < 150 else 20)
    step = int(5 * 12 ** rng.random())
    for gap, width in ((step, int(rng.integers(1, 3))), (step * 5, 3)):
        on_line = np.arange(SIDE) % gap < width
        mat[on_line] = mat[:, on_line] = ink
    return mat


def _checks(rng: Generator) -> Floats:
    """A chessboard, gingham or patchwork."""
    index = np.arange(SIDE) // rng.integers(10, 70)
    palette = np.array([_colour(rng) for _ in range(12)])
    across, down = np.meshgrid(index, index)
    patchwork = rng.integers(12, size=(40, 40))[across, down]
    patterns = [(across + down) % 2, across % 2 + down % 2, across % 3, patchwork]
    return np.asarray(palette[patterns[rng.integers(len(patterns))]])


def _printed(rng: Generator) -> Floats:
    """A tablecloth with a repeating motif."""
    repeat = int(rng.integers(12, 90))
    index = np.arange(SIDE) % repeat
    return np.ascontiguousarray(_clutter(rng)[index][:, index])


def _clutter(rng: Generator) -> Floats:
    """Overlapping shapes, which share much with ordinary photos."""
    table = np.clip(_cloth(rng), 0, 255).astype(np.uint8)
    _scatter(rng, table, int(rng.integers(40, 500)))
    return table + clouds(rng, 60, 60) * rng.uniform(0, 20)


def _scatter(rng: Generator, table: Pixels, count: int) -> None:
    for _ in range(count):
        x, y = rng.integers(SIDE, size=2).tolist()
        size, colour = int(3 * 25 ** (rng.random() ** 1.5)), _colour(rng).tolist()
        shape = rng.integers(4)
        if shape == 0:
            cv2.circle(table, (x, y), size, colour, int(rng.choice([-1, -1, 2])), cv2.LINE_AA)
        elif shape == 1:
            text = "".join(map(chr, rng.integers(48, 123, size=6)))
            cv2.putText(table, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size / 30 + 0.3, colour, 2)
        else:
            points = rng.normal((x, y), size, (5, 2)).astype(np.int32)
            cv2.fillConvexPoly(table, cv2.convexHull(points), colour, cv2.LINE_AA)


_SURFACES = (_plain, _checks, _printed, _clutter, *(_wood, _cloth, _ruled) * 3)
