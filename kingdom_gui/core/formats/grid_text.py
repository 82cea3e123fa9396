"""A grid of cells as people type it or keep it in a spreadsheet."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, permutations
from typing import Generic, NamedTuple, TypeVar

from kingdom_gui.core.errors import InputError, Location, quoted
from kingdom_gui.core.system.files import check_size
from kingdom_gui.core.wording import tr

T = TypeVar("T")
# Given the words of the top row and of the rows below it, as typed.
TitleTest = Callable[[list[str], list[list[str]]], bool]

ROW_BREAK = " / "
_EMPTY = re.compile(r'[.·]|[-–—−_]{1,3}|""')
_WORDS_COMPARED = 100
_MAX_TITLE_LINES = 3
_ROWS_COMPARED = 30
_PADDING = r"""\s\u200b\u2060\ufeff"'“”‘’"""
_WORD = rf'[^{_PADDING},;|]+|(?<!\S)""(?!\S)'
_NO_WORDS = re.compile(rf"[{_PADDING},;|]*")
_NO_CELLS = re.compile(rf"[{_PADDING},;|._-]*")
# A rule or a chat's code fence, but not `- - -`, which is a row of empty squares.
_RULED = re.compile(r"(?!\s*-([\s,;]+-)+\s*$)[\s|:+=*~-]*|```\w*\s*")
_SEPARATOR = re.compile(r"[,;|]")
_SHAPED_LIKE_A_CELL = re.compile(r"[^\W\d]+\d+\S*")
_AROUND_A_CELL = re.compile(r"[\W\d_]|(?<=^.)[lo]$")
_MARK = re.compile(r".?.|(.)\1+|empty|blank|none|null|nil|n/a")
_NUMBER = re.compile(r"[1-9]\d*\.?")
_NUMBERED = re.compile(r"^(col|column|game|player|round)(?=\d)")
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")
_COLUMN_HEADINGS = (list("abcdefghijklm"), list("0123456789"), list("123456789"))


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
    is_joined: bool


def read_grid(
    text: str,
    read_cell: Callable[[str], T],
    file: str | None = None,
    is_title: TitleTest | None = None,
) -> Iterator[GridCell[T]]:
    """The cells that are not empty, one by one, so that a caller can stop at its limit.

    `read_cell` gets a word in lower case and raises ValueError, with the cause, if it is no cell.
    `is_title` may save a top row that would be refused, by what a game knows of its grids.
    """
    check_size(len(text), Location(file))
    spaced: list[_Row] = []
    top = None
    rows = _rows(text, read_cell)
    for row in _under_title(rows, read_cell, is_title) if is_title else rows:
        top = top or row
        if _NO_CELLS.fullmatch(row.text):
            continue
        for x, found in _words(row.text):
            if not _EMPTY.fullmatch(word := _folded(found[0])):
                place = Location(file, row.line, row.offset + found.start() + 1)
                yield GridCell(x, row.y - top.y, _read(word, read_cell, place, row is top), place)
        if not row.is_joined and not re.search(r"[,;|\t]", row.text):
            spaced.append(row)
    if top is None:
        raise InputError(tr("there are no rows to read"), Location(file))
    _refuse_gaps(spaced, file)


def _read(word: str, read_cell: Callable[[str], T], place: Location, is_top: bool) -> T:
    try:
        return read_cell(word)
    except ValueError as error:
        cause = str(error)
    if word in ("x", "o", "0"):
        cause = tr("{problem}. For an empty square, write a dot", problem=cause.rstrip(".?"))
    elif is_top and not _SHAPED_LIKE_A_CELL.fullmatch(word):
        cause = tr(
            "{problem}. If this line is a title, begin it with #", problem=cause.rstrip(".?")
        )
    raise InputError(cause, place)


def _rows(text: str, read_cell: Callable[[str], object]) -> Iterator[_Row]:
    """The rows under any titles. One of separators alone is empty squares, and takes up its `y`."""
    y, above = 0, ""
    titles: list[_Row] = []
    for number, line in enumerate(re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text), 1):
        if not line:
            continue
        content = line.partition("#")[0]
        if _NO_WORDS.fullmatch(content):
            y += content == line and _is_empty_row(line, above)
        elif _RULED.fullmatch(content):
            continue
        elif not above and _is_title(content, read_cell):
            titles.append(_Row(y, number, 0, content, is_joined=False))
            if len(titles) > _MAX_TITLE_LINES:
                break
        else:
            if not above and titles and _is_top_row(titles[-1].text, content, read_cell):
                yield titles[-1]  # so that its fault is named
            offset = 0
            for row in content.split(ROW_BREAK):
                yield _Row(y, number, offset, row, is_joined=row != content)
                y, above = y + 1, row or content
                offset += len(row) + len(ROW_BREAK)
    if not above:  # with nothing but titles, the first is read as a row, and its fault is named
        yield from titles[:1]


def _under_title(
    rows: Iterator[_Row], read_cell: Callable[[str], object], is_title: TitleTest
) -> Iterator[_Row]:
    head = list(islice(rows, _ROWS_COMPARED))
    if len(head) > 1 and not head[0].is_joined:
        top, *below = (_typed(row.text) for row in head)
        words = [word for word in map(_folded, top) if not _EMPTY.fullmatch(word)]
        cells = [word for word in words if _is_cell(word, read_cell)]
        is_doubtful = cells != words and not any(map(_SHAPED_LIKE_A_CELL.fullmatch, cells))
        if is_doubtful and is_title(top, below):
            del head[0]
    return chain(head, rows)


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


def _typed(row: str) -> list[str]:
    return [found[0] for _, found in islice(_words(row), _WORDS_COMPARED)]


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()


def _is_title(line: str, read_cell: Callable[[str], object]) -> bool:
    """A title has no cell like `W1`, and more ordinary words than cells; or it is all numbers."""
    typed = _typed(_APOSTROPHE.sub("", line))
    words = list(map(_folded, typed))
    if _numbers_columns(words) or all(map(_NUMBER.fullmatch, words)):
        return True
    cells = [word for word in words if _is_cell(word, read_cell)]
    ordinary = {_folded(word) for word in typed if _is_ordinary(word, read_cell)}
    if not ordinary or any(map(_SHAPED_LIKE_A_CELL.fullmatch, cells)):
        return False
    # A cell's whole name weighs less than its letter: `Forest kingdom` is a title, `C whet` is not.
    return len(ordinary) >= len(cells) + any(len(word) < 3 for word in cells)


def _is_top_row(title: str, below: str, read_cell: Callable[[str], object]) -> bool:
    """`field water W` is no title: it has a cell's letter, and is as long as the row below."""
    words, cells = (
        list(map(_folded, _typed(line)))
        for line in (_APOSTROPHE.sub("", title), below.partition(ROW_BREAK)[0])
    )
    has_letter = any(len(word) == 1 and _is_cell(word, read_cell) for word in words)
    return has_letter and len(words) == len(cells) and not _numbers_columns(words)


def _numbers_columns(words: Sequence[str]) -> bool:
    numbers = [_NUMBERED.sub("", word) for word in words]
    return len(words) > 1 and any(numbers == each[: len(words)] for each in _COLUMN_HEADINGS)


def _is_ordinary(typed: str, read_cell: Callable[[str], object]) -> bool:
    """Neither a cell, nor a slip for one (`whet1`, `W-1`, `Wl`), nor a mark for an empty one."""
    word = _folded(typed)
    if _is_cell(word, read_cell) or _is_cell(_AROUND_A_CELL.sub("", word), read_cell):
        return False
    if len(word) == 2 and word.isalpha() and word[0] != word[1]:
        return typed != word or word == word.upper()  # a name, or a script without capitals
    return not (_MARK.fullmatch(word) or _SHAPED_LIKE_A_CELL.fullmatch(_NUMBERED.sub("", word)))


def _is_cell(word: str, read_cell: Callable[[str], object]) -> bool:
    try:
        return read_cell(word) is not None
    except ValueError:
        return False


def _refuse_gaps(rows: Sequence[_Row], file: str | None) -> None:
    """Spaces right above or below a whole cell may be an empty square, or only untidy."""
    words = {row: [found for _, found in islice(_words(row.text), _WORDS_COMPARED)] for row in rows}
    is_ragged = len({len(each) for each in words.values()}) > 1
    for row, other in permutations(rows, 2):
        starts = {found.start() for found in words[other]}
        end = -1
        for found, level in zip(words[row], words[other], strict=False):
            is_skipped = end < level.start() and level.end() < found.start()
            if is_skipped and (is_ragged or found.start() in starts):
                cause = tr(
                    "the spaces before {word} may stand for empty squares; "
                    "write a dot for each empty square, or take the spaces out",
                    word=quoted(found[0]),
                )
                raise InputError(cause, Location(file, row.line, found.start() + 1))
            end = found.end()
