"""Where a kingdom lies in a photo: four corners, and the squares between them."""

from dataclasses import dataclass

import numpy as np
from PIL.Image import Image, Resampling, Transform

from kingdom_gui.games.kingdomino.photo.network import Floats, Pixels
from kingdom_gui.games.kingdomino.photo.outline import Outline

_BEYOND_THE_PHOTO = (90, 90, 90)


def project(warp: Floats, points: Floats) -> Floats:
    """The points, x and y in rows, through a perspective transform."""
    moved = np.asarray(points) @ warp[:, :2].T + warp[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def shift(across: float, down: float) -> Floats:
    return np.array([[1, 0, across], [0, 1, down], [0, 0, 1]])


def fit_perspective(places: Floats, points: Floats) -> Floats:
    """The transform that takes four or more places to their points, by least squares."""
    # x = (a u + b v + c) / (g u + h v + 1) is linear in a to h once it is multiplied out; so is y.
    # That scales each error by the divisor, which a fit would shrink unless u and v average 0.
    middle = places.mean(axis=0)
    sources = np.column_stack([places - middle, np.ones(len(places))])
    equations = np.zeros((2, len(places), 8))
    equations[0, :, :3] = equations[1, :, 3:6] = sources
    equations[..., 6:] = -sources[:, :2] * points.T[..., None]
    terms, *_ = np.linalg.lstsq(equations.reshape(-1, 8), points.T.ravel())
    return np.asarray(np.append(terms, 1).reshape(3, 3) @ shift(*-middle))


@dataclass(frozen=True)
class Grid:
    """`warp` takes a place in the kingdom, in squares from its top left corner, to the photo."""

    warp: Floats
    columns: int
    rows: int

    @classmethod
    def within(cls, outline: Outline, photo: Image) -> "Grid":
        corners = np.array(outline.corners) * photo.size
        warp = fit_perspective(_corners(outline.columns, outline.rows), corners)
        return cls(warp, outline.columns, outline.rows)

    @property
    def corners(self) -> Floats:
        """In the photo, clockwise from the top left."""
        return project(self.warp, _corners(self.columns, self.rows))

    @property
    def centres(self) -> Floats:
        """Of each square, row by row, in squares."""
        return np.argwhere(np.ones((self.rows, self.columns)))[:, ::-1] + 0.5

    @property
    def square(self) -> float:
        """Pixels across a square, on average."""
        diagonals = self.corners[2:] - self.corners[:2]
        area = abs(np.linalg.det(diagonals)) / 2
        return float(np.sqrt(area / self.columns / self.rows))

    def holds(self, points: Floats) -> Floats:
        """For each point of the photo, whether it lies in the grid."""
        places = project(np.linalg.inv(self.warp), points)
        return np.asarray(((places > 0) & (places < (self.columns, self.rows))).all(axis=1))

    def overlaps(self, other: "Grid") -> bool:
        """By more than a rim: they are two views of one kingdom."""
        shares = (
            one.holds(project(two.warp, two.centres)).mean()
            for one, two in ((self, other), (other, self))
        )
        return bool(max(shares) > 0.3)

    def in_view(self, photo: Image) -> Floats:
        """Rows x columns: does the photo show the square, all but its rim?"""
        steps = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)]) * 0.35
        points = np.stack([project(self.warp, self.centres + step) for step in steps])
        is_shown = ((points >= 0) & (points <= photo.size)).all(axis=(0, 2))
        return np.asarray(is_shown.reshape(self.rows, self.columns))

    def outline(self, photo: Image) -> Outline:
        corners = (self.corners / photo.size).tolist()
        return Outline(tuple((x, y) for x, y in corners), self.columns, self.rows)

    def part(self, left: float, top: float, columns: int, rows: int) -> "Grid":
        """Other squares of the same lattice, inside this grid or beyond it."""
        return Grid(self.warp @ shift(left, top), columns, rows)

    def through(self, warp: Floats) -> "Grid":
        """The same squares in another picture."""
        return Grid(warp @ self.warp, self.columns, self.rows)

    def widened(self, by: int) -> "Grid":
        return self.part(-by, -by, self.columns + 2 * by, self.rows + 2 * by)

    def straighten(self, photo: Image, square: int) -> Pixels:
        """The grid as seen from straight above, with so many pixels to a square."""
        # Warping skips pixels where it shrinks, so it keeps the size, and averaging does the rest:
        # afterwards, and also beforehand if there is much to do.
        before = int(np.clip(self.square / square / 2, 1, 8))
        after = int(np.clip(self.square / square / before + 0.5, 1, 4))
        warp = np.diag([1, 1, before]) @ self.warp @ np.diag([1, 1, square * after])
        large = (photo.reduce(before) if before > 1 else photo).transform(
            (self.columns * square * after, self.rows * square * after),
            Transform.PERSPECTIVE,
            (warp / warp[2, 2]).ravel()[:8].tolist(),
            # Blending takes four times as long, and adds little to pixels that are then averaged.
            Resampling.NEAREST if after > 1 else Resampling.BILINEAR,
            fillcolor=_BEYOND_THE_PHOTO,
        )
        return np.asarray(large.reduce(after))


def _corners(columns: int, rows: int) -> Floats:
    return np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)], float)
