"""Reads photos in another process, in the order in which they came."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.jobs import warm_up
from kingdom_gui.ui.page.worker import Worker

T = TypeVar("T")


class _Task(NamedTuple):
    job: Callable[[], object]
    then: Callable[[Any], object]
    failed: Callable[[str | None], object]


class Reader(QObject):
    #: `busy` would answer differently.
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._tasks: deque[_Task] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def warm_up(self) -> None:
        if not self._tasks:
            self._worker.ask(warm_up, lambda _: None)

    def read(
        self,
        job: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[str | None], object],
    ) -> None:
        """`failed` is told why, in a sentence, or None if the reading was cancelled."""
        self._tasks.append(_Task(job, then, failed))
        if len(self._tasks) == 1:
            self._begin()
            self.changed.emit()

    def cancel(self) -> None:
        self._worker.stop()
        while self._tasks:
            self._tasks.popleft().failed(None)
        self.changed.emit()

    def _begin(self) -> None:
        self._worker.ask(self._tasks[0].job, self._finish, failed=self._fail)

    def _finish(self, result: object) -> None:
        self._next().then(result)
        self.changed.emit()

    def _fail(self, reason: str) -> None:
        self._next().failed(tr("The photo could not be read: {reason}.", reason=reason))
        self.changed.emit()

    def _next(self) -> _Task:
        done = self._tasks.popleft()
        if self._tasks:
            self._begin()
        return done
