"""A grid of cells as people type it or keep it in a spreadsheet."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.system.files import check_size

T = TypeVar("T")

ROW_BREAK = " / "
_EMPTY = "."
_MAX_TITLE_LINES = 3
_PADDING = r"""\s\u200b\u2060\ufeff"'“”‘’"""
_WORD = rf'[^{_PADDING},;|]+|(?<!\S)""(?!\S)'
_NO_WORDS = re.compile(rf"[{_PADDING},;|]*")
_NO_CELLS = re.compile(rf"[{_PADDING},;|.]*")
_RULED = re.compile(r"[\s|:+=-]*|```\w*\s*")  # a rule, or a chat's code fence
_SEPARATOR = re.compile(r"[,;|]")
_SHAPED_LIKE_A_CELL = re.compile(r"[^\W\d]+\d\*?|\.")
_NEARLY_A_CELL = re.compile(r"[^\W\d][\do]\d*\*?")


class GridCell(NamedTuple, Generic[T]):
    x: int
    y: int
    value: T
    place: Location


class _Row(NamedTuple):
    y: int
    line: int
    offset: int
    text: str


def read_grid(
    text: str, read_cell: Callable[[str], T], file: str | None = None
) -> Iterator[GridCell[T]]:
    """The cells that are not empty, one by one, so that a caller can stop at its limit.

    `read_cell` gets a word in lower case and raises ValueError, with the cause, if it is no cell.
    """
    check_size(len(text), Location(file))
    rows = _rows(text)
    top = list(islice(rows, _MAX_TITLE_LINES + 1))
    if not top:
        raise InputError("there are no rows to read", Location(file))
    # With nothing but titles, the first is read as a row, and its fault is the message.
    start = next((i for i, row in enumerate(top) if not _is_title(row.text, read_cell)), 0)
    while top[start].offset:  # a title is a whole line, never the first of rows joined on one
        start -= 1
    for row in chain(top[start:], rows):
        if _NO_CELLS.fullmatch(row.text):
            continue
        for x, found in _words(row.text):
            if found[0] != _EMPTY and (word := _folded(found[0])) != _EMPTY:
                place = Location(file, row.line, row.offset + found.start() + 1)
                yield GridCell(x, row.y - top[start].y, _read(word, read_cell, place), place)


def _read(word: str, read_cell: Callable[[str], T], place: Location) -> T:
    try:
        return read_cell(word)
    except ValueError as error:
        raise InputError(str(error), place) from None


def _rows(text: str) -> Iterator[_Row]:
    """The rows that hold words. One of separators alone is empty squares, and takes up its `y`."""
    y, above = 0, ""
    for number, line in enumerate(re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text), 1):
        if not line:
            continue
        content = line.partition("#")[0]
        if _NO_WORDS.fullmatch(content):
            y += content == line and _is_empty_row(line, above)
        elif not _RULED.fullmatch(content):
            offset = 0
            for row in content.split(ROW_BREAK):
                yield _Row(y, number, offset, row)
                y, above = y + 1, row
                offset += len(row) + len(ROW_BREAK)


def _is_empty_row(line: str, above: str) -> bool:
    """Tabs alone are a blank line, unless the cells have tabs between them."""
    return bool(_SEPARATOR.search(line)) or (not line.strip("\t") and "\t" in above)


def _words(row: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Each word with its column of the grid."""
    # Beside commas or bars, a tab is only padding.
    separators = ",;|" if _SEPARATOR.search(row) else "\t"
    x, is_filled = -1 if row.lstrip().startswith("|") else 0, False
    for found in re.finditer(rf"([{separators}])|{_WORD}", row):
        if found[1]:
            x, is_filled = x + (not is_filled), False
        else:
            yield x, found
            x, is_filled = x + 1, True


def _folded(word: str) -> str:
    return _EMPTY if word == '""' else unicodedata.normalize("NFKC", word).casefold()


def _is_title(row: str, read_cell: Callable[[str], object]) -> bool:
    """Mostly other words. A row of cells with a slip in it must not pass for one."""
    words = [_folded(found[0]) for _, found in islice(_words(row), 40)]
    others = [word for word in words if not _is_cell(word, read_cell)]
    if all(map(_NEARLY_A_CELL.fullmatch, others)):
        return False
    if 2 * len(others) == len(words):  # `Forest kingdom` is a title, `C forrest1` is not
        return not any(map(_SHAPED_LIKE_A_CELL.fullmatch, words))
    return 2 * len(others) > len(words)


def _is_cell(word: str, read_cell: Callable[[str], object]) -> bool:
    try:
        return word == _EMPTY or read_cell(word) is not None
    except ValueError:
        return False
