"""Tells a click from a drag."""

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QApplication


class Press:
    """Make one when the button goes down, and drop it when the button comes up."""

    def __init__(self, at: QPoint | QPointF) -> None:
        self.at = QPointF(at)
        self.is_drag = False

    def drags_to(self, point: QPoint | QPointF) -> bool:
        """Whether it is a drag by now. It stays one if the pointer comes back."""
        travelled = (QPointF(point) - self.at).manhattanLength()
        self.is_drag = self.is_drag or travelled >= QApplication.startDragDistance()
        return self.is_drag
