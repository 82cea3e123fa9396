"""Labelled boards, and new ones made of their squares."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, EMPTY, Floats, Pixels

SQUARE = 48  # pixels across a board's square

LabelledSquare = tuple[Pixels, int]
Piles = list[list[Pixels]]  # squares, by their index in CELLS


@dataclass(frozen=True)
class Board:
    """A straightened kingdom, SQUARE pixels to a square, and its cells as indexes of CELLS."""

    picture: Pixels
    cells: Floats
    drawn: bool = False
    cover: Floats | None = None  # 1 for each pixel that hides the table; None: just its squares
    shifts: Floats | float = 0  # of each square from its place, across and down, in squares

    def square(self, row: int, column: int) -> Pixels:
        top, left = row * SQUARE, column * SQUARE
        return self.picture[top : top + SQUARE, left : left + SQUARE]

    def squares(self) -> Iterator[LabelledSquare]:
        for (row, column), cell in np.ndenumerate(self.cells):
            yield self.square(row, column), cell

    @property
    def mask(self) -> Floats:
        if self.cover is not None:
            return self.cover
        return np.asarray(self.cells != EMPTY, np.float32).repeat(SQUARE, 0).repeat(SQUARE, 1)

    @property
    def centres(self) -> Floats:
        return middles(self.cells) + self.shifts


def middles(cells: Floats) -> Floats:
    """Rows x columns x 2: the middle of each square's place, across and down, in squares."""
    return np.asarray(np.indices(cells.shape)[::-1].transpose(1, 2, 0) + 0.5)


def piled(squares: Iterable[LabelledSquare]) -> Piles:
    piles: Piles = [[] for _ in CELLS]
    for square, cell in squares:
        piles[cell].append(square)
    return piles


def relaid(rng: Generator, piles: Piles, drawn: bool) -> Board:
    """Single squares in a grid, the rare kinds more often than in the box."""
    side = int(rng.choice([4, 5, 5, 7]))
    shares = np.array([len(pile) for pile in piles]) ** 0.25
    cells = rng.choice(len(piles), (side, side), p=shares / shares.sum())
    board = Board(np.empty((side * SQUARE, side * SQUARE, 3), np.uint8), cells, drawn)
    for (row, column), cell in np.ndenumerate(cells):
        square = piles[cell][rng.integers(len(piles[cell]))]
        if cell == CASTLE and not drawn and rng.random() < 0.3:
            # The box has castles in four colours, and the photos show few of the standing ones.
            square = square[..., rng.permutation(3)]
        board.square(row, column)[:] = np.rot90(square, 0 if drawn else int(rng.integers(4)))
    return board


def loosened(rng: Generator, board: Board) -> Board:
    """With its squares pushed a little apart and out of line, so that the table shows between."""
    side = round(SQUARE * rng.uniform(0.86, 0.98))
    places = (board.centres + rng.normal(0, rng.uniform(0.02, 0.07), board.centres.shape)) * SQUARE
    limit = np.array(board.picture.shape[1::-1]) - side
    corners = np.clip(places - side / 2, 0, limit).round().astype(int)
    picture, cover = board.picture.copy(), np.zeros(board.picture.shape[:2], np.float32)
    for row, column in rng.permutation(np.argwhere(board.cells != EMPTY)):
        left, top = corners[row, column]
        area = np.s_[top : top + side, left : left + side]
        picture[area], cover[area] = cv2.resize(board.square(row, column), (side, side)), 1
    shifts = (corners + side / 2) / SQUARE - board.centres
    return replace(board, picture=picture, cover=cover, shifts=shifts)


def lean_castle(rng: Generator, board: Board) -> None:
    """Sometimes smear the castle over a neighbour, as the 3D castle does when seen at a slant."""
    castles = np.argwhere(board.cells == CASTLE)
    if not len(castles) or rng.random() < 0.7:
        return
    row, column = castles[0]
    castle = board.square(row, column).copy()
    lean = rng.normal(0, 0.3 * SQUARE, 2)
    limit = np.array(board.picture.shape[:2]) - SQUARE
    for part in (0.5, 1):
        top, left = np.clip(castles[0] * SQUARE + lean * part, 0, limit).astype(int)
        board.picture[top : top + SQUARE, left : left + SQUARE] = castle
