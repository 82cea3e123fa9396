"""What an editor has open: every change is a step to undo, and is saved at once."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.play.undo import UndoStack
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.saver import Saver, Work

T = TypeVar("T")


class SavedEdits(QObject, Generic[T]):
    """`write`, `text`, `path` and `release` are those of a `Work`. Close it with its page."""

    changed = Signal()

    def __init__(
        self,
        document: T,
        saver: Saver,
        write: Callable[[T], object],
        text: Callable[[T], str],
        path: Callable[[], Path],
        release: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self.stack = stack = UndoStack(document)
        self._saver = saver
        self._work = Work(lambda: write(stack.present), lambda: text(stack.present), path, release)
        self._gesture: object = None
        saver.watch(self._work)

    def commands(self) -> Handlers:
        """Undo and redo, as far as they are possible."""
        undo = {Command.UNDO: self.undo} if self.stack.can_undo else {}
        return undo | ({Command.REDO: self.redo} if self.stack.can_redo else {})

    def put(self, document: T, gesture: object = None) -> None:
        """Changes in a row with one `gesture` are one step to undo."""
        if document != self.stack.present:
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
        self._saver.save(self._work)

    def close(self) -> None:
        self._saver.close(self._work)

    def _settle(self, gesture: object) -> None:
        self._gesture = gesture
        self.changed.emit()
        self.save()
