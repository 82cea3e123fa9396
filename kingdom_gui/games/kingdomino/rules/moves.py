"""The moves, each with the text that a record holds for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.core.play.move_text import Forms, fields, read_move
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Placement
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import known_quest
from kingdom_gui.games.kingdomino.rules.expansions.court import known_tile
from kingdom_gui.games.kingdomino.rules.expansions.numbers import printed, read_number


@dataclass(frozen=True)
class Pick:
    number: int

    def __str__(self) -> str:
        return f"pick {printed(self.number)}"


@dataclass(frozen=True)
class Place:
    number: int
    placement: Placement
    tax: Cell | None = None

    def __str__(self) -> str:
        tax = "" if self.tax is None else f" tax {_text(self.tax)}"
        a, b = self.placement
        return f"place {printed(self.number)} {_text(a)} {_text(b)}{tax}"

    def with_next_tax(self) -> "Place":
        """The collector on half a, then on half b, then on neither."""
        spots = (None, *self.placement)
        return replace(self, tax=spots[(spots.index(self.tax) + 1) % len(spots)])


@dataclass(frozen=True)
class Discard:
    number: int

    def __str__(self) -> str:
        return f"discard {printed(self.number)}"


@dataclass(frozen=True)
class Insert:
    """Dorothy's placement. `row` counts from 0 at the top; turned, half b is on the left."""

    number: int
    row: int
    turned: bool = False

    def __str__(self) -> str:
        return f"insert {printed(self.number)} {self.row + 1} {'ba' if self.turned else 'ab'}"


@dataclass(frozen=True)
class Draw:
    """A domino turned up from the stack. A record keeps these in `deal`."""

    number: int

    def __str__(self) -> str:
        return f"draw {printed(self.number)}"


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


def _text(cell: Cell) -> str:
    return "{},{}".format(*cell)


@dataclass(frozen=True)
class Giant:
    cell: Cell

    def __str__(self) -> str:
        return f"giant {_text(self.cell)}"


@dataclass(frozen=True)
class Send:
    """Alone there is no `seat`, and from a kingdom that is not followed there is no `cell`."""

    cell: Cell | None
    seat: int | None = None

    def __str__(self) -> str:
        cell = "" if self.cell is None else f" {_text(self.cell)}"
        return f"send{cell}" if self.seat is None else f"send{cell} {self.seat + 1}"


@dataclass(frozen=True)
class Buy:
    """`pay` has the squares whose tokens are paid, and is put in reading order."""

    tile: str
    cell: Cell
    pay: tuple[Cell, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "pay", tuple(in_reading_order(self.pay)))

    def __str__(self) -> str:
        return f"buy {self.tile} {_text(self.cell)} pay {' '.join(map(_text, self.pay))}"


@dataclass(frozen=True)
class Take:
    """A tile bought for a kingdom that is not followed."""

    tile: str
    from_pile: bool = False

    def __str__(self) -> str:
        return f"buy {self.tile} pile" if self.from_pile else f"buy {self.tile}"


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class DrawQuest:
    """A quest turned up at a real table. A record keeps these in `quests`."""

    quest: str

    def __str__(self) -> str:
        return f"quest {self.quest}"


@dataclass(frozen=True)
class DrawTile:
    """A tile of The Court turned face up. A record keeps these in `court`."""

    tile: str

    def __str__(self) -> str:
        return f"tile {self.tile}"


DominoMove = Pick | Place | Discard | Insert
AddedMove = Giant | Send | Buy | Take | Pass | DrawQuest | DrawTile
Move = DominoMove | Draw | Kings | EnterKingdom | AddedMove

_N = r"([0-9]{1,6})"
_DOMINO = r"([0-9]{1,6}|[a-z])"
_ID = r"([\w-]{1,40})"
_CELL = r"([-+]?[0-9]{1,6}) ?, ?([-+]?[0-9]{1,6})"


def _place(number: str, *parts: str | None) -> Place:
    ax, ay, bx, by, *tax = (int(part) for part in parts if part is not None)
    return Place(
        read_number(number), Placement((ax, ay), (bx, by)), (tax[0], tax[1]) if tax else None
    )


def _cells(text: str) -> list[Cell]:
    return [(int(x), int(y)) for x, y in re.findall(_CELL, text)]


def _send(x: str | None, y: str | None, seat: str | None, seat_alone: str | None) -> Send:
    to = seat or seat_alone
    return Send((int(x), int(y)) if x and y else None, int(to) - 1 if to else None)


def _buy(tile: str, rest: str) -> Buy | Take:
    if rest.lower() in ("", " pile"):
        return Take(known_tile(tile), from_pile=bool(rest))
    fields(f" {_CELL} pay(?: {_CELL}){{1,9}}", rest)
    cell, *pay = _cells(rest)
    return Buy(known_tile(tile), cell, tuple(pay))


_FORMS: Forms[Move] = {
    "pick": ("pick 17", _DOMINO, lambda number: Pick(read_number(number))),
    "place": ("place 17 0,1 0,2", f"{_DOMINO} {_CELL} {_CELL}(?: tax {_CELL})?", _place),
    "discard": ("discard 17", _DOMINO, lambda number: Discard(read_number(number))),
    "insert": (
        "insert 34 3 ab",
        f"{_DOMINO} {_N} (ab|ba)",
        lambda number, row, way: Insert(read_number(number), int(row) - 1, way.lower() == "ba"),
    ),
    "draw": ("draw 17", _DOMINO, lambda number: Draw(read_number(number))),
    "giant": ("giant 1,0", _CELL, lambda x, y: Giant((int(x), int(y)))),
    "send": ("send 1,0 2", f"{_CELL}(?: {_N})?|{_N}", _send),
    "buy": ("buy farmer 1,0 pay 0,1 2,2", f"{_ID}(.*)", _buy),
    "pass": ("pass", "", Pass),
    "quest": ("quest bleak-king", _ID, lambda name: DrawQuest(known_quest(name))),
    "tile": ("tile farmer", _ID, lambda name: DrawTile(known_tile(name))),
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
