"""Moves tokens a little, so that large armies next door to each other can all be read."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from PySide6.QtCore import QPointF, QRectF

_ROUNDS = 8
_FURTHEST = 16  # pixels from where a token belongs
_NEAR = 130  # pixels within which two tokens could touch


def spaced(
    homes: Mapping[str, QPointF], parts: Mapping[str, Sequence[QRectF]], frame: QRectF
) -> dict[str, QPointF]:
    """Each token's shift from its home, in pixels; `parts` are its boxes round its centre."""
    shifts = {name: QPointF() for name in homes}
    near = [
        (one, other)
        for one, other in combinations(homes, 2)
        if (homes[one] - homes[other]).manhattanLength() < _NEAR
    ]
    moved = set(homes)
    for _ in range(_ROUNDS):
        stirred, moved = moved, set()
        for one, other in near:
            if one not in stirred and other not in stirred:
                continue
            apart = homes[other] + shifts[other] - homes[one] - shifts[one]
            push = _push(parts[one], [box.translated(apart) for box in parts[other]], apart)
            if not push.isNull():
                shifts[one] = _bounded(shifts[one] - push / 2)
                shifts[other] = _bounded(shifts[other] + push / 2)
                moved |= {one, other}
        for name in stirred:
            for box in parts[name]:
                shifts[name] += _way_into(frame, box.translated(homes[name] + shifts[name]))
    return shifts


def _push(ones: Sequence[QRectF], others: Sequence[QRectF], apart: QPointF) -> QPointF:
    """The shorter way, across or down, for the others to get clear."""
    overlaps = [one & other for one, other in product(ones, others) if one.intersects(other)]
    if not overlaps:
        return QPointF()
    across, down = max(box.width() for box in overlaps), max(box.height() for box in overlaps)
    if across < down:
        return QPointF(across if apart.x() > 0 else -across, 0)
    return QPointF(0, down if apart.y() > 0 else -down)


def _bounded(shift: QPointF) -> QPointF:
    return QPointF(*(max(-_FURTHEST, min(_FURTHEST, way)) for way in (shift.x(), shift.y())))


def _way_into(frame: QRectF, box: QRectF) -> QPointF:
    return QPointF(
        max(0, frame.left() - box.left()) + min(0, frame.right() - box.right()),
        max(0, frame.top() - box.top()) + min(0, frame.bottom() - box.bottom()),
    )
