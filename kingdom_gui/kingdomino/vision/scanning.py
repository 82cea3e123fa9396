"""From a photo to a kingdom: find it, read its squares, mend them by the rules, own up to doubt."""

from functools import cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kingdom_gui.kingdomino.kingdom import MAX_SIZE, Cell, Kingdom
from kingdom_gui.kingdomino.loose_kingdom import plain_rules
from kingdom_gui.kingdomino.vision.finding import find_grid, strongest_part
from kingdom_gui.kingdomino.vision.grid import Grid
from kingdom_gui.kingdomino.vision.mending import mend
from kingdom_gui.kingdomino.vision.model import Model, load_model
from kingdom_gui.kingdomino.vision.network import CASTLE, CELLS, EMPTY, Floats, Pixels
from kingdom_gui.kingdomino.vision.outline import Outline
from kingdom_gui.kingdomino.vision.reading import NoKingdom, Reading
from kingdom_gui.kingdomino.vision.squares import read_squares

_SURE = 0.8  # the probability at which a square is trusted, where real dominoes bear it out
_SURE_ALONE = 0.95  # and where they do not
_CLEAR = 0.7
_FEWEST_CLEAR = 5
_ALTERNATIVES = 3
_STRAYS = {5: 7.0, 7: 10.0}  # for each frame, the most log odds of squares that it may leave out
_NOTHING = np.eye(len(CELLS))[EMPTY]
_NOT_FOUND = (
    "no kingdom was found in this picture; photograph it from above, with all of it in view"
)


def scan(photo: Pixels, outline: Outline | None = None, model: Model | None = None) -> Reading:
    """Read the kingdom, inside the outline if one is given; raises NoKingdom."""
    model = model or load_model()
    if outline is None:
        grid, chances = _locate(model, photo)
    elif outline.is_convex:
        grid = Grid.within(outline, photo)
        chances = read_squares(model, photo, grid)
    else:
        raise NoKingdom("these corners cross over")
    mended = mend(chances, _dominoes())
    cells = _as_it_lies(chances) if mended is None else mended
    if not _is_convincing(cells, chances, fits_box=mended is not None):
        raise NoKingdom(_NOT_FOUND)
    if outline is None:
        grid, box = _trimmed(grid, cells != EMPTY)
        cells, chances = cells[box], chances[box]
    doubts = _doubts(cells, chances, _SURE_ALONE if mended is None else _SURE)
    return Reading(_kingdom(cells), doubts, outline or grid.outline(photo))


def _locate(model: Model, photo: Pixels) -> tuple[Grid, Floats]:
    """The grid around one connected kingdom, and what each of its squares may be."""
    finder = model.finder.weights
    grid = find_grid(finder, photo)
    if grid is None:
        raise NoKingdom(_NOT_FOUND)
    if max(grid.columns, grid.rows) > MAX_SIZE:
        grid = strongest_part(
            finder, photo, grid, min(grid.columns, MAX_SIZE), min(grid.rows, MAX_SIZE)
        )
    margin = int(max(grid.columns, grid.rows) + 2 <= MAX_SIZE)
    chances = read_squares(model, photo, grid, margin)
    _drop_strays(chances)
    count, parts = cv2.connectedComponents((chances[..., EMPTY] < 0.5).astype(np.uint8))
    if count == 1:
        raise NoKingdom(_NOT_FOUND)
    largest = np.bincount(parts[parts > 0]).argmax()
    chances[(parts > 0) & (parts != largest)] = _NOTHING
    grid, box = _trimmed(grid.widened(margin), parts == largest)
    return grid, chances[box]


def _drop_strays(chances: Floats) -> None:
    """Empty the squares outside a 5x5 or 7x7 frame, if that takes little believing."""
    gap = chances[..., EMPTY]
    weights = np.log(np.maximum((1 - gap) / np.maximum(gap, 1e-9), 1))
    for size, most in _STRAYS.items():
        rows, columns = np.minimum(weights.shape, size)
        inside = sliding_window_view(weights, (rows, columns)).sum(axis=(2, 3))
        if weights.sum() - inside.max() < most:
            top, left = np.argwhere(inside == inside.max())[0]
            outside = np.ones(gap.shape, bool)
            outside[top : top + rows, left : left + columns] = False
            chances[outside] = _NOTHING
            return


def _trimmed(grid: Grid, taken: Floats) -> tuple[Grid, tuple[slice, slice]]:
    """The grid without empty margins, and the rows and columns that are left."""
    left, top, columns, rows = cv2.boundingRect(taken.astype(np.uint8))
    return grid.part(left, top, columns, rows), np.s_[top : top + rows, left : left + columns]


@cache
def _dominoes() -> list[tuple[int, int]]:
    tiles = plain_rules().tiles
    return [
        (CELLS.index(tiles.word(domino.a)), CELLS.index(tiles.word(domino.b)))
        for domino in tiles.box.values()
    ]


def _as_it_lies(chances: Floats) -> Floats:
    """Each square's likeliest cell, but one castle at most."""
    castle = chances[..., CASTLE]
    allowed = chances.copy()
    allowed[..., CASTLE] *= np.arange(castle.size).reshape(castle.shape) == castle.argmax()
    return np.asarray(allowed.argmax(axis=2))


def _chance_of(cells: Floats, chances: Floats) -> Floats:
    return np.take_along_axis(chances, cells[..., None], axis=2)[..., 0]


def _is_convincing(cells: Floats, chances: Floats, *, fits_box: bool) -> bool:
    """Tiled floors and patchwork have squares too, but no castle and no crowns."""
    taken = cells != EMPTY
    clear = [CELLS[cell] for cell in cells[taken & (_chance_of(cells, chances) > _CLEAR)]]
    landmarks = sum(not word.endswith("0") for word in clear)
    if "C" in clear or (fits_box and CASTLE in cells):
        return landmarks >= 1 and len(clear) >= max(_FEWEST_CLEAR, taken.sum() / 3)
    terrains = {word[0] for word in clear}
    return (
        landmarks >= 2 and len(terrains) >= 3 and len(clear) >= max(_FEWEST_CLEAR, taken.sum() / 2)
    )


def _doubts(cells: Floats, chances: Floats, sure: float) -> dict[Cell, tuple[str, ...]]:
    doubts = {}
    for row, column in np.argwhere(_chance_of(cells, chances) < sure).tolist():
        others = [cell for cell in np.argsort(-chances[row, column]) if cell != cells[row, column]]
        doubts[column, row] = tuple(CELLS[cell] for cell in others[:_ALTERNATIVES])
    return doubts


def _kingdom(cells: Floats) -> Kingdom:
    tiles = plain_rules().tiles
    squares, castle = {}, None
    for (row, column), cell in np.ndenumerate(cells):
        if cell == CASTLE:
            castle = (column, row)
        elif cell != EMPTY:
            squares[column, row] = tiles.square(CELLS[cell])
    return Kingdom(squares, castle)
