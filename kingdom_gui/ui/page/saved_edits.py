"""What an editor has open: every change is a step to undo, and is saved at once."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.play.undo import UndoStack

T = TypeVar("T")


class SavedEdits(QObject, Generic[T]):
    """`write` keeps a document, or raises OSError."""

    changed = Signal()
    unsaved = Signal(OSError)

    def __init__(self, document: T, write: Callable[[T], object]) -> None:
        super().__init__()
        self.stack = UndoStack(document)
        self._write = write
        self._gesture: object = None

    def put(self, document: T, gesture: object = None) -> None:
        """Changes in a row with one `gesture` are one step to undo."""
        before = self.stack.present
        if document != before:
            goes_on = gesture is not None and gesture == self._gesture
            (self.stack.replace if goes_on else self.stack.push)(document)
            self._settle(gesture)

    def undo(self) -> None:
        self.stack.undo()
        self._settle(None)

    def redo(self) -> None:
        self.stack.redo()
        self._settle(None)

    def save(self) -> None:
        try:
            self._write(self.stack.present)
        except OSError as error:
            self.unsaved.emit(error)

    def _settle(self, gesture: object) -> None:
        self._gesture = gesture
        self.changed.emit()
        self.save()
