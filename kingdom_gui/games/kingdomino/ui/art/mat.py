"""What is painted around and over a kingdom: the mat, open squares, the ghost and labels."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from kingdom_gui.games.kingdomino.rules.kingdom import (
    ORIGIN,
    Bounds,
    Cell,
    Kingdom,
    Laid,
    Placement,
)
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.tiles import Tiles
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_laid
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, pill_rect, rounded_box, saved, soft_shadow
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, painting_on, ratio_of

_GHOST_GROUND = QColor("#E4FFF6")
_BADGE_REACH = 48


def draw_mat(
    painter: QPainter, grid: Grid, bounds: Bounds, kingdom: Kingdom, open_cells: Collection[Cell]
) -> QRectF:
    """Gives the mat's rectangle."""
    area = grid.span(bounds).adjusted(-7, -7, 7, 8)
    blit(painter, area.topLeft(), _bare_mat(area.width(), area.height(), ratio_of(painter)))
    marks = {is_open: _mark(grid.square, is_open, ratio_of(painter)) for is_open in (False, True)}
    for cell in bounds.cells():
        if cell not in kingdom:
            blit(painter, grid.rect(cell).topLeft(), marks[cell in open_cells])
    return area


def _bare_mat(width: float, height: float, ratio: float) -> QPixmap:
    """Kept, because its dashes take longer to draw than the whole kingdom."""
    colours = theme.current()

    def make() -> QPixmap:
        made = blank(width * ratio, height * ratio)
        made.setDevicePixelRatio(ratio)
        with painting_on(made) as painter:
            box = QRectF(0, 0, width, height)
            rounded_box(painter, box, 18, colours.mat, colours.frame, 2, dashed=True)
        return made

    return cached(("mat", width, height, ratio, colours.is_dark), make)


def _mark(square: float, is_open: bool, ratio: float) -> QPixmap:
    colours = theme.current()

    def make() -> QPixmap:
        made = blank(square * ratio, square * ratio)
        made.setDevicePixelRatio(ratio)
        middle, inset, arm = QPointF(square, square) / 2, square * 0.055, max(4, square * 0.055)
        with painting_on(made) as painter:
            if not is_open:
                dot = QRectF(middle - QPointF(2.5, 2.5), middle + QPointF(2.5, 2.5))
                rounded_box(painter, dot, 2.5, theme.faded(colours.frame, 0.45))
                return made
            box = QRectF(inset, inset, square - 2 * inset, square - 2 * inset)
            rounded_box(
                painter, box, square * 0.11, colours.well, theme.faded(colours.accent, 0.35)
            )
            ink = theme.mix(colours.well, colours.accent, 0.6)
            painter.setPen(QPen(ink, 2.4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            for reach in (QPointF(arm, 0), QPointF(0, arm)):
                painter.drawLine(middle - reach, middle + reach)
        return made

    return cached(("mat mark", square, is_open, ratio, colours.is_dark), make)


def draw_glow(painter: QPainter, grid: Grid, cells: Collection[Cell]) -> None:
    for cell in cells:
        glow = theme.faded(theme.current().gold, 0.95)
        soft_shadow(painter, grid.rect(cell), grid.square * 0.12, 9, glow)


def draw_region_label(painter: QPainter, grid: Grid, region: Region, room: QRectF) -> None:
    text = f"{region.terrain.capitalize()}  {region.size} × {region.crowns} = {region.worth}"
    top_row = min(y for _, y in region.cells)
    above = grid.span(Bounds.of(cell for cell in region.cells if cell[1] == top_row))
    half = pill_rect(QPointF(), text, 14).width() / 2 + 4
    x = min(max(above.center().x(), half), room.right() - half)
    colours = theme.current()
    spot = QPointF(x, max(16, above.top() - 9))
    pill(painter, spot, text, colours.gold, colours.on_gold, 14, halo=True)


def draw_tags(painter: QPainter, grid: Grid, tags: Mapping[Cell, str]) -> None:
    colours = theme.current()
    for cell, text in tags.items():
        spot = grid.rect(cell).center() + QPointF(0, grid.square * 0.22)
        pill(painter, spot, text, colours.panel, colours.text, min(15, max(11, grid.square * 0.18)))


def ghost_area(grid: Grid, placement: Placement) -> QRect:
    """All that `draw_ghost` may touch."""
    reach = _BADGE_REACH
    return grid.span(Bounds.of(placement)).toAlignedRect().adjusted(-4, -4, reach, reach * 2 // 3)


def draw_ghost(
    painter: QPainter, grid: Grid, tiles: Tiles, laid: Laid, badge: str, is_legal: bool
) -> None:
    """Painted in every frame of a drag, so from a cached picture."""
    ratio, corner = ratio_of(painter), min(laid.placement)
    here = Placement(*((x - corner[0], y - corner[1]) for x, y in laid.placement))
    flat = Grid(QPointF(4, 4), grid.square)

    def make() -> QPixmap:
        area = ghost_area(flat, here)
        made = blank(area.width() * ratio, area.height() * ratio)
        made.setDevicePixelRatio(ratio)
        with painting_on(made) as inner:
            _paint_ghost(inner, flat, tiles, Laid(laid.domino, here), badge, is_legal)
        return made

    looks = tuple(tiles.terrains[half.terrain] for half in (laid.domino.a, laid.domino.b))
    key = (laid.domino, looks, here, grid.square, badge, is_legal, ratio, theme.current().is_dark)
    blit(painter, grid.rect(corner).topLeft() - flat.rect(ORIGIN).topLeft(), cached(key, make))


def _paint_ghost(
    painter: QPainter, grid: Grid, tiles: Tiles, laid: Laid, badge: str, is_legal: bool
) -> None:
    colours = theme.current()
    box, radius = grid.span(Bounds.of(laid.placement)).adjusted(1, 0, -1, -1), grid.square * 0.12
    if not is_legal:
        tint = theme.faded(colours.danger, 0.18)
        rounded_box(painter, box, radius, tint, colours.danger, 2.5, dashed=True)
        return
    rounded_box(painter, box, radius, _GHOST_GROUND)
    with saved(painter):
        painter.setOpacity(0.72)
        draw_laid(painter, grid, laid, tiles, shadow=False)
    rounded_box(painter, box, radius, outline=colours.accent, width=5.5)
    inner = box.adjusted(1.8, 1.8, -1.8, -1.8)
    rounded_box(painter, inner, radius, outline=QColor("white"), width=1.8, dashed=True)
    if badge:
        px = min(22, max(14, grid.square * 0.2))
        pill(painter, box.bottomRight() + QPointF(-1.2 * px, px / 5), badge, px=px, halo=True)
