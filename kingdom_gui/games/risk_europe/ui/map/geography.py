"""Our drawing of Europe, read from assets/risk_europe/map.yaml."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.system.paths import shipped

BEYOND = "Beyond"

Pair = frozenset[str]
_Point = tuple[int, int]
_Line = list[_Point]

# How far a curve follows a point's tangent, as a share of the way to the next point.
_ROUNDNESS = 0.3


@dataclass(frozen=True)
class Geography:
    """Shapes in the map's own units. They are shared: copy one rather than change it."""

    frame: QRectF
    regions: Mapping[str, QPainterPath]
    centres: Mapping[str, QPointF]
    borders: Mapping[Pair, QPainterPath]
    sea_lines: Mapping[Pair, QPainterPath]
    land: QPainterPath  # in play or not
    ornaments: Sequence[tuple[str, QPointF]]


@cache
def europe() -> Geography:
    data = read_yaml(shipped("assets") / "risk_europe" / "map.yaml")
    borders = {_pair(key): _points(text) for key, text in data["borders"].items()}
    coasts = {name: list(map(_points, texts)) for name, texts in data["coasts"].items()}
    edges: dict[str, list[_Line]] = defaultdict(list, {n: list(c) for n, c in coasts.items()})
    for pair, line in borders.items():
        for name in pair:
            edges[name].append(line)
    return Geography(
        frame=QRectF(0, 0, *_points(data["size"])[0]),
        regions={name: _enclosed(lines) for name, lines in edges.items() if name != BEYOND},
        centres={name: QPointF(*_points(text)[0]) for name, text in data["centres"].items()},
        borders={pair: _curve(line) for pair, line in borders.items() if BEYOND not in pair},
        sea_lines={_pair(key): _arc(_points(text)) for key, text in data["sea_lines"].items()},
        land=_enclosed([line for lines in coasts.values() for line in lines]),
        ornaments=[
            (name, QPointF(*point))
            for name, text in data["ornaments"].items()
            for point in _points(text)
        ],
    )


def _pair(key: str) -> Pair:
    return frozenset(key.split(" | "))


def _points(text: str) -> _Line:
    return [(int(x), int(y)) for x, y in (point.split(",") for point in text.split())]


def _enclosed(lines: Sequence[_Line]) -> QPainterPath:
    """The area inside these lines, which join end to end into rings."""
    area, left = QPainterPath(), list(lines)
    while left:
        line = left.pop()
        start, ring = line[0], _curve(line)
        while (end := line[-1]) != start:
            line = left.pop(next(at for at, each in enumerate(left) if end in (each[0], each[-1])))
            line = line if line[0] == end else line[::-1]
            ring.connectPath(_curve(line))
        ring.closeSubpath()
        area.addPath(ring)
    return area


def _curve(line: _Line) -> QPainterPath:
    """Smooth through every point, and the same in both directions, so that neighbours fit."""
    points = [QPointF(*point) for point in line]
    before, after = (points[-2], points[1]) if line[0] == line[-1] else (points[0], points[-1])
    padded = [before, *points, after]
    tangents = [_unit(padded[at + 2] - padded[at]) for at in range(len(points))]
    path = QPainterPath(points[0])
    for (start, leaving), (end, arriving) in pairwise(zip(points, tangents, strict=True)):
        reach = length(end - start) * _ROUNDNESS
        path.cubicTo(start + leaving * reach, end - arriving * reach, end)
    return path


def _arc(line: _Line) -> QPainterPath:
    start, bend, end = (QPointF(*point) for point in line)
    path = QPainterPath(start)
    path.quadTo(bend, end)
    return path


def length(way: QPointF) -> float:
    return abs(complex(way.x(), way.y()))


def _unit(way: QPointF) -> QPointF:
    return way / length(way)
