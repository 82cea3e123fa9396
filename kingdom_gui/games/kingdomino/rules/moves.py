"""The moves, each with the text that a record holds for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kingdom_gui.core.play.move_text import Forms, read_move
from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Placement


@dataclass(frozen=True)
class Pick:
    number: int

    def __str__(self) -> str:
        return f"pick {self.number}"


@dataclass(frozen=True)
class Place:
    number: int
    placement: Placement
    tax: Cell | None = None

    def __str__(self) -> str:
        tax = "" if self.tax is None else " tax {},{}".format(*self.tax)
        (ax, ay), (bx, by) = self.placement
        return f"place {self.number} {ax},{ay} {bx},{by}{tax}"

    def with_next_tax(self) -> "Place":
        """The collector on half a, then on half b, then on neither."""
        spots = (None, *self.placement)
        return replace(self, tax=spots[(spots.index(self.tax) + 1) % len(spots)])


@dataclass(frozen=True)
class Discard:
    number: int

    def __str__(self) -> str:
        return f"discard {self.number}"


@dataclass(frozen=True)
class Insert:
    """Dorothy's placement. `row` counts from 0 at the top; turned, half b is on the left."""

    number: int
    row: int
    turned: bool = False

    def __str__(self) -> str:
        return f"insert {self.number} {self.row + 1} {'ba' if self.turned else 'ab'}"


@dataclass(frozen=True)
class Draw:
    """A domino turned up from the stack. A record keeps these in `deal`."""

    number: int

    def __str__(self) -> str:
        return f"draw {self.number}"


@dataclass(frozen=True)
class Kings:
    """The seats in the order of a later Dynasty game's first picks."""

    order: tuple[int, ...]

    def __str__(self) -> str:
        return "kings " + " ".join(str(seat + 1) for seat in self.order)


@dataclass(frozen=True)
class EnterKingdom:
    """A person's finished kingdom, where only the draft was tracked. Rows are joined by ` / `.

    Where nobody noted the kingdom, its `total` stands in place of the rows.
    """

    seat: int
    rows: str
    total: int | None = None

    def __str__(self) -> str:
        if self.total is not None:
            return f"total {self.seat + 1} {self.total}"
        return f"kingdom {self.seat + 1} {self.rows}"


Move = Pick | Place | Discard | Insert | Draw | Kings | EnterKingdom

_N = r"([0-9]{1,6})"
_CELL = r"([-+]?[0-9]{1,6}) ?, ?([-+]?[0-9]{1,6})"


def _place(*parts: str | None) -> Place:
    number, ax, ay, bx, by, *tax = (int(part) for part in parts if part is not None)
    return Place(number, Placement((ax, ay), (bx, by)), (tax[0], tax[1]) if tax else None)


_FORMS: Forms[Move] = {
    "pick": ("pick 17", _N, lambda number: Pick(int(number))),
    "place": ("place 17 0,1 0,2", f"{_N} {_CELL} {_CELL}(?: tax {_CELL})?", _place),
    "discard": ("discard 17", _N, lambda number: Discard(int(number))),
    "insert": (
        "insert 34 3 ab",
        f"{_N} {_N} (ab|ba)",
        lambda number, row, way: Insert(int(number), int(row) - 1, way.lower() == "ba"),
    ),
    "draw": ("draw 17", _N, lambda number: Draw(int(number))),
    "kings": (
        "kings 2 1 1 2",
        r"([0-9](?: [0-9])*)",
        lambda seats: Kings(tuple(int(seat) - 1 for seat in seats.split())),
    ),
    "kingdom": (
        "kingdom 1 W0 W1 / C F0",
        f"{_N} (.+)",
        lambda seat, rows: EnterKingdom(int(seat) - 1, rows),
    ),
    "total": (
        "total 1 46",
        _N + r" (-?[0-9]{1,4})",
        lambda seat, total: EnterKingdom(int(seat) - 1, "", int(total)),
    ),
}


def parse_move(text: str, seats: Sequence[str] = ()) -> Move:
    """A `kingdom` move may name one of `seats` in place of its number; raises MalformedMove."""
    for seat, name in sorted(enumerate(seats), key=lambda each: -len(each[1])):
        named = re.fullmatch(rf"(?i)\s*kingdom\s+{re.escape(name)}\s+(.+)", text)
        if named and not name.isdecimal():
            return EnterKingdom(seat, named[1])
    return read_move(text, _FORMS)
