"""What a step paints over a kingdom: the squares on offer, their points, and the piece to come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from kingdom_gui.core.wording import signed, tr
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Move, Send
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps.buy import bought
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom, face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import pill, pill_rect, rounded_box

_LARGEST = 120


@dataclass(frozen=True)
class Marks:
    """`move` is shown as if it were made. `offers` has the points of each square, if they show."""

    offers: Mapping[Cell, int | None] = field(default_factory=dict)
    move: Move | None = None
    #: Where the keys stand, if that is not the move's square.
    cursor: Cell | None = None
    best: Cell | None = None


def gain_text(points: int) -> str:
    return signed(points) if points else "0"


def cell_of(move: Move | None) -> Cell | None:
    return move.cell if isinstance(move, Giant | Send | Buy) else None


def draw_marks(painter: QPainter, grid: Grid, state: State, marks: Marks) -> None:
    """Over the kingdom of the seat to move."""
    colours, move, cell = theme.current(), marks.move, cell_of(marks.move)
    px = _px(grid)
    if cell is not None:
        after = _after(state.holding.kingdom, move)
        face = face_of(after.squares[cell], state.rules.tiles, 0, after.pieces.get(cell, ()))
        draw_slab(painter, grid.rect(cell).topLeft(), grid.square, (face,))
    draw_offers(painter, grid, marks.offers, cell)
    for each in move.pay if isinstance(move, Buy) else ():
        if each != cell:
            _ring(painter, grid.rect(each), theme.LIGHT.gold, 3.2)
    if marks.cursor is not None:
        _ring(painter, grid.rect(marks.cursor), colours.accent, 4)
    for each in move.pay if isinstance(move, Buy) else ():
        top = grid.rect(each).topRight() + QPointF(-grid.square * 0.24, 0)
        pill(painter, top, tr("pay"), theme.LIGHT.gold, theme.LIGHT.on_gold, px - 2, halo=True)
    if marks.best is not None and not (isinstance(move, Buy) and marks.best in move.pay):
        top = QPointF(grid.rect(marks.best).center().x(), grid.rect(marks.best).top() - 3)
        pill(painter, top, tr("Best"), colours.gold, colours.on_gold, px - 2, halo=True)


def draw_offers(
    painter: QPainter, grid: Grid, offers: Mapping[Cell, int | None], chosen: Cell | None = None
) -> None:
    """Rings the squares that take a piece, each with the points that it would gain or lose."""
    for cell, points in offers.items():
        ring = (theme.current().accent, 4.0) if cell == chosen else (theme.LIGHT.panel, 1.6)
        _ring(painter, grid.rect(cell), *ring)
        if points is not None:
            _draw_points(painter, grid.rect(cell), points, _px(grid), is_chosen=cell == chosen)


def draw_shares(painter: QPainter, grid: Grid, shares: Mapping[Cell, int]) -> None:
    """What each character scores."""
    for cell, points in shares.items():
        _draw_points(painter, grid.rect(cell), points, _px(grid) - 1.5, is_chosen=False)


def _px(grid: Grid) -> float:
    return min(17, max(11, grid.square * 0.2))


def marked_drawing(state: State, marks: Marks) -> Drawing:
    return Drawing(QSize(400, 400), partial(draw_marked, state=state, marks=marks))


def draw_marked(painter: QPainter, room: QRectF, state: State, marks: Marks) -> None:
    kingdom, room = state.holding.kingdom, room.adjusted(8, 10, -8, -8)
    grid = Grid.fitting(kingdom.bounds, room, min(_LARGEST, room.width() / 3, room.height() / 3))
    mat.draw_mat(painter, grid, kingdom.bounds, kingdom, ())
    draw_kingdom(painter, grid, kingdom, state.rules.tiles, state.set_up.colours[state.seat])
    draw_marks(painter, grid, state, marks)


def _after(kingdom: Kingdom, move: Move | None) -> Kingdom:
    match move:
        case Giant(cell):
            return kingdom.with_piece(cell, GIANT)
        case Buy():
            return bought(kingdom, move)
    return kingdom  # a giant that is to be sent stays in sight until it goes


def _ring(painter: QPainter, square: QRectF, colour: QColor, width: float) -> None:
    """Edged in dark, so that it shows on any terrain."""
    radius = square.width() * 0.13
    rounded_box(painter, square, radius, outline=theme.LIGHT.text, width=width + 2)
    rounded_box(painter, square.adjusted(1, 1, -1, -1), radius, outline=colour, width=width)


def _draw_points(
    painter: QPainter, square: QRectF, points: int, px: float, *, is_chosen: bool
) -> None:
    light, text = theme.LIGHT, gain_text(points)
    strong = light.danger if points < 0 else light.accent
    size = pill_rect(QPointF(), text, px)
    spot = square.bottomLeft() + QPointF(size.width() / 2 + 2, -size.height() / 2 - 2)
    fill, ink = (strong, light.panel) if is_chosen else (light.panel, strong)
    pill(painter, spot, text, fill, ink, px, halo=is_chosen)
