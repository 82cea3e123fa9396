"""Automatic saving, for games and editors alike: what cannot be written is kept and tried again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

_RETRY_MS = 3000


@dataclass(frozen=True, eq=False)
class Work:
    """Something that saves itself. It may outlive its page, so none of these may use a widget."""

    #: Writes it as it is now; raises OSError.
    write: Callable[[], object]
    #: What a copy saved elsewhere holds.
    text: Callable[[], str]
    #: The file that it is written to, whose name is proposed for that copy.
    path: Callable[[], Path]
    #: Called when it is both closed and saved: give up its lock here.
    release: Callable[[], object] = lambda: None


class Saver(QObject):
    #: `unsaved` has changed.
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.unsaved: dict[Work, OSError] = {}
        self._open: set[Work] = set()
        self._timer = QTimer(self, interval=_RETRY_MS)
        self._timer.timeout.connect(self.retry)

    def watch(self, work: Work) -> None:
        """Call it on opening. Work that has a file is written again if its folder goes."""
        with suppress(OSError):
            if work.path().exists():
                self._open.add(work)
                self._timer.start()

    def save(self, work: Work) -> bool:
        """Call it after every change. After False the window shows a sign until a retry works."""
        self._open.add(work)
        self._timer.start()
        return self._write(work)

    def close(self, work: Work) -> None:
        """Call it when the work is left. If it is unsaved, the retries go on."""
        is_lost = self._is_lost(work)
        self._open.discard(work)
        if is_lost or work in self.unsaved:
            self._write(work)
        else:
            work.release()

    def forget(self, work: Work) -> None:
        """For work that the user has thrown away."""
        self._open.discard(work)
        self._settle(work)

    def retry(self) -> bool:
        """Gives True if all is saved now."""
        for work in dict.fromkeys([*self.unsaved, *filter(self._is_lost, self._open)]):
            self._write(work)
        if not self._open and not self.unsaved:
            self._timer.stop()
        return not self.unsaved

    def _is_lost(self, work: Work) -> bool:
        """A missing file was removed on purpose; a missing folder took the work with it."""
        try:
            return work in self._open and not work.path().parent.is_dir()
        except OSError:
            return True

    def _write(self, work: Work) -> bool:
        try:
            work.write()
        except OSError as error:
            self.unsaved[work] = error
            self.changed.emit()
            return False
        self._settle(work)
        return True

    def _settle(self, work: Work) -> None:
        if work not in self._open:
            work.release()
        if self.unsaved.pop(work, None) is not None:
            self.changed.emit()
