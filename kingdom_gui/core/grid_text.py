"""A grid of cells as people type it or keep it in a spreadsheet."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from kingdom_gui.core.errors import InputError, Place
from kingdom_gui.core.files import check_size

T = TypeVar("T")

ROW_BREAK = " / "
_EMPTY = "."
_MAX_TITLE_LINES = 3
_WORD = re.compile(r"""[^\s\u200b\u2060\ufeff"'“”‘’]+""")
_BLANK_OR_RULED = re.compile(r"[\s|:+=-]*")
_NEARLY_A_CELL = re.compile(r"[^\W\d][\do]\d*\*?")


class GridCell(NamedTuple, Generic[T]):
    x: int
    y: int
    value: T
    place: Place


class _Word(NamedTuple):
    x: int
    column: int
    text: str


def read_grid(
    text: str, read_cell: Callable[[str], T], file: str | None = None
) -> Iterator[GridCell[T]]:
    """The cells that are not empty, one by one, so that a caller can stop at its limit.

    `read_cell` gets a word in lower case and raises ValueError, with the cause, if it is no cell.
    """
    check_size(len(text), Place(file))
    rows = _rows(text)
    top = list(islice(rows, _MAX_TITLE_LINES + 1))
    if not top:
        raise InputError("there are no rows to read", Place(file))
    # With nothing but titles, the first is read as a row, and its fault is the message.
    start = next((i for i, (_, words) in enumerate(top) if not _is_title(words, read_cell)), 0)
    for y, (line, words) in enumerate(chain(top[start:], rows)):
        for word in words:
            if word.text != _EMPTY:
                place = Place(file, line, word.column)
                yield GridCell(word.x, y, _read(word, read_cell, place), place)


def _read(word: _Word, read_cell: Callable[[str], T], place: Place) -> T:
    try:
        return read_cell(word.text)
    except ValueError as error:
        raise InputError(str(error), place) from None


def _rows(text: str) -> Iterator[tuple[int, list[_Word]]]:
    for number, line in enumerate(re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text), 1):
        content = line.partition("#")[0]
        if _BLANK_OR_RULED.fullmatch(content):
            continue
        offset = 0
        for row in content.split(ROW_BREAK):
            if words := list(_words(row, offset)):
                yield number, words
            offset += len(row) + len(ROW_BREAK)


def _words(row: str, offset: int) -> Iterator[_Word]:
    # Beside commas or bars, a tab is only padding.
    fields = re.split(r"[,;|]" if re.search(r"[,;|]", row) else r"\t", row)
    x = -1 if row.lstrip().startswith("|") else 0
    for field in fields:
        found = list(_WORD.finditer(field)) if field else []
        for index, word in enumerate(found):
            text = unicodedata.normalize("NFKC", word.group()).casefold()
            yield _Word(x + index, offset + word.start() + 1, text)
        x += len(found) or 1
        offset += len(field) + 1


def _is_title(words: list[_Word], read_cell: Callable[[str], object]) -> bool:
    """Mostly other words. A row of cells with a slip in it must not pass for one."""
    sample = words[:40]
    others = [word.text for word in sample if not _is_cell(word.text, read_cell)]
    return 2 * len(others) >= len(sample) and not all(map(_NEARLY_A_CELL.fullmatch, others))


def _is_cell(word: str, read_cell: Callable[[str], object]) -> bool:
    try:
        return word == _EMPTY or read_cell(word) is not None
    except ValueError:
        return False
