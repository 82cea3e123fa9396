"""The table: the kingdoms side by side, or one alone with its companion."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.games.kingdomino.ui.editor.card import HEADER

_GAP = 10


class Spread(QWidget):
    """Sets its parts in as many rows as makes their squares largest."""

    def __init__(self) -> None:
        super().__init__()
        self._parts: Sequence[QWidget] = ()
        self._header = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def adopt(self, part: QWidget) -> None:
        part.setParent(self)
        part.hide()

    def show_parts(self, parts: Sequence[QWidget], *, headed: bool) -> None:
        for old in self._parts:
            old.setVisible(old in parts)
        self._parts, self._header = parts, HEADER * headed
        self._arrange()
        for part in parts:
            part.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count = len(self._parts)
        if count < 2:
            for part in self._parts:
                part.setGeometry(self.rect())
            return
        across = max((count, math.ceil(count / 2), 1), key=self._side)
        size = QSize(self._side(across), self._side(across) + self._header)
        step = size + QSize(_GAP, _GAP)
        left = (self.width() + _GAP - across * step.width()) // 2
        top = (self.height() + _GAP - math.ceil(count / across) * step.height()) // 2
        for index, part in enumerate(self._parts):
            y, x = divmod(index, across)
            corner = left + x * step.width(), top + y * step.height()
            part.setGeometry(QRect(*corner, size.width(), size.height()))

    def _side(self, across: int) -> int:
        down = math.ceil(len(self._parts) / across)
        width, height = (self.width() + _GAP) // across, (self.height() + _GAP) // down
        return min(width, height - self._header) - _GAP
