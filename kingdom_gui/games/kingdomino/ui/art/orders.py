"""Pictures of Dorothy's moves, for the player who makes them on a real table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Laid, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.dorothy_line import inserted
from kingdom_gui.games.kingdomino.rules.moves import Insert, Pick
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_laid, seat_picture
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import RIGHT, elided_text, rounded_box, saved

_LEAST_SQUARE = 22  # with less, only the rows around the marked one are drawn
_LARGEST_SQUARE = 130


def order_drawing(state: State, move: Pick | Insert) -> Drawing:
    """The new line with her king on it, or her own line with the new row in it."""
    if isinstance(move, Insert):
        rows = inserted(state.holding.kingdom, state.in_hand, move).laid
        marked, king = move.row, None
    else:
        line = [slot.domino for slot in state.new_line]
        rows = tuple(Laid(each, Placement((0, y), (1, y))) for y, each in enumerate(line))
        marked = state.position_of(move.number)
        king = seat_picture(state.set_up, state.seat)
    paint = partial(_draw, rows=rows, marked=marked, king=king, tiles=state.rules.tiles)
    return Drawing(QSize(400, 340), paint)


def _draw(
    painter: QPainter,
    rect: QRectF,
    rows: Sequence[Laid],
    marked: int,
    king: str | None,
    tiles: Tiles,
) -> None:
    colours, count = theme.current(), min(len(rows), max(3, int(rect.height() / _LEAST_SQUARE)))
    first = min(max(0, marked - count // 2), len(rows) - count)
    shown = Bounds(-1, first, 2, first + count - 1)
    grid = Grid.fitting(shown, rect.adjusted(0, 2, 0, -2), _LARGEST_SQUARE)
    for y in sorted(range(first, first + count), key=lambda y: y == marked):
        is_marked, side = y == marked, grid.square
        font = fonts.body(max(11, side * 0.45), fonts.BLACK if is_marked else fonts.REGULAR)
        number = grid.rect((-1, y)).adjusted(-side, 0, -side / 4, 0)
        elided_text(
            painter, number, str(y + 1), font, colours.text if is_marked else colours.quiet, RIGHT
        )
        with saved(painter):
            painter.setOpacity(painter.opacity() * (1 if is_marked else 0.55))
            if is_marked:
                rim = max(2.5, side * 0.07)
                ring = grid.span(Bounds(0, y, 1, y)).adjusted(-rim, -rim, rim, rim)
                rounded_box(painter, ring, side * 0.18, colours.accent)
            draw_laid(painter, grid, rows[y], tiles, shadow=False)
    beside = grid.rect((2, marked)).translated(grid.square * 0.08, 0)
    if king is None:
        art.draw_icon(painter, "chevron-left", beside, colours.accent)
    else:
        art.draw(painter, king, beside)
