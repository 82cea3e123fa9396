"""Endless training pictures: the labelled boards, cut up, relaid and set on invented tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import cv2
import numpy as np
from numpy.random import Generator

from kingdom_gui.games.kingdomino.photo.grid import project, shift
from kingdom_gui.games.kingdomino.photo.network import (
    EMPTY,
    FINDER_STRIDE,
    PATCH,
    PATCH_SQUARE,
    Floats,
    Pixels,
)
from training.photo.boards import (
    SQUARE,
    Board,
    LabelledSquare,
    lean_castle,
    loosened,
    middles,
    piled,
    relaid,
)
from training.photo.camera import photograph, recolour
from training.photo.tables import SIDE, invent_table

VIEW = 128  # pixels across a picture for the finder
DRAWN_SHARE = 0.22  # of the scenes, when there are drawings to learn from
_TABLES = 200  # kept at a time, as they are slow to invent

Example = tuple[Pixels, Floats | int]


class Studio:
    """Makes examples for both networks from a few boards, and single squares besides."""

    def __init__(
        self, boards: Sequence[Board], seed: int, singles: Sequence[LabelledSquare] = ()
    ) -> None:
        self._rng = np.random.default_rng(seed)
        self._tables: dict[int, Pixels] = {}
        self._photos = [board for board in boards if not board.drawn]
        self._drawings = [board for board in boards if board.drawn]
        self._squares = {
            False: piled(chain(singles, *(board.squares() for board in self._photos))),
            True: piled(chain(*(board.squares() for board in self._drawings))),
        }

    def views(self) -> Iterator[Example]:
        """Slanted views, each with the map of its squares' centres."""
        rng = self._rng
        while True:
            board = self._board()
            for _ in range(4):
                square = 13 * 3.9 ** rng.random()
                warp = _viewpoint(rng, board, square)
                view, centres = self._table(VIEW, square), np.empty((0, 2))
                if rng.random() < 0.9:
                    view = _lay(rng, board, view, warp, square)
                    centres = _centres(board, warp)
                yield photograph(rng, view, square), _centre_map(centres, square)

    def patches(self) -> Iterator[Example]:
        """Squares with a little of what lies around them, each with its cell."""
        rng = self._rng
        while True:
            board = self._board()
            square = float(rng.choice([28, 38, 48, 48]))
            cells = np.pad(board.cells, 1, constant_values=EMPTY)
            scale = square / SQUARE
            warp = np.array([[scale, 0, square], [0, scale, square], [0, 0, 1]])
            scene = _lay(
                rng, board, self._table(int(max(cells.shape) * square), square), warp, square
            )
            scene = photograph(rng, scene, square)
            centres = middles(cells)
            centres[1:-1, 1:-1] += board.shifts
            for (row, column), cell in np.ndenumerate(cells):
                is_inside = 0 < row < len(cells) - 1 and 0 < column < cells.shape[1] - 1
                if rng.random() < (0.9 if is_inside else 0.14):
                    centre = centres[row, column] * square
                    yield recolour(rng, _patch(rng, scene, centre, square), 0.35), int(cell)

    def _board(self) -> Board:
        """A labelled board with holes cut in it, or a new one laid from single squares."""
        rng = self._rng
        drawn = bool(self._drawings) and rng.random() < DRAWN_SHARE
        boards = self._drawings if drawn else self._photos
        if rng.random() < 0.4:
            source = boards[rng.integers(len(boards))]
            board = Board(source.picture.copy(), source.cells.copy(), drawn)
        else:
            board = relaid(rng, self._squares[drawn][:EMPTY], drawn)
        holes = rng.random(board.cells.shape) < rng.choice([0, 0.08, 0.25])
        board.cells[holes] = EMPTY
        if not drawn:
            lean_castle(rng, board)
        if (chance := rng.random()) < 0.25:
            # The gaps show a table of their own, as in a cropped photo.
            gaps = board.mask == 0
            table = self._table(max(gaps.shape), SQUARE)[: len(gaps), : gaps.shape[1]]
            board.picture[gaps] = table[gaps]
            return replace(board, cover=np.ones(gaps.shape, np.float32))
        return loosened(rng, board) if chance < 0.55 else board

    def _table(self, side: int, square: float) -> Pixels:
        rng = self._rng
        index = int(rng.integers(_TABLES))
        if index not in self._tables or rng.random() < 0.02:
            self._tables[index] = invent_table(rng)
        angle = rng.uniform(0, 360) if rng.random() < 0.6 else 90.0 * rng.integers(4)
        warp = cv2.getRotationMatrix2D((0, 0), angle, max(0.6, square / 40 * rng.uniform(0.7, 1.8)))
        warp[:, 2] = side / 2 - warp[:, :2] @ rng.uniform(0, SIDE, 2)
        surface = self._tables[index]
        if (real := self._squares[False][EMPTY]) and rng.random() < 0.15:
            surface = real[rng.integers(len(real))][6:-6, 6:-6]
        table = cv2.warpAffine(surface, warp, (side, side), borderMode=cv2.BORDER_REFLECT)
        return recolour(rng, table, 0.6)


def _viewpoint(rng: Generator, board: Board, square: float) -> Floats:
    """From the board's pixels to a view's: turned, tilted, and aimed at some part of the board."""
    size = np.array(board.picture.shape[1::-1])
    wander = 0.55 if square > 20 else 0.8
    aim = shift(*-size * (0.5 + rng.uniform(-wander, wander, 2)))
    straight = rng.random() < 0.35
    angle = rng.normal(0, 0.03) + np.pi / 2 * rng.integers(4) if straight else rng.uniform(0, 6.3)
    slant = rng.uniform(0, 0.2 if straight else 0.95)
    distance = SQUARE * rng.uniform(8, 18)
    tilt = np.array([[1, 0, 0], [0, np.cos(slant), 0], [0, np.sin(slant) / distance, 1]])
    towards = rng.uniform(0, 6.3)
    zoom = np.diag([square / SQUARE, square / SQUARE, 1])
    centre = shift(VIEW / 2, VIEW / 2)
    return np.asarray(centre @ zoom @ _turn(towards) @ tilt @ _turn(angle - towards) @ aim)


def _turn(angle: float) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def _lay(rng: Generator, board: Board, table: Pixels, warp: Floats, square: float) -> Pixels:
    """The table with the board on it, and the board's shadow."""
    size = table.shape[1::-1]
    picture = board.picture
    if square < 30:
        picture = cv2.blur(picture, (3, 3))
    mask = cv2.warpPerspective(board.mask, warp, size)
    shadow = np.roll(cv2.blur(mask, (3, 3)), rng.integers(-2, 3, 2), (0, 1))
    shade = cv2.merge([1 - shadow * np.float32(rng.uniform(0, 0.7))] * 3)
    table = cv2.multiply(table, shade, dtype=cv2.CV_8U)
    picture = cv2.warpPerspective(picture, warp, size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.blendLinear(picture, table, mask, 1 - mask)


def _centres(board: Board, warp: Floats) -> Floats:
    centres = board.centres[board.cells != EMPTY] * SQUARE
    return project(warp, centres)


def _centre_map(centres: Floats, square: float) -> Floats:
    """A soft spot on each centre."""
    steps = (np.arange(VIEW // FINDER_STRIDE) + 0.5) * FINDER_STRIDE
    spread = max(2.4, square * 0.14)
    across, down = np.exp(-0.5 * ((steps - centres.T[..., None]) / spread) ** 2)
    return np.asarray(np.minimum(down.T @ across, 1), np.float32)


def _patch(rng: Generator, scene: Pixels, centre: Floats, square: float) -> Pixels:
    """A square cut out a little carelessly, any way up, perhaps mirrored."""
    mirror = np.diag([rng.choice([-1, 1]), 1])
    pose = _turn(np.pi / 2 * rng.integers(4))[:2, :2] @ mirror + rng.normal(0, 0.05, (2, 2))
    pose *= square / PATCH_SQUARE
    origin = centre + rng.normal(0, 0.06 * square, 2) - pose @ np.full(2, PATCH / 2)
    return cv2.warpAffine(
        scene,
        np.column_stack([pose, origin]),
        (PATCH, PATCH),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
