"""Kingdoms to and from text, one row to a line."""

import re
from difflib import get_close_matches
from functools import partial
from typing import NamedTuple

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.formats.grid_text import ROW_BREAK, read_grid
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

_USUAL_SIZES = (5, 7)
_LETTER_AND_WORD = re.compile(r"\w\.? [^\W\d]{3,}|[^\W\d]{3,} \w\.?")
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
    cells = read_grid(text, partial(_cell, tiles=tiles), file, partial(_is_title, tiles=tiles))
    for x, y, (square, standing), place in cells:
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


def _is_title(top: list[str], below: list[list[str]], tiles: Tiles) -> bool:
    """Whether the rows below show that a line like `Plan C` or `M Smith` is none of theirs."""
    words, squares = [word.casefold() for word in top], [w.casefold() for row in below for w in row]
    if any(get_close_matches(word, tiles.terrains, cutoff=0.7) for word in words):
        return False
    width = max(map(len, below))
    if len(below) == width != len(top) and width in _USUAL_SIZES:
        return True
    if not _LETTER_AND_WORD.fullmatch(" ".join(top)):
        return False
    if not set(words).isdisjoint(CASTLE_WORDS):
        return not set(squares).isdisjoint(CASTLE_WORDS)
    has_bare_square = any(word.isalpha() and word not in CASTLE_WORDS for word in squares)
    return all(word.istitle() for word in top) and not has_bare_square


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


def kingdom_line(kingdom: Kingdom, tiles: Tiles) -> str:
    """The rows on one line, for a move or a screen reader."""
    return ROW_BREAK.join(kingdom_rows(kingdom, tiles))


def kingdom_text(kingdom: Kingdom, tiles: Tiles) -> str:
    """The rows with their columns lined up, for a file or the clipboard."""
    rows = [row.split() for row in kingdom_rows(kingdom, tiles)]
    width = max(2, *(len(word) for row in rows for word in row))
    return "".join(" ".join(word.ljust(width) for word in row).rstrip() + "\n" for row in rows)


def _word(kingdom: Kingdom, cell: Cell, tiles: Tiles) -> str:
    if cell not in kingdom.squares:
        return "C" if cell == kingdom.castle else "."
    return tiles.word(kingdom.squares[cell], kingdom.pieces.get(cell, ()))
