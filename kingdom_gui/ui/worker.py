"""Runs long thinking in another process, where it cannot slow the window."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.worker_loop import serve

T = TypeVar("T")

_POLL_MILLISECONDS = 20


class _Job(NamedTuple):
    call: Callable[[], Any]
    then: Callable[[Any], object]


class Worker(QObject):
    """Only the latest question is answered. The process starts with the first; `stop` ends it."""

    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: BaseProcess | None = None
        self._connection: Connection[Any, Any] | None = None
        self._wanted: _Job | None = None
        self._running: _Job | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def ask(self, call: Callable[[], T], then: Callable[[T], object]) -> None:
        """`call` must pickle, as a `partial` of a module's function does; `then` runs here."""
        self._wanted = _Job(call, then)
        self._timer.start()

    def cancel(self) -> None:
        """Drops the answer. Work that has begun runs out, so a first compile is not lost."""
        self._wanted = None

    def stop(self) -> None:
        """Ends any work at once. A later question starts a new process."""
        self._timer.stop()
        if self._process is not None and self._connection is not None:
            self._process.kill()
            self._process.join()
            self._connection.close()
        self._process = self._connection = self._wanted = self._running = None

    def _poll(self) -> None:
        try:
            answer = self._exchange()
        except (EOFError, OSError):
            was_wanted = self.busy
            self.stop()
            if was_wanted:
                self.failed.emit(self.tr("the process that thinks has stopped"))
            return
        if answer is not None and (job := self._wanted):
            self._wanted = None
            succeeded, result = answer
            (job.then if succeeded else self.failed.emit)(result)

    def _exchange(self) -> tuple[bool, Any] | None:
        """Sends the wanted job when the process is free; gives its answer when that has come."""
        if self._running is None and self._wanted is None:
            self._timer.stop()
        elif self._running is None and self._wanted is not None:
            self._running = self._wanted
            self._connected().send(self._running.call)
        elif self._connected().poll():
            answer: tuple[bool, Any] = self._connected().recv()
            finished, self._running = self._running, None
            return answer if finished is self._wanted else None
        return None

    def _connected(self) -> "Connection[Any, Any]":
        if self._connection is None:
            # A fork would copy Qt's threads and its connection to the display.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._process, self._connection = process, ours
        return self._connection
