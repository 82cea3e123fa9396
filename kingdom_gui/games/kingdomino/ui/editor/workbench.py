"""The open sheet: every change goes through here, to be undone, saved and shown."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.undo import UndoStack
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.autosave import Autosave
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet


class Workbench(QObject):
    """`active` is the kingdom that the tools and the score panel are for."""

    changed = Signal()
    refused = Signal(str)
    unsaved = Signal(OSError)

    def __init__(self, sheet: Sheet, autosave: Autosave) -> None:
        super().__init__()
        self.autosave = autosave
        self.stack = UndoStack(sheet)
        self.active = 0
        self._gesture: object = None

    @property
    def sheet(self) -> Sheet:
        return self.stack.present

    @property
    def entry(self) -> Entry:
        return self.sheet.entries[self.active]

    @property
    def names(self) -> list[str]:
        return [
            entry.name.strip() or tr("Player {number}", number=index + 1)
            for index, entry in enumerate(self.sheet.entries)
        ]

    def activate(self, index: int) -> None:
        if index != self.active:
            self.active = index
            self.changed.emit()

    def edit(self, entry: Entry, gesture: object = None) -> bool:
        """Puts this in the active kingdom's place."""
        return self.change(lambda sheet: sheet.with_entry(self.active, entry), gesture)

    def change(self, making: Callable[[Sheet], Sheet], gesture: object = None) -> bool:
        """False if it was refused. Changes in a row with one `gesture` are one step to undo."""
        try:
            sheet = making(self.sheet)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        if sheet != self.sheet:
            goes_on = gesture is not None and gesture == self._gesture
            (self.stack.replace if goes_on else self.stack.push)(sheet)
            self._settle(gesture)
        return True

    def undo(self) -> None:
        self._travel(self.stack.undo)

    def redo(self) -> None:
        self._travel(self.stack.redo)

    def save(self) -> None:
        try:
            self.autosave.write(self.sheet)
        except OSError as error:
            self.unsaved.emit(error)

    def _travel(self, step: Callable[[], None]) -> None:
        """Turns to the kingdom that the step changes, so that it is seen."""
        before = self.sheet.entries
        step()
        pairs = enumerate(zip(before, self.sheet.entries, strict=False))
        self.active = next((index for index, (old, new) in pairs if old != new), self.active)
        self._settle(None)

    def _settle(self, gesture: object) -> None:
        self._gesture = gesture
        self.active = min(self.active, len(self.sheet.entries) - 1)
        self.changed.emit()
        self.save()
