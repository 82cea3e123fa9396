"""Brings the history's index up to date a little at a time, so that no page waits for it."""

import time

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from kingdom_gui.core.storage.history.history import History
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.widgets.panel import Panel

_AFTER_FIRST_PAINT_MS = 50
_SLICE_SECONDS = 0.04
_REPORT_SECONDS = 1.5


class HistoryPanel(Panel):
    """A part of a page that shows what the index has so far."""

    @property
    def busy(self) -> bool:
        return False

    def refresh(self) -> None:
        """Called when the index may answer differently."""

    def begin(self) -> None:
        """Does what its main button does, for a page on which Enter means that."""


class HistoryFollower(QObject):
    #: The index may answer differently now.
    progressed = Signal()
    #: This many files are still to be read.
    counted = Signal(int)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._has_surveyed = False
        self.has_caught_up = False
        self._reported_at = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._read)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, after_ms: int = _AFTER_FIRST_PAINT_MS) -> None:
        self._has_surveyed = False
        self._timer.start(after_ms)

    def stop(self) -> None:
        self._timer.stop()

    def _read(self) -> None:
        if not self._has_surveyed:
            self._has_surveyed = True
            self._history.survey()
        left = self._history.catch_up(_SLICE_SECONDS)
        self.has_caught_up = not left
        self.counted.emit(left)
        if not left or time.monotonic() > self._reported_at + _REPORT_SECONDS:
            self._reported_at = time.monotonic()
            self.progressed.emit()
        # Asking the index can reveal damage, which empties it.
        if left or self._history.is_behind:
            self._timer.start(0)


class FollowingPage(Page):
    """While it is on show, `follow_history` is called whenever the index may answer differently."""

    escape_goes_back = True

    def __init__(self, shell: Shell, history: History) -> None:
        super().__init__(shell)
        self._history = history
        self._follower = HistoryFollower(history, self)
        self._follower.progressed.connect(self.follow_history)

    @property
    def busy(self) -> bool:
        return self._follower.busy

    def leave(self) -> None:
        self._follower.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_history()
        self._follower.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.leave()
