"""The drawing fitted to a game's board, which a user may have corrected or added to."""

from collections.abc import Iterator
from itertools import count

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from kingdom_gui.games.risk_europe.rules.board import Board, Border
from kingdom_gui.games.risk_europe.ui.map.geography import Pair, europe, length

_ISLET = QSizeF(104, 76)
_BERTH = QSizeF(124, 96)
_BOW = 0.16


class Chart:
    """A territory that is not drawn becomes an islet, and a border that is not, a line.

    A drawn border that the board lacks is among the `walls`.
    """

    def __init__(self, board: Board) -> None:
        drawing = europe()
        self.board = board
        self.frame = QRectF(drawing.frame)
        self.land = QPainterPath(drawing.land)
        self.regions = {name: shape for name, shape in drawing.regions.items() if name in board}
        self.centres = {name: drawing.centres[name] for name in self.regions}
        self._add_islets([name for name in board if name not in self.regions])
        land = self._pairs("land")
        self.walls = {
            pair: line
            for pair, line in drawing.borders.items()
            if pair not in land and pair <= self.regions.keys()
        }
        self.roads = {pair: self._link(pair) for pair in land if pair not in drawing.borders}
        self.sea_lines = {
            pair: drawing.sea_lines[pair] if pair in drawing.sea_lines else self._link(pair)
            for pair in self._pairs("sea")
        }

    def territory_at(self, point: QPointF) -> str | None:
        # Islets come last, and lie on top.
        return next((n for n in reversed(self.regions) if self.regions[n].contains(point)), None)

    def towards(self, start: str, direction: QPointF) -> str:
        """The nearest territory that way, for the arrow keys; `start` if there is none."""
        costs = {}
        for name, centre in self.centres.items():
            way = centre - self.centres[start]
            ahead = QPointF.dotProduct(way, direction)
            aside = length(way - direction * ahead)
            if ahead > aside / 2:
                costs[name] = ahead + 1.5 * aside
        return min(costs, key=costs.__getitem__, default=start)

    def _pairs(self, kind: Border) -> set[Pair]:
        return {
            frozenset((name, other))
            for name, territory in self.board.items()
            for other in getattr(territory, kind)
        }

    def _link(self, pair: Pair) -> QPainterPath:
        start, end = (self.centres[name] for name in sorted(pair))
        way = end - start
        clear = way * min(0.3, 26 / length(way))
        path = QPainterPath(start + clear)
        path.quadTo((start + end) / 2 + QPointF(way.y(), -way.x()) * _BOW, end - clear)
        return path

    def _add_islets(self, names: list[str]) -> None:
        if not names:
            return
        free, spare = list(self._open_sea()), self._below_the_map()
        for name in names:
            known = [self.centres[n] for n in self.board.neighbours(name) if n in self.centres]
            near = sum(known, QPointF()) / len(known) if known else self.frame.center()
            if free:
                berth = min(free, key=lambda each: length(each.center() - near))
                free = [other for other in free if not other.intersects(berth)]
            else:
                berth = next(spare)
            islet = QPainterPath()
            islet.addEllipse(berth.center(), _ISLET.width() / 2, _ISLET.height() / 2)
            self.regions[name], self.centres[name] = islet, berth.center()
            self.frame |= berth
            if not self.land.intersects(berth):
                self.land.addPath(islet)

    def _open_sea(self) -> Iterator[QRectF]:
        for top in range(0, round(self.frame.height() - _BERTH.height()), 48):
            for left in range(0, round(self.frame.width() - _BERTH.width()), 62):
                if not self.land.intersects(berth := QRectF(QPointF(left, top), _BERTH)):
                    yield berth

    def _below_the_map(self) -> Iterator[QRectF]:
        frame = europe().frame
        for index in count():
            row, column = divmod(index, int(frame.width() // _BERTH.width()))
            corner = QPointF(column * _BERTH.width(), frame.bottom() + row * _BERTH.height())
            yield QRectF(corner, _BERTH)
