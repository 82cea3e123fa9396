"""The arrow of an order, drawn in pixels so that it keeps its weight at any zoom."""

import cmath
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, INK
from kingdom_gui.games.risk_europe.ui.map.geography import length
from kingdom_gui.games.risk_europe.ui.map.ground import pen
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import saved

_BOW = 0.3
_STEPS = 24
_PIECES = 64


class _Curve:
    """A bow, as short straight pieces. Qt's paths are slow to find a point by its distance."""

    def __init__(self, start: QPointF, bend: QPointF, end: QPointF) -> None:
        a, b, c = (complex(each.x(), each.y()) for each in (start, bend, end))
        shares = (piece / _PIECES for piece in range(_PIECES + 1))
        self._points = [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for t in shares]
        self._distances = [0.0, *accumulate(abs(q - p) for p, q in pairwise(self._points))]
        self.length = self._distances[-1]

    def at(self, distance: float) -> complex:
        piece = min(bisect(self._distances, distance), _PIECES) - 1
        (p, q), (near, far) = self._points[piece : piece + 2], self._distances[piece : piece + 2]
        return p + (q - p) * (distance - near) / (far - near or 1)


def draw_arrow(
    painter: QPainter, stops: Sequence[QRectF], colour: QColor, weight: float, grown: float = 1.0
) -> None:
    """A bowed arrow from token to token, perhaps over a third; `grown` is how far it has got."""
    way, start, end = _clear_way(stops, least=weight * 3.6)
    head, end = weight * 2.1, start + (end - start) * grown
    if end - start < head * 1.2:
        return

    spine = [way.at(start + (end - head - start) * step / _STEPS) for step in range(_STEPS + 1)]
    tip = way.at(end)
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


def _clear_way(stops: Sequence[QRectF], least: float) -> tuple[_Curve, float, float]:
    """A curve, and the distances along it between which it hides no army."""
    first, last = stops[0], stops[-1]
    way = _way([stop.center() for stop in stops])
    points = (QPointF(p.real, p.imag) for p in map(way.at, range(round(way.length))))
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
    way = _Curve(start, bend, end)
    return way, 0, way.length


def _way(stops: Sequence[QPointF]) -> _Curve:
    start, end = stops[0], stops[-1]
    middle, way = (start + end) / 2, end - start
    if len(stops) > 2 and length(stops[1] - middle) > length(way) / 8:
        return _Curve(start, stops[1] * 2 - middle, end)
    # It bows upwards, as something thrown does.
    return _Curve(
        start, middle + QPointF(way.y(), -way.x()) * (_BOW if way.x() > 0 else -_BOW), end
    )
