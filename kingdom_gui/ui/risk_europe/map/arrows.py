"""The arrow of an order, drawn in pixels so that it keeps its weight at any zoom."""

import cmath
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kingdom_gui.ui import theme
from kingdom_gui.ui.painting import saved
from kingdom_gui.ui.risk_europe.heraldry import CREAM, INK
from kingdom_gui.ui.risk_europe.map.geography import length
from kingdom_gui.ui.risk_europe.map.ground import pen

_BOW = 0.3
_STEPS = 24
_CLEARANCE = 17  # of the tokens at both ends


def draw_arrow(
    painter: QPainter, stops: Sequence[QPointF], colour: QColor, weight: float, grown: float = 1.0
) -> None:
    """A bowed arrow through two or three points; `grown` is how much of it there is yet."""
    way = _way(stops)
    whole = way.length()
    start, head = min(_CLEARANCE, whole / 6), weight * 2.3
    end = start + (whole - 2 * start) * grown
    if end - start < head * 1.2:
        return

    def at(distance: float) -> complex:
        point = way.pointAtPercent(way.percentAtLength(distance))
        return complex(point.x(), point.y())

    spine = [at(start + (end - head - start) * step / _STEPS) for step in range(_STEPS + 1)]
    tip = at(end)
    across = [
        cmath.rect(1, cmath.phase(after - point)) * 1j
        for point, after in zip(spine, [*spine[1:], tip], strict=True)
    ]
    widths = [weight * (0.2 + 0.35 * step / _STEPS) for step in range(_STEPS + 1)]
    left, right = (
        [p + side * n * w for p, n, w in zip(spine, across, widths, strict=True)]
        + [spine[-1] + side * across[-1] * weight * 1.45]
        for side in (1, -1)
    )
    outline = QPolygonF([QPointF(p.real, p.imag) for p in (*left, tip, *reversed(right))])
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(INK, 0.3))
        painter.drawPolygon(outline.translated(0, 3))
        painter.setPen(pen(CREAM, max(1.2, weight / 5)))
        painter.setBrush(colour)
        painter.drawPolygon(outline)


def _way(stops: Sequence[QPointF]) -> QPainterPath:
    start, end = stops[0], stops[-1]
    middle, way = (start + end) / 2, end - start
    if len(stops) > 2 and length(stops[1] - middle) > length(way) / 8:
        bend = stops[1] * 2 - middle
    else:
        # It bows upwards, as something thrown does.
        bend = middle + QPointF(way.y(), -way.x()) * (_BOW if way.x() > 0 else -_BOW)
    path = QPainterPath(start)
    path.quadTo(bend, end)
    return path
