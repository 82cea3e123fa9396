"""Lets a widget scroll when the window is too small for it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPalette
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QWidget

from kingdom_gui.ui.look.stylesheet import set_style_property


class _Scrolled(QScrollArea):
    """A stop for the Tab key only while there is something to scroll to."""

    def __init__(self) -> None:
        super().__init__()
        give_own_viewport(self)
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


def give_own_viewport(area: QAbstractScrollArea) -> None:
    """To wrap a viewport that Qt made, PySide would first build every widget class it has."""
    viewport = QWidget()
    viewport.setBackgroundRole(QPalette.ColorRole.Base)
    viewport.setAutoFillBackground(True)
    area.setViewport(viewport)


def scrolled(widget: QWidget) -> QScrollArea:
    """A scroll area round the widget, with no frame and no ground of its own."""
    area = _Scrolled()
    area.setAccessibleName(widget.accessibleName())
    area.setWidget(widget)
    area.viewport().setAutoFillBackground(False)
    widget.setAutoFillBackground(False)
    return area


def scroll_to(widget: QWidget, rect: QRectF) -> None:
    """Brings that part of the widget into view, if it lies in a scroll area."""
    area = widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if area is not None and (content := area.widget()) is not None:
        middle = widget.mapTo(content, rect.center().toPoint())
        area.ensureVisible(middle.x(), middle.y(), int(rect.width() / 2), int(rect.height() / 2))
