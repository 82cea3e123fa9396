"""What a hint paints on the mat: a heat map, and the advised ghost."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import numeral, tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Laid
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.ghost import draw_ghost
from kingdom_gui.games.kingdomino.ui.art.pieces import COLLECTOR, Grid, collector_rect
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill, rounded_box

_HALF_HEAT = 2.5  # the points given away that halve a square's heat
_WARMEST = 0.45  # the most of the accent that text can still be read on


def paint_under_ghost(painter: QPainter, grid: Grid, hint: Hint, place: Place) -> None:
    for cell, loss in hint.losses().items():
        if cell not in place.placement:
            _paint_heat(painter, grid.rect(cell), loss)
    laid = Laid(hint.state.in_hand, place.placement)
    mat.draw_glow(painter, grid, laid.placement)
    draw_ghost(painter, grid, hint.state.rules.tiles, laid)


def paint_over_ghost(painter: QPainter, grid: Grid, place: Place) -> None:
    colours = theme.current()
    if place.tax is not None:
        art.draw(painter, COLLECTOR, collector_rect(grid, place.tax))
    ghost = grid.span(Bounds.of(place.placement))
    px = min(15, max(11, grid.square * 0.15))
    spot = QPointF(ghost.center().x(), ghost.top() - px * 0.3)
    pill(painter, spot, tr("Best"), colours.gold, colours.on_gold, px, halo=True)


def _paint_heat(painter: QPainter, square: QRectF, loss: float) -> None:
    """A better square has a larger and stronger disc, so the map needs no colour."""
    colours, side, heat = theme.current(), square.width(), 0.5 ** (loss / _HALF_HEAT)
    radius = side * (0.13 + 0.27 * heat)
    disc = QRectF(0, 0, 2 * radius, 2 * radius)
    disc.moveCenter(square.center())
    rounded_box(painter, disc, radius, theme.mix(colours.well, colours.accent, _WARMEST * heat))
    figure = "0" if loss < 0.05 else f"−{numeral(loss)}" if loss < 10 else f"−{loss:.0f}"
    font = fonts.body(min(19, max(11, side * 0.2)), fonts.BOLD)
    elided_text(painter, square, figure, font, colours.text, CENTRE)
