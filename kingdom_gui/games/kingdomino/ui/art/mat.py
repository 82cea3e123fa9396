"""What is painted around and over a kingdom: the mat, open squares, marks and labels."""

from collections.abc import Collection, Iterable, Mapping

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    Bounds,
    Cell,
    Kingdom,
)
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_title
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import pill, pill_rect, rounded_box, soft_shadow
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, painting_on, ratio_of


def draw_mat(
    painter: QPainter, grid: Grid, bounds: Bounds, kingdom: Kingdom, open_cells: Collection[Cell]
) -> None:
    area = grid.span(bounds).adjusted(-7, -7, 7, 8)
    blit(painter, area.topLeft(), _bare_mat(area.width(), area.height(), ratio_of(painter)))
    marks = {is_open: _mark(grid.square, is_open, ratio_of(painter)) for is_open in (False, True)}
    for cell in bounds.cells():
        if cell not in kingdom:
            blit(painter, grid.rect(cell).topLeft(), marks[cell in open_cells])


def draw_cloth(painter: QPainter, grid: Grid, bounds: Bounds) -> None:
    """What stays put under a mat that closes in."""
    colours = theme.current()
    area = grid.span(bounds).adjusted(-7, -7, 7, 8)
    rounded_box(painter, area, 18, theme.mix(colours.table, colours.mat, 0.35))


def draw_dead_cells(painter: QPainter, grid: Grid, cells: Iterable[Cell]) -> None:
    colours, side = theme.current(), grid.square
    for cell in cells:
        box = grid.rect(cell).adjusted(side * 0.06, side * 0.06, side * -0.06, side * -0.06)
        rounded_box(painter, box, side * 0.11, theme.mix(colours.mat, colours.frame, 0.3))
        cross = box.adjusted(side * 0.22, side * 0.22, side * -0.22, side * -0.22)
        art.draw_icon(painter, "cross", cross, colours.quiet)


def draw_area(painter: QPainter, grid: Grid, bounds: Bounds, name: str) -> None:
    """An outline, with its name on the lower edge."""
    colours, box = theme.current(), grid.span(bounds).adjusted(-2, -2, 2, 2)
    rounded_box(painter, box, 12, outline=theme.mix(colours.gold, colours.text, 0.2), width=2.5)
    pill(
        painter, QPointF(box.center().x(), box.bottom() + 2), name, colours.gold, colours.on_gold, 9
    )


def draw_fresh(painter: QPainter, grid: Grid, kingdom: Kingdom, cells: Collection[Cell]) -> None:
    """Rings the dominoes on these cells, dark and gold so that it shows on any terrain."""
    width = min(4, max(2.2, grid.square * 0.07))
    for laid in kingdom.laid:
        if laid.placement.a in cells:
            box, radius = grid.span(Bounds.of(laid.placement)), grid.square * 0.14
            rounded_box(painter, box, radius, outline=theme.LIGHT.text, width=width + 2.4)
            rounded_box(
                painter,
                box.adjusted(1.2, 1.2, -1.2, -1.2),
                radius,
                outline=theme.LIGHT.gold,
                width=width,
            )


def draw_button(
    painter: QPainter,
    grid: Grid,
    near: Bounds,
    kingdom: Kingdom,
    text: str,
    room: QRect,
    caption: QRectF,
) -> None:
    """Beside these cells, on a side where it has room and hides no square if there is one.

    The caption gives way to it.
    """
    box, size = grid.span(near), pill_rect(QPointF(), text, 15).size() / 2 + QSizeF(6, 6)
    middle = box.center()
    sides = (
        QPointF(middle.x(), box.bottom() + size.height()),
        QPointF(middle.x(), box.top() - size.height()),
        QPointF(box.right() + size.width(), middle.y()),
        QPointF(box.left() - size.width(), middle.y()),
    )
    inside = QRectF(room).adjusted(size.width(), size.height(), -size.width(), -size.height())
    spots = [spot for spot in sides if inside.contains(spot)] or [middle]
    spot = min(spots, key=lambda each: grid.cell_at(each) in kingdom)
    if caption.intersects(pill_rect(spot, text, 15)):
        painter.fillRect(caption, theme.current().table)
    pill(painter, spot, text, px=15, halo=True)


def _bare_mat(width: float, height: float, ratio: float) -> QPixmap:
    """Kept, because its dashes take longer to draw than the whole kingdom."""
    colours = theme.current()

    def make() -> QPixmap:
        made = blank(width, height, ratio)
        with painting_on(made) as painter:
            box = QRectF(0, 0, width, height)
            rounded_box(painter, box, 18, colours.mat, colours.frame, 2, dashed=True)
        return made

    return cached(("mat", width, height, ratio, colours.is_dark), make)


def _mark(square: float, is_open: bool, ratio: float) -> QPixmap:
    colours = theme.current()

    def make() -> QPixmap:
        made = blank(square, square, ratio)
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
    text = f"{terrain_title(region.terrain)}  {region.size} × {region.crowns} = {region.worth}"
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
