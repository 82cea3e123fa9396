"""A row of dashes, one for each round of a game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box


class ProgressDashes(QWidget):
    """Those done are in the accent, and the present one is gold."""

    def __init__(self) -> None:
        super().__init__()
        self._present = self._count = 0
        self.setFixedHeight(6)

    def set_progress(self, present: int, count: int) -> None:
        """`present` counts from 1."""
        self._present, self._count = present, count
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        gap = min(4, self.width() / max(1, self._count) / 4)
        step = (self.width() + gap) / max(1, self._count)
        with QPainter(self) as painter:
            for index in range(self._count):
                fill = colours.accent if index + 1 < self._present else colours.line
                fill = colours.gold if index + 1 == self._present else fill
                rounded_box(painter, QRectF(index * step, 0, step - gap, self.height()), 3, fill)
