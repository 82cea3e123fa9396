"""The ghost: a domino where it would lie, with what it would add and what it would cost."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QPainter, QPixmap

from kingdom_gui.games.kingdomino.rules.board.kingdom import ORIGIN, Bounds, Laid, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_laid
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, pill_rect, rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, painting_on, ratio_of

_GROUND = QColor("#E4FFF6")
_RIM = 6


def ghost_area(grid: Grid, placement: Placement) -> QRect:
    """All that `draw_ghost` may touch."""
    return grid.span(Bounds.of(placement)).toAlignedRect().adjusted(-_RIM, -_RIM, _RIM, _RIM)


def draw_ghost(
    painter: QPainter,
    grid: Grid,
    tiles: Tiles,
    laid: Laid,
    badge: str = "",
    is_legal: bool = True,
    warning: str = "",
) -> None:
    """Painted in every frame of a drag, so from a cached picture."""
    ratio, corner = ratio_of(painter), min(laid.placement)
    here = Placement(*((x - corner[0], y - corner[1]) for x, y in laid.placement))
    flat = Grid(QPointF(_RIM, _RIM), grid.square)

    def make() -> QPixmap:
        area = ghost_area(flat, here)
        made = blank(area.width(), area.height(), ratio)
        with painting_on(made) as inner:
            _paint_ghost(inner, flat, tiles, Laid(laid.domino, here), badge, is_legal, warning)
        return made

    looks = tuple(tiles.terrains[half.terrain] for half in (laid.domino.a, laid.domino.b))
    key = (
        laid.domino,
        looks,
        here,
        grid.square,
        badge,
        is_legal,
        warning,
        ratio,
        theme.current().is_dark,
    )
    blit(painter, grid.rect(corner).topLeft() - flat.rect(ORIGIN).topLeft(), cached(key, make))


def _paint_ghost(
    painter: QPainter,
    grid: Grid,
    tiles: Tiles,
    laid: Laid,
    badge: str,
    is_legal: bool,
    warning: str,
) -> None:
    colours = theme.current()
    box, radius = grid.span(Bounds.of(laid.placement)).adjusted(1, 0, -1, -1), grid.square * 0.12
    if not is_legal:
        tint = theme.faded(colours.danger, 0.18)
        rounded_box(painter, box, radius, tint, colours.danger, 2.5, dashed=True)
        return
    rounded_box(painter, box, radius, _GROUND)
    with saved(painter):
        painter.setOpacity(0.72)
        draw_laid(painter, grid, laid, tiles, shadow=False)
    rounded_box(painter, box, radius, outline=colours.accent, width=5.5)
    inner = box.adjusted(1.8, 1.8, -1.8, -1.8)
    rounded_box(painter, inner, radius, outline=QColor("white"), width=1.8, dashed=True)
    if warning:
        _paint_warning(painter, grid, laid.placement, warning)
    if badge:
        # Inside the ghost, so that no edge of the view can cut it.
        px = _badge_size(grid)
        size = pill_rect(QPointF(), badge, px)
        pill(painter, box.bottomRight() - size.bottomRight(), badge, px=px, halo=True)


def _paint_warning(painter: QPainter, grid: Grid, placement: Placement, text: str) -> None:
    box, px, danger = grid.span(Bounds.of(placement)), _badge_size(grid) - 1, theme.LIGHT.danger
    rounded_box(painter, box.adjusted(1, 0, -1, -1), grid.square * 0.12, outline=danger, width=5.5)
    size = pill_rect(QPointF(), text, px)
    pill(painter, box.topLeft() - size.topLeft(), text, danger, QColor("white"), px, halo=True)


def _badge_size(grid: Grid) -> float:
    return min(22, max(14, grid.square * 0.2))
