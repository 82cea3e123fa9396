"""A picture from assets/ as a widget."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.look import art, theme


class Picture(QWidget):
    """Keeps its proportions, centred; at a fixed `size` (width, height) if one is given.

    A line icon (`icons/lock`) is drawn in the theme's quiet colour. A card's picture fills the
    widget, with round corners.
    """

    def __init__(self, name: str, *, size: tuple[int, int] | None = None) -> None:
        super().__init__()
        self._name = name
        if size is not None:
            self.setFixedSize(*size)

    def set_picture(self, name: str) -> None:
        """Show another picture; an empty name shows none."""
        if name != self._name:
            self._name = name
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return art.size(self._name).toSize() if self._name else QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        folder, _, icon = self._name.partition("/")
        with QPainter(self) as painter:
            if folder == "icons":
                art.draw_icon(painter, icon, self.rect(), theme.current().quiet)
            elif folder == "cards":
                art.draw_cover(painter, self._name, self.rect(), 10, all_corners=True)
            elif self._name:
                art.draw(painter, self._name, self.rect())
