"""The engine's squares, dominoes and kingdoms as slabs on a grid."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Kingdom, Laid
from kingdom_gui.games.kingdomino.rules.board.pieces import Piece, crowns_with
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square, Tiles
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.expansions.court import resources
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.ui.art.faces import Extras
from kingdom_gui.games.kingdomino.ui.art.slabs import Face, castle_face, draw_slab
from kingdom_gui.ui.look import art

COLLECTOR = "kingdomino/collector"
_SYMBOLS = {None: "", Symbol.GIANT: "giant-mark", Symbol.FOOTPRINTS: "footprints"}


class Grid(NamedTuple):
    """Where cells lie on screen: cell (0, 0) has its top left corner at `origin`."""

    origin: QPointF
    square: float

    @classmethod
    def fitting(cls, bounds: Bounds, room: QRectF, largest: float = 1000) -> "Grid":
        """These cells in the middle of `room`, each a whole number of pixels wide."""
        square = min(room.width() / bounds.width, room.height() / bounds.height, largest)
        square = max(2, int(square))
        middle = QPointF(bounds.left + bounds.right + 1, bounds.top + bounds.bottom + 1) / 2
        return cls(QPointF((room.center() - middle * square).toPoint()), square)

    def rect(self, cell: Cell) -> QRectF:
        corner = self.origin + QPointF(*cell) * self.square
        return QRectF(corner.x(), corner.y(), self.square, self.square)

    def span(self, bounds: Bounds) -> QRectF:
        return self.rect((bounds.left, bounds.top)).united(self.rect((bounds.right, bounds.bottom)))

    def exact(self, point: QPointF) -> tuple[float, float]:
        """The point in cells, such that a cell's middle is that cell."""
        inside = (point - self.origin) / self.square
        return inside.x() - 0.5, inside.y() - 0.5

    def cell_at(self, point: QPointF) -> Cell:
        x, y = self.exact(point)
        return round(x), round(y)


def seat_picture(set_up: SetUp, seat: int) -> str:
    king = f"kingdomino/king-{set_up.colours[seat] + 1}"
    return "kingdomino/dorothy" if set_up.is_dorothy(seat) else king


def face_of(
    square: Square,
    tiles: Tiles,
    variant: int = 0,
    pieces: Sequence[Piece] = (),
    symbol: Symbol | None = None,
) -> Face:
    terrain = tiles.terrains[square.terrain]
    if not (pieces or symbol):
        return Face(terrain.colour, terrain.motif, square.crowns, variant)
    token = resources()[square.terrain].id if TOKEN in pieces else ""
    extras = Extras(pieces.count(GIANT), token, tile_among(pieces) or "", _SYMBOLS[symbol])
    crowns = crowns_with(square.crowns, pieces)
    return Face(terrain.colour, terrain.motif, crowns, variant, extras if any(extras) else None)


def faces_of(domino: Domino, tiles: Tiles) -> tuple[Face, Face]:
    """Each half of each domino keeps its motif wherever it lies."""
    return (
        face_of(domino.a, tiles, domino.number, domino.marks[0]),
        face_of(domino.b, tiles, domino.number + 1, domino.marks[1], domino.symbol),
    )


def draw_laid(
    painter: QPainter,
    grid: Grid,
    laid: Laid,
    tiles: Tiles,
    *,
    lit: Collection[Cell] = (),
    shadow: bool = True,
) -> None:
    (first, second), faces = sorted(laid.placement), faces_of(laid.domino, tiles)
    draw_slab(
        painter,
        grid.rect(first).topLeft(),
        grid.square,
        faces if first == laid.placement.a else faces[::-1],
        vertical=first[0] == second[0],
        shadow=shadow,
        lit=[half for half, cell in enumerate((first, second)) if cell in lit],
    )


def draw_kingdom(
    painter: QPainter,
    grid: Grid,
    kingdom: Kingdom,
    tiles: Tiles,
    colour: int = 0,
    *,
    lit: Collection[Cell] = (),
) -> None:
    """Dominoes where they are known, and single squares for the rest."""
    for cell, laid in _from_the_top(kingdom):
        corner = grid.rect(cell).topLeft()
        if laid is not None:
            draw_laid(painter, grid, _as_it_is(laid, kingdom), tiles, lit=lit)
        elif cell == kingdom.castle:
            draw_slab(painter, corner, grid.square, (castle_face(colour),))
        else:
            on_it = kingdom.pieces.get(cell, ())
            face = face_of(kingdom.squares[cell], tiles, cell[0] + 2 * cell[1], on_it)
            draw_slab(painter, corner, grid.square, (face,), lit=[0] if cell in lit else [])
    for cell in kingdom.collectors:
        art.draw(painter, COLLECTOR, collector_rect(grid, cell))


def collector_rect(grid: Grid, cell: Cell) -> QRectF:
    """Low on the right, clear of the crowns."""
    return grid.rect(cell).adjusted(grid.square * 0.4, grid.square * 0.24, 0, -grid.square * 0.06)


def _as_it_is(laid: Laid, kingdom: Kingdom) -> Laid:
    """With what now stands on it, and without its symbol, which has done its work."""
    (a, b), domino = (kingdom.pieces.get(cell, ()) for cell in laid.placement), laid.domino
    if domino.marks == (a, b) and domino.symbol is None:
        return laid
    return laid._replace(domino=domino._replace(marks=(a, b), symbol=None))


def _from_the_top(kingdom: Kingdom) -> Iterator[tuple[Cell, Laid | None]]:
    """Shadows fall downwards, so a slab is drawn when its lowest cell comes up."""
    owners = {cell: laid for laid in kingdom.laid for cell in laid.placement}
    for cell in in_reading_order(kingdom.cells):
        laid = owners.get(cell)
        if laid is None or cell == max(laid.placement):
            yield cell, laid
