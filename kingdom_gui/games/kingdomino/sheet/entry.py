"""One named kingdom on a sheet, and every way to change it.

Only pieces are judged by the rules here, since kingdom text cannot hold one that breaks them.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Final, Literal

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.record import HUMAN, Colour
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    Bounds,
    Cell,
    Kingdom,
    Laid,
    Placement,
    neighbours,
)
from kingdom_gui.games.kingdomino.rules.board.pieces import COLLECTOR, Piece, in_order, objection
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square, Tiles

CASTLE: Final = "castle"
BARE = Kingdom(castle=None)

# What a cell holds; None is an empty one.
Content = Square | Literal["castle"] | None
OTHER_CONTENTS: dict[str, Content] = {"C": CASTLE, ".": None}


def read_content(word: str, tiles: Tiles) -> Content:
    """Raises ValueError."""
    return OTHER_CONTENTS[word] if word in OTHER_CONTENTS else tiles.square(word)


@dataclass(frozen=True)
class Entry:
    """`doubts` has, for each square that may have been misread, its other readings, best first.

    A `total` stands in for a kingdom that nobody noted. The `photo` it was read from is not saved.
    """

    name: str = ""
    kingdom: Kingdom = BARE
    doubts: Mapping[Cell, tuple[Content, ...]] = field(default_factory=dict)
    total: int | None = None
    colour: Colour | None = None
    player: str = HUMAN
    photo: object | None = None

    @property
    def is_begun(self) -> bool:
        return bool(self.kingdom.cells) or self.total is not None

    @property
    def has_score(self) -> bool:
        """A castle alone has none."""
        return bool(self.kingdom.squares) or self.total is not None

    @property
    def terrains(self) -> set[str]:
        contents = chain(self.kingdom.squares.values(), *self.doubts.values())
        return {content.terrain for content in contents if isinstance(content, Square)}

    def content_at(self, cell: Cell) -> Content:
        return CASTLE if cell == self.kingdom.castle else self.kingdom.squares.get(cell)

    def pieces_at(self, cell: Cell) -> tuple[Piece, ...]:
        return self.kingdom.pieces.get(cell, ())

    def domino_at(self, cell: Cell) -> Laid | None:
        return next((laid for laid in self.kingdom.laid if cell in laid.placement), None)

    def painted(self, cell: Cell, content: Content) -> "Entry":
        """The castle moves if there is one. Half of a domino that is painted over stays, loose.

        Pieces stay as far as the new square can carry them.
        """
        doubts = {other: readings for other, readings in self.doubts.items() if other != cell}
        if content == self.content_at(cell):
            return replace(self, doubts=doubts)
        old = self.kingdom
        squares = {other: square for other, square in old.squares.items() if other != cell}
        if isinstance(content, Square):
            squares[cell] = content
        castle = cell if content == CASTLE else None if old.castle == cell else old.castle
        laid = tuple(laid for laid in old.laid if cell not in laid.placement)
        pieces = {other: each for other, each in old.pieces.items() if other != cell}
        if isinstance(content, Square) and (kept := _carried(content, self.pieces_at(cell))):
            pieces[cell] = kept
        kingdom = Kingdom(squares, castle, pieces, laid)
        return replace(self, kingdom=kingdom, doubts=doubts, total=None)

    def crowned(self, cell: Cell, crowns: int) -> "Entry":
        square = self.kingdom.squares.get(cell)
        return self.painted(cell, square._replace(crowns=crowns)) if square else self

    def with_collector_toggled(self, cell: Cell) -> "Entry":
        if cell not in self.kingdom.squares:
            return self
        old = self.kingdom
        toggle = old.without_piece if cell in old.collectors else old.with_piece
        return replace(self, kingdom=toggle(cell, COLLECTOR))

    def takes(self, cell: Cell, piece: Piece) -> bool:
        return self._objection(cell, piece) is None

    def with_piece(self, cell: Cell, piece: Piece) -> "Entry":
        """Raises IllegalMove."""
        if fault := self._objection(cell, piece):
            raise IllegalMove(fault)
        return replace(self, kingdom=self.kingdom.with_piece(cell, piece))

    def with_piece_counted(self, cell: Cell, piece: Piece) -> "Entry":
        """One more, or none again once the square is full of them; raises IllegalMove."""
        if piece not in self.pieces_at(cell) or self.takes(cell, piece):
            return self.with_piece(cell, piece)
        return self._with_pieces(cell, (each for each in self.pieces_at(cell) if each != piece))

    def without_piece(self, cell: Cell, piece: Piece) -> "Entry":
        return self._with_pieces(cell, self.kingdom.without_piece(cell, piece).pieces.get(cell, ()))

    def top_piece(self, cell: Cell) -> Piece | None:
        """The one that nothing stands on. A tax collector has a brush of its own."""
        return next((each for each in self.pieces_at(cell) if each != COLLECTOR), None)

    def with_domino(self, domino: Domino, placement: Placement) -> "Entry":
        """It takes the place of whatever lay there; if it lay elsewhere, it is moved."""
        cleared = self.without(domino).painted(placement.a, None).painted(placement.b, None)
        kingdom = cleared.kingdom.with_domino(domino, placement)
        before = self.placement_of(domino) or ()
        laid = replace(cleared, kingdom=kingdom, total=None)
        for old, new in zip(before, placement, strict=False):
            laid = laid._with_pieces(new, self.pieces_at(old))
        return laid

    def with_domino_turned(self, cell: Cell) -> "Entry":
        """Swings the other half round this one to the next free cell, or else swaps the halves."""
        if (laid := self.domino_at(cell)) is None:
            return self
        a, b = laid.placement
        around = neighbours(cell)
        start = around.index(b if cell == a else a)
        free = (other for other in around[start:] + around[:start] if other not in self.kingdom)
        if (other := next(free, None)) is None:
            return self.with_domino(laid.domino, Placement(b, a))
        turned = Placement(cell, other) if cell == a else Placement(other, cell)
        return self.with_domino(laid.domino, turned)

    def without(self, domino: Domino) -> "Entry":
        placement = self.placement_of(domino)
        return self.painted(placement.a, None).painted(placement.b, None) if placement else self

    def with_known_dominoes(self, order: tuple[Laid, ...]) -> "Entry":
        """Its squares paired up into these dominoes, which can then be moved as such."""
        return replace(self, kingdom=replace(self.kingdom, laid=order))

    def cleared(self) -> "Entry":
        return Entry().in_seat_of(self)

    def in_seat_of(self, other: "Entry") -> "Entry":
        return replace(self, name=other.name, colour=other.colour, player=other.player)

    def shifted(self, right: int, down: int) -> "Entry":
        return self._moved(lambda x, y: (x + right, y + down))

    def turned(self, within: Bounds) -> "Entry":
        """A quarter turn clockwise; the corner of `within` stays its corner."""
        left, top, _, bottom = within
        return self._moved(lambda x, y: (left + bottom - y, top + x - left))

    def mirrored(self, within: Bounds) -> "Entry":
        return self._moved(lambda x, y: (within.left + within.right - x, y))

    def placement_of(self, domino: Domino) -> Placement | None:
        return next((laid.placement for laid in self.kingdom.laid if laid.domino == domino), None)

    def _objection(self, cell: Cell, piece: Piece) -> str | None:
        if cell not in self.kingdom:
            return tr("there is no square there yet")
        if self.pieces_at(cell).count(piece) >= piece.most:
            return tr("that square has one already")
        return self.kingdom.objection_to(cell, piece)

    def _with_pieces(self, cell: Cell, there: Iterable[Piece]) -> "Entry":
        pieces = {**self.kingdom.pieces, cell: _carried(self.kingdom.squares[cell], tuple(there))}
        kept = {at: each for at, each in pieces.items() if each}
        return replace(self, kingdom=replace(self.kingdom, pieces=kept))

    def _moved(self, to: Callable[[int, int], Cell]) -> "Entry":
        old = self.kingdom
        kingdom = Kingdom(
            {to(*cell): square for cell, square in old.squares.items()},
            old.castle and to(*old.castle),
            {to(*cell): pieces for cell, pieces in old.pieces.items()},
            tuple(Laid(domino, Placement(to(*a), to(*b))) for domino, (a, b) in old.laid),
        )
        doubts = {to(*cell): was for cell, was in self.doubts.items()}
        return replace(self, kingdom=kingdom, doubts=doubts)


def _carried(square: Square, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """Those that the square can carry. A building comes before the giant on its crown."""
    kept: list[Piece] = []
    for piece in reversed(pieces):
        if objection(*square, [*kept, piece]) is None:
            kept.append(piece)
    return in_order(kept)
