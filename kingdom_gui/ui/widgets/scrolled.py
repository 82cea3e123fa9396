"""Lets a widget scroll when the window is too small for it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from kingdom_gui.ui.stylesheet import set_style_property


class _Scrolled(QScrollArea):
    """A stop for the Tab key only while there is something to scroll to."""

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._offer_focus)

    def _offer_focus(self, least: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        set_style_property(self.verticalScrollBar(), "focused", True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        set_style_property(self.verticalScrollBar(), "focused", False)


def scrolled(widget: QWidget) -> QScrollArea:
    """A scroll area round the widget, with no frame and no ground of its own."""
    area = _Scrolled()
    area.setAccessibleName(widget.accessibleName())
    area.setWidget(widget)
    area.viewport().setAutoFillBackground(False)
    widget.setAutoFillBackground(False)
    return area
