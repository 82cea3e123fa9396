"""From a photo to kingdoms: find them, read them, correct them by the rules, own up to doubt."""

from dataclasses import replace

import numpy as np
from PIL.Image import Image

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.box import fit_to_known
from kingdom_gui.games.kingdomino.photo.doubts import (
    alternatives,
    chance_of,
    loose_ends,
    unsure_squares,
)
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.locating import Sighting, locate
from kingdom_gui.games.kingdomino.photo.masks import bounding_box
from kingdom_gui.games.kingdomino.photo.model import Model, load_model
from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, EMPTY, Floats
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.reading import (
    NOTHING_KNOWN,
    Known,
    NoKingdom,
    Reading,
    not_found,
)
from kingdom_gui.games.kingdomino.photo.squares import read_squares
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules

_CLEAR = 0.7
_FEWEST_CLEAR = 5
_FEWEST_IF_WHOLE = 8  # squares, in a kingdom beside another
_FEWEST_IF_NOT = 17


def scan(photo: Image, known: Known = NOTHING_KNOWN, model: Model | None = None) -> list[Reading]:
    """Every kingdom, row by row from the top left, but any cut off last; raises NoKingdom."""
    model = model or load_model()
    readings: list[Reading] = []
    for sighting in locate(model, photo):
        reading = _read(model, photo, sighting, known)
        if reading and (not readings or _stands_alone(reading)):
            readings.append(reading)
            known = known.after([reading])
    if not readings:
        raise NoKingdom(not_found())
    return sorted(_row_by_row(readings), key=lambda each: each.may_go_on)


def scan_within(photo: Image, outline: Outline, known: Known = NOTHING_KNOWN) -> Reading:
    """The kingdom between these corners; raises NoKingdom."""
    if not outline.is_convex:
        raise NoKingdom(tr("these corners cross over"))
    model, grid = load_model(), Grid.within(outline, photo)
    sighting = Sighting(grid, read_squares(model, photo, grid))
    if (reading := _read(model, photo, sighting, known, trims=False)) is None:
        raise NoKingdom(not_found())
    return replace(reading, outline=outline)


def _read(
    model: Model, photo: Image, sighting: Sighting, known: Known, *, trims: bool = True
) -> Reading | None:
    fit, chances = fit_to_known(sighting.chances, known)
    cells = fit.cells if fit else _as_it_lies(chances)
    if not _is_convincing(cells, chances, fits_box=fit is not None):
        return None
    grid = sighting.grid
    if trims:
        taken = cells != EMPTY
        (grid, chances), cells = Sighting(grid, chances).trimmed(taken), cells[bounding_box(taken)]
    ends = loose_ends(model, photo, grid, cells)
    doubtful = unsure_squares(cells, chances, fits_box=fit is not None) | ends
    doubts = alternatives(cells, chances, doubtful)
    return Reading(_kingdom(cells), doubts, grid.outline(photo), may_go_on=bool(ends.any()))


def _stands_alone(reading: Reading) -> bool:
    """A further kingdom, and neither spare dominoes nor a scrap of a neighbour's."""
    is_whole = reading.kingdom.castle is not None and not reading.may_go_on
    return len(reading.kingdom.squares) >= (_FEWEST_IF_WHOLE if is_whole else _FEWEST_IF_NOT)


def _row_by_row(readings: list[Reading]) -> list[Reading]:
    waiting = sorted(readings, key=lambda each: each.outline.middle[1])
    ordered: list[Reading] = []
    while waiting:
        bottom = max(y for _, y in waiting[0].outline.corners)
        row = [each for each in waiting if each.outline.middle[1] <= bottom]
        ordered += sorted(row, key=lambda each: each.outline.middle)
        del waiting[: len(row)]
    return ordered


def _as_it_lies(chances: Floats) -> Floats:
    """Each square's likeliest cell, but one castle at most."""
    castle = chances[..., CASTLE]
    allowed = chances.copy()
    allowed[..., CASTLE] *= np.arange(castle.size).reshape(castle.shape) == castle.argmax()
    return np.asarray(allowed.argmax(axis=2))


def _is_convincing(cells: Floats, chances: Floats, *, fits_box: bool) -> bool:
    """Tiled floors and patchwork have squares too, but no castle and no crowns."""
    taken = cells != EMPTY
    clear = [CELLS[cell] for cell in cells[taken & (chance_of(cells, chances) > _CLEAR)]]
    landmarks = sum(not word.endswith("0") for word in clear)
    has_castle = "C" in clear or (fits_box and CASTLE in cells)
    return (
        len({word[0] for word in clear}) >= (2 if fits_box and has_castle else 3)
        and landmarks >= (1 if has_castle else 2)
        and len(clear) >= max(_FEWEST_CLEAR, taken.sum() / (4 if has_castle else 2))
    )


def _kingdom(cells: Floats) -> Kingdom:
    tiles = plain_rules().tiles
    squares, castle = {}, None
    for (row, column), cell in np.ndenumerate(cells):
        if cell == CASTLE:
            castle = (column, row)
        elif cell != EMPTY:
            squares[column, row] = tiles.square(CELLS[cell])
    return Kingdom(squares, castle)
