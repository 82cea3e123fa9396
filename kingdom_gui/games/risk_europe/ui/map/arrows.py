"""The arrow of an order, drawn in pixels so that it keeps its weight at any zoom."""

import cmath
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, INK
from kingdom_gui.games.risk_europe.ui.map.geography import length
from kingdom_gui.games.risk_europe.ui.map.ground import pen
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import saved

_BOW = 0.3
_STEPS = 24


def draw_arrow(
    painter: QPainter, stops: Sequence[QRectF], colour: QColor, weight: float, grown: float = 1.0
) -> None:
    """A bowed arrow from token to token, perhaps over a third; `grown` is how far it has got."""
    way, start, end = _clear_way(stops, least=weight * 3.6)
    head, end = weight * 2.1, start + (end - start) * grown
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


def _clear_way(stops: Sequence[QRectF], least: float) -> tuple[QPainterPath, float, float]:
    """A curve, and the distances along it between which it hides no army."""
    first, last = stops[0], stops[-1]
    way = _way([stop.center() for stop in stops])
    points = [way.pointAtPercent(way.percentAtLength(at)) for at in range(round(way.length()))]
    clear = [at for at, p in enumerate(points) if not first.contains(p) and not last.contains(p)]
    if len(clear) >= least or last.isEmpty():
        return way, min(clear, default=0), max(clear, default=0)
    # The tokens all but touch, so the arrow goes round them: beside them, or over their heads.
    apart = last.center() - first.center()
    if abs(apart.y()) > abs(apart.x()) * 0.6:
        side = 1 if apart.x() >= 0 else -1
        start, end = (box.center() + QPointF(side * box.width() / 2, 0) for box in (first, last))
        outer = max(side * start.x(), side * end.x()) + least * 0.9
        bend = QPointF(side * outer, (start.y() + end.y()) / 2)
    else:
        start, end = (QPointF(box.center().x(), box.top()) for box in (first, last))
        bend = QPointF((start.x() + end.x()) / 2, min(start.y(), end.y()) - least * 0.9)
    way = _curve(start, bend, end)
    return way, 0, way.length()


def _way(stops: Sequence[QPointF]) -> QPainterPath:
    start, end = stops[0], stops[-1]
    middle, way = (start + end) / 2, end - start
    if len(stops) > 2 and length(stops[1] - middle) > length(way) / 8:
        return _curve(start, stops[1] * 2 - middle, end)
    # It bows upwards, as something thrown does.
    return _curve(
        start, middle + QPointF(way.y(), -way.x()) * (_BOW if way.x() > 0 else -_BOW), end
    )


def _curve(start: QPointF, bend: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.quadTo(bend, end)
    return path
