"""Paints the sea, the land in its holders' colours, and the lines on them, in the map's units."""

import zlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, Arms, arms, map_colours
from kingdom_gui.games.risk_europe.ui.map.chart import Chart
from kingdom_gui.games.risk_europe.ui.map.geography import europe
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import saved
from kingdom_gui.ui.look.pixmaps import blank, cached, painting_on, ratio_of

_PATTERN = 40  # the side of the square in which a camp's emblem repeats


def pen(colour: QColor, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    made = QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if dashes:
        made.setDashPattern(dashes)
    return made


def draw_scenery(painter: QPainter, chart: Chart) -> None:
    """All that no move changes, over a ground of sea."""
    colours = map_colours()
    for width in (30, 14):
        painter.strokePath(chart.land, pen(theme.faded(colours.shallows, 0.42), width))
    painter.fillPath(chart.land.translated(0, 5), colours.cliff)
    painter.fillPath(chart.land, colours.beyond)
    with saved(painter):
        painter.setOpacity(0.45 if theme.current().is_dark else 1)
        for name, point in europe().ornaments:
            box = QRectF(QPointF(), art.size(f"risk_europe/{name}"))
            box.moveCenter(point)
            art.draw(painter, f"risk_europe/{name}", box)
    for name, shape in chart.regions.items():
        painter.fillPath(shape, colours.lands[zlib.crc32(name.encode()) % len(colours.lands)])
        painter.strokePath(shape, pen(colours.border, 1.8))


def draw_holdings(painter: QPainter, chart: Chart, state: State) -> None:
    for name, force in state.holders.items():
        shape, own = chart.regions[name], arms(state, force.camp)
        painter.fillPath(shape, _field(own, ratio_of(painter)))
        painter.strokePath(shape, pen(CREAM if theme.current().is_dark else own.deep, 2))
    for name, force in state.disputes.items():
        painter.strokePath(chart.regions[name], pen(CREAM, 8))
        painter.strokePath(chart.regions[name], pen(arms(state, force.camp).deep, 5, (1.6, 2)))


def draw_marks(painter: QPainter, chart: Chart, state: State, marks: Marks) -> None:
    """Lit territories, each with a rim that shows without colour too."""
    colours = theme.current()
    for names, rim in (
        (marks.targets - marks.present, colours.accent),
        (marks.present, colours.gold),
    ):
        for name in sorted(names):
            # Plain light, since any tint would look like some camp's colour.
            is_pale = name not in state.holders and not colours.is_dark
            light = theme.faded(QColor(Qt.GlobalColor.white), 0.8 if is_pale else 0.2)
            painter.fillPath(chart.regions[name], light)
            painter.strokePath(chart.regions[name], pen(theme.faded(colours.panel, 0.9), 10))
        for name in sorted(names):
            painter.strokePath(chart.regions[name], pen(rim, 5.5))


def draw_lines(painter: QPainter, chart: Chart) -> None:
    """Sea lines, and where the board differs from the drawing, roads and walls."""
    colours = map_colours()
    for wall in chart.walls.values():
        painter.strokePath(wall, pen(colours.name, 9))
        painter.strokePath(wall, pen(colours.beyond, 3, (0.1, 2.6)))
    for road in chart.roads.values():
        painter.strokePath(road, pen(colours.name, 8))
        _draw_line(painter, road, pen(colours.lands[0], 4))
    for line in chart.sea_lines.values():
        _draw_line(painter, line, pen(colours.sea_line, 3, (1.6, 2.4)))


def _draw_line(painter: QPainter, line: QPainterPath, stroke: QPen) -> None:
    painter.strokePath(line, stroke)
    with saved(painter):
        painter.setPen(pen(map_colours().sea_line, 2.5))
        painter.setBrush(CREAM)
        for end in (0, 1):
            painter.drawEllipse(line.pointAtPercent(end), 4, 4)


def _field(own: Arms, ratio: float) -> QBrush:
    """The camp's colour, strewn with its emblem."""
    is_dark, side = theme.current().is_dark, max(8, round(_PATTERN * ratio))

    def make() -> QPixmap:
        tile = blank(side, side)
        tile.fill(own.land(is_dark=is_dark))
        with painting_on(tile) as painter:
            painter.setOpacity(0.17 if is_dark else 0.42)
            for at in (side / 4, side * 3 / 4):
                painter.setTransform(QTransform(side / 46, 0, 0, side / 46, at, at))
                art.draw_part(painter, own.shield, "emblem")
        return tile

    brush = QBrush(cached(("camp field", own, is_dark, side), make))
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush
