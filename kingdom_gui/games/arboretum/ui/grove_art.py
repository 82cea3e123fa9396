"""Paints an arboretum with its best paths, on the screen and in pictures."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from kingdom_gui.core.play.cells import ORIGIN, Cell, in_reading_order
from kingdom_gui.games.arboretum.rules.cards import Grove
from kingdom_gui.games.arboretum.rules.scoring import SpeciesScore
from kingdom_gui.games.arboretum.ui.card_art import ASPECT, CardArt, draw_ring
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, saved

_CARD_SHARE = 0.91
_BADGES_FROM = 33  # on a smaller card, a path's points would hide the value
_WHITE = QColor("#FFFFFF")


@dataclass(frozen=True)
class Grid:
    """Where cells lie on the screen. `corner` is the top left of cell 0,0; `step` is its width."""

    corner: QPointF
    step: float
    columns: range
    rows: range

    @classmethod
    def fitted(
        cls, cells: Iterable[Cell], room: QRectF, widest: float, margin: float = 0
    ) -> "Grid":
        xs, ys = zip(*(list(cells) or [ORIGIN]), strict=True)
        border = math.ceil(margin)
        columns = range(min(xs) - border, max(xs) + border + 1)
        rows = range(min(ys) - border, max(ys) + border + 1)
        across, down = (len(axis) - 2 * (border - margin) for axis in (columns, rows))
        step = max(1, min(room.width() / across, room.height() / down / ASPECT, widest))
        middle = QPointF(columns.start + columns.stop, (rows.start + rows.stop) * ASPECT) / 2
        return cls(room.center() - middle * step, step, columns, rows)

    @property
    def size(self) -> QSizeF:
        return QSizeF(len(self.columns), len(self.rows) * ASPECT) * self.step

    def rect(self, cell: Cell) -> QRectF:
        width = max(1, int(self.step * _CARD_SHARE))
        rect = QRectF(0, 0, width, width * ASPECT)
        rect.moveCenter(self.corner + QPointF(cell[0] + 0.5, (cell[1] + 0.5) * ASPECT) * self.step)
        return rect

    def cell_at(self, point: QPointF) -> Cell:
        inside = (point - self.corner) / self.step
        return math.floor(inside.x()), math.floor(inside.y() / ASPECT)


def draw_cards(painter: QPainter, grid: Grid, grove: Grove, cards: CardArt) -> None:
    for cell in in_reading_order(grove):
        cards.draw(painter, grid.rect(cell), grove[cell])


def draw_paths(
    painter: QPainter,
    grid: Grid,
    scores: Sequence[SpeciesScore],
    cards: CardArt,
    lit: str | None = None,
) -> None:
    """A trail for each best path, dotted if it would not score. A lit one is drawn alone."""
    scored = [(score, score.path) for score in scores if score.path]
    is_any_lit = any(score.species == lit for score, _ in scored)
    lanes = _lanes([set(path.cells) for _, path in scored])
    badges = []
    for (score, path), lane in zip(scored, lanes, strict=True):
        if is_any_lit and score.species != lit:
            continue
        if is_any_lit:
            for cell in path.cells:
                draw_ring(painter, grid.rect(cell), theme.current().gold)
        shift = QPointF(0.13 + lane * 0.15, 0.2 + lane * 0.15) * grid.step
        points = [grid.rect(cell).center() + shift for cell in path.cells]
        _draw_trail(painter, points, cards.colour(score.species), grid.step, score.has_right)
        badges.append((points[-1], score))
    for end, score in badges if grid.step > _BADGES_FROM else ():
        colour = cards.colour(score.species)
        fill, ink = (colour, _WHITE) if score.has_right else (theme.LIGHT.panel, colour)
        text = str(score.path_points) if score.has_right else f"({score.path_points})"
        pill(painter, end, text, fill, ink, 7 + grid.step * 0.085, halo=True)


def _lanes(paths: Sequence[set[Cell]]) -> list[int]:
    """Paths that share a card run side by side."""
    lanes: list[int] = []
    for path in paths:
        taken = {lane for other, lane in zip(paths, lanes, strict=False) if other & path}
        lanes.append(next((lane for lane in (0, -1, 1, -2) if lane not in taken), -3))
    return lanes


def _draw_trail(
    painter: QPainter, points: list[QPointF], colour: QColor, step: float, is_whole: bool
) -> None:
    width = max(1.5, step * 0.05)
    halo = width + max(1.5, step * 0.04)
    with saved(painter):
        for ink, thickness in ((_WHITE, halo), (colour, width)):
            pen = QPen(ink, thickness, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(ink)
            painter.drawEllipse(points[0], width * 0.8, width * 0.8)
            for start, end in pairwise(points):
                painter.drawPolygon(_arrow(start, end, width))
            if not is_whole and ink is colour:
                pen.setDashPattern([0.1, 2])
                painter.setPen(pen)
            painter.drawPolyline(points)


def _arrow(start: QPointF, end: QPointF, size: float) -> QPolygonF:
    along = (end - start) / (end - start).manhattanLength() * size
    across, middle = QPointF(-along.y(), along.x()), (start + end) / 2
    return QPolygonF(
        [middle + along * 1.1, middle - along + across * 1.3, middle - along - across * 1.3]
    )
