"""From a photo to a kingdom: find it, read its squares, mend them by the rules, own up to doubt."""

import numpy as np

from kingdom_gui.games.kingdomino.photo.correcting import mend
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.locating import Sighting, bounding_box, locate
from kingdom_gui.games.kingdomino.photo.model import Model, load_model
from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, EMPTY, Floats, Pixels
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.reading import NoKingdom, Reading
from kingdom_gui.games.kingdomino.photo.squares import box_of_cells, read_squares
from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import plain_rules

_SURE = 0.8  # the probability at which a square is trusted, where real dominoes bear it out
_SURE_ALONE = 0.95  # and where they do not
_CLEAR = 0.7
_FEWEST_CLEAR = 5
_ALTERNATIVES = 3
_NOT_FOUND = (
    "no kingdom was found in this picture; photograph it from above, with all of it in view"
)


def scan(photo: Pixels, outline: Outline | None = None, model: Model | None = None) -> Reading:
    """Read the kingdom, inside the outline if one is given; raises NoKingdom."""
    model = model or load_model()
    if outline is None:
        sighting = locate(model, photo)
    elif outline.is_convex:
        grid = Grid.within(outline, photo)
        sighting = Sighting(grid, read_squares(model, photo, grid))
    else:
        raise NoKingdom("these corners cross over")
    if sighting is None:
        raise NoKingdom(_NOT_FOUND)
    mended = mend(sighting.chances, box_of_cells())
    cells = _as_it_lies(sighting.chances) if mended is None else mended
    if not _is_convincing(cells, sighting.chances, fits_box=mended is not None):
        raise NoKingdom(_NOT_FOUND)
    if outline is None:
        taken = cells != EMPTY
        sighting, cells = sighting.trimmed(taken), cells[bounding_box(taken)]
    doubts = _doubts(cells, sighting.chances, _SURE_ALONE if mended is None else _SURE)
    return Reading(_kingdom(cells), doubts, outline or sighting.grid.outline(photo))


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
    has_castle = "C" in clear or (fits_box and CASTLE in cells)
    return (
        len({word[0] for word in clear}) >= (2 if fits_box and has_castle else 3)
        and landmarks >= (1 if has_castle else 2)
        and len(clear) >= max(_FEWEST_CLEAR, taken.sum() / (4 if has_castle else 2))
    )


def _doubts(cells: Floats, chances: Floats, sure: float) -> dict[Cell, tuple[str, ...]]:
    doubts = {}
    doubtful = (_chance_of(cells, chances) < sure) | _suspect_holes(cells)
    is_castle_sure = CASTLE in cells[~doubtful]
    for row, column in np.argwhere(doubtful).tolist():
        ruled_out = (cells[row, column], CASTLE) if is_castle_sure else (cells[row, column],)
        others = [cell for cell in np.argsort(-chances[row, column]) if cell not in ruled_out]
        doubts[column, row] = tuple(CELLS[cell] for cell in others[:_ALTERNATIVES])
    return doubts


def _suspect_holes(cells: Floats) -> Floats:
    """Dominoes make an even number of squares; with an odd one, a hole may be a covered square."""
    taken = np.pad(cells != EMPTY, 1).astype(int)
    beside = taken[:-2, 1:-1] + taken[2:, 1:-1] + taken[1:-1, :-2] + taken[1:-1, 2:]
    is_odd = np.count_nonzero(cells < CASTLE) % 2 == 1
    return np.asarray((cells == EMPTY) & (beside >= 2) & is_odd)


def _kingdom(cells: Floats) -> Kingdom:
    tiles = plain_rules().tiles
    squares, castle = {}, None
    for (row, column), cell in np.ndenumerate(cells):
        if cell == CASTLE:
            castle = (column, row)
        elif cell != EMPTY:
            squares[column, row] = tiles.square(CELLS[cell])
    return Kingdom(squares, castle)
