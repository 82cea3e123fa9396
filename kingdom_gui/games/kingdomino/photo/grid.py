"""Where a kingdom lies in a photo: four corners, and the squares between them."""

from dataclasses import dataclass

import cv2
import numpy as np

from kingdom_gui.games.kingdomino.photo.network import Floats, Pixels
from kingdom_gui.games.kingdomino.photo.outline import Outline


def project(warp: Floats, points: Floats) -> Floats:
    """The points, x and y in rows, through a perspective transform."""
    moved = np.asarray(points) @ warp[:, :2].T + warp[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


@dataclass(frozen=True)
class Grid:
    """`warp` takes a place in the kingdom, in squares from its top left corner, to the photo."""

    warp: Floats
    columns: int
    rows: int

    @classmethod
    def within(cls, outline: Outline, photo: Pixels) -> "Grid":
        corners = np.array(outline.corners) * photo.shape[1::-1]
        own = _corners(outline.columns, outline.rows)
        warp = cv2.getPerspectiveTransform(own.astype(np.float32), corners.astype(np.float32))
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
        area = cv2.contourArea(self.corners.astype(np.float32))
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

    def in_view(self, photo: Pixels) -> Floats:
        """Rows x columns: does the photo show the square, all but its rim?"""
        steps = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)]) * 0.35
        points = np.stack([project(self.warp, self.centres + step) for step in steps])
        is_shown = ((points >= 0) & (points <= photo.shape[1::-1])).all(axis=(0, 2))
        return np.asarray(is_shown.reshape(self.rows, self.columns))

    def outline(self, photo: Pixels) -> Outline:
        corners = (self.corners / photo.shape[1::-1]).tolist()
        return Outline(tuple((x, y) for x, y in corners), self.columns, self.rows)

    def part(self, left: float, top: float, columns: int, rows: int) -> "Grid":
        """Other squares of the same lattice, inside this grid or beyond it."""
        return Grid(self.warp @ np.array([[1, 0, left], [0, 1, top], [0, 0, 1]]), columns, rows)

    def widened(self, by: int) -> "Grid":
        return self.part(-by, -by, self.columns + 2 * by, self.rows + 2 * by)

    def straighten(self, photo: Pixels, square: int) -> Pixels:
        """The grid as seen from straight above, with so many pixels to a square."""
        # Warping skips pixels where it shrinks, so warp large and then average.
        detail = int(np.clip(self.square / square + 0.5, 1, 4))
        step = 1 / (square * detail)
        to_squares = np.array([[step, 0, step / 2], [0, step, step / 2], [0, 0, 1]])
        large = cv2.warpPerspective(
            photo,
            self.warp @ to_squares,
            (self.columns * square * detail, self.rows * square * detail),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderValue=(90, 90, 90),
        )
        size = (self.columns * square, self.rows * square)
        return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def _corners(columns: int, rows: int) -> Floats:
    return np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)], float)
