"""How closely an arboretum is looked at, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPointF, QRectF

from kingdom_gui.core.play.cells import Cell
from kingdom_gui.games.arboretum.ui.grove_art import Grid

STEP = 1.25
_MOST = STEP**5
_READABLE = 84  # below this width of a cell, the open places around the cards give up room
_LEAST_MARGIN = 0.5


@dataclass
class Zoom:
    """`factor` 1 shows every card. `shift` moves the arboretum, in pixels."""

    factor: float = 1
    shift: QPointF = field(default_factory=QPointF)

    def grid(self, cells: Iterable[Cell], room: QRectF) -> Grid:
        whole = Grid.fitted(cells, room, room.height() / 4, margin=1)
        tight = Grid.fitted(cells, room, _READABLE, margin=_LEAST_MARGIN)
        step = max(whole.step, tight.step) * self.factor
        corner = room.center() + (whole.corner - room.center()) * (step / whole.step)
        grid = replace(whole, corner=corner, step=step)
        if self.factor == 1:
            self.shift = QPointF()
        spare = (grid.size - room.size()) / 2
        self.shift = QPointF(
            _within(self.shift.x(), spare.width()), _within(self.shift.y(), spare.height())
        )
        return replace(grid, corner=corner + self.shift)

    def scale(self, by: float, around: QPointF) -> None:
        """`around`, measured from the middle of the room, stays where it is."""
        factor = max(1, min(round(self.factor * by, 3), _MOST))
        self.shift = around + (self.shift - around) * (factor / self.factor)
        self.factor = factor

    def reveal(self, rect: QRectF, room: QRectF) -> None:
        self.shift += QPointF(
            max(0, room.left() - rect.left()) + min(0, room.right() - rect.right()),
            max(0, room.top() - rect.top()) + min(0, room.bottom() - rect.bottom()),
        )


def _within(value: float, limit: float) -> float:
    return max(-limit, min(value, limit)) if limit > 0 else 0
