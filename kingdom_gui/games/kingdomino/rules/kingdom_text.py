"""Kingdoms to and from text, one row to a line."""

import re
from typing import NamedTuple

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.formats.grid_text import read_grid
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    MAX_LINE_LENGTH,
    MAX_SIZE,
    Bounds,
    Cell,
    Kingdom,
)
from kingdom_gui.games.kingdomino.rules.board.pieces import Piece, on_castle, read_signs
from kingdom_gui.games.kingdomino.rules.board.tiles import CASTLE_WORDS, Square, Tiles

_ON_CASTLE = re.compile(r"(?:castle|c0?)(.+)")


class _Written(NamedTuple):
    square: Square | None  # None is the castle
    pieces: tuple[Piece, ...] = ()


def read_kingdom(text: str, tiles: Tiles, file: str | None = None) -> Kingdom:
    """The kingdom with its cells as column and row of the text; raises InputError."""
    squares: dict[Cell, Square] = {}
    castle: Cell | None = None
    pieces = {}
    bounds: Bounds | None = None
    for x, y, (square, standing), place in read_grid(text, lambda word: _cell(word, tiles), file):
        if square is not None:
            squares[x, y] = square
        elif castle is None:
            castle = (x, y)
        else:
            raise InputError(tr("a second castle; a kingdom has only one"), place)
        if standing:
            pieces[x, y] = standing
        bounds = bounds.including((x, y)) if bounds else Bounds(x, y, x, y)
        _check_size(bounds, castle is not None, place)
    return Kingdom(squares, castle, pieces)


def _cell(word: str, tiles: Tiles) -> _Written:
    if word in CASTLE_WORDS:
        return _Written(None)
    carried = _ON_CASTLE.fullmatch(word)
    if carried and word not in tiles.terrains and (pieces := read_signs(carried[1])):
        raise ValueError(on_castle(pieces[0]))
    return _Written(*tiles.square_with_pieces(word))


def _check_size(bounds: Bounds, has_castle: bool, place: Location) -> None:
    is_line = not has_castle and bounds.width <= 2
    if bounds.width > MAX_SIZE or bounds.height > (MAX_LINE_LENGTH if is_line else MAX_SIZE):
        cause = (
            tr(
                "the kingdom is larger than the limit of {rows} rows for a line",
                rows=MAX_LINE_LENGTH,
            )
            if is_line
            else tr("the kingdom is larger than the limit of {size}x{size}", size=MAX_SIZE)
        )
        raise InputError(cause, place)


def kingdom_rows(kingdom: Kingdom, tiles: Tiles) -> list[str]:
    """The rows from the top, like `W0 C F1*`, without empty margins."""
    bounds = kingdom.bounds
    words = [_word(kingdom, cell, tiles) for cell in bounds.cells()]
    starts = range(0, len(words), bounds.width)
    return [" ".join(words[start : start + bounds.width]) for start in starts]


def kingdom_text(kingdom: Kingdom, tiles: Tiles) -> str:
    """The rows with their columns lined up, for a file or the clipboard."""
    rows = [row.split() for row in kingdom_rows(kingdom, tiles)]
    width = max(2, *(len(word) for row in rows for word in row))
    return "".join(" ".join(word.ljust(width) for word in row).rstrip() + "\n" for row in rows)


def _word(kingdom: Kingdom, cell: Cell, tiles: Tiles) -> str:
    if cell not in kingdom.squares:
        return "C" if cell == kingdom.castle else "."
    return tiles.word(kingdom.squares[cell], kingdom.pieces.get(cell, ()))
