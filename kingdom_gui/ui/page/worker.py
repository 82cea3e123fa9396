"""Runs long thinking in another process, where it cannot slow the window."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.system.language import translation_in_use
from kingdom_gui.core.thinking.advice import Progress
from kingdom_gui.core.thinking.worker_loop import CANCEL, Reply, serve
from kingdom_gui.core.wording import tr

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_POLL_MILLISECONDS = 15
_TRIES = 3  # a job that ends the process this often is given up


@dataclass(eq=False)
class Job:
    call: bytes
    then: Callable[[Any], object]
    progress: Progress | None
    failed: Callable[[str], object]
    deaths: int = 0


class Worker(QObject):
    """Only the latest job is answered. The process starts with the first, and again if it dies."""

    #: Why a job gave no answer, unless it was asked with a `failed` of its own.
    failed = Signal(str)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.wanted: Job | None = None
        self._process: BaseProcess | None = None
        self._connection: Connection[Any, Any] | None = None
        self._running: Job | None = None
        self._is_free = False
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self.wanted is not None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def ask(
        self,
        call: Callable[[], T],
        then: Callable[[T], object],
        *,
        progress: Progress | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> Job:
        """`call` must pickle, as a `partial` of a module's function does; the others run here.

        It may use `report` and `is_cancelled` of `core.thinking.worker_loop`.
        """
        self.cancel()
        self.wanted = Job(pickle.dumps(call), then, progress, failed or self.failed.emit)
        self._timer.start()
        return self.wanted

    def cancel(self) -> None:
        """Drops the answer, and asks the job to stop. The process stays, with all it has loaded."""
        job, self.wanted = self.wanted, None
        if job is not None and job is self._running:
            try:
                self._connected().send_bytes(CANCEL)
            except OSError:
                self._end_process()

    def stop(self) -> None:
        """Ends any work at once. A later job starts a new process."""
        self._timer.stop()
        self.wanted = None
        self._end_process()

    def _poll(self) -> None:
        if self.wanted is None and self._running is None:
            self._timer.stop()
            return
        try:
            reply = self._exchange()
        except (EOFError, OSError):
            self._start_again()
            return
        if reply is not None:
            self._take(*reply)

    def _exchange(self) -> tuple[Reply, Any] | None:
        """Gives the process's latest reply; or sends it the wanted job, once it is free."""
        connection, reply = self._connected(), None
        while (reply is None or reply[0] is Reply.PROGRESS) and connection.poll():
            reply = connection.recv()
        if reply is None and self._is_free and self.wanted is not None:
            self._running, self._is_free = self.wanted, False
            connection.send_bytes(self.wanted.call)
        return reply

    def _take(self, kind: Reply, value: Any) -> None:
        job = self._running if self._running is self.wanted else None
        if kind is Reply.PROGRESS:
            if job is not None and job.progress is not None:
                job.progress(*value)
            return
        self._running, self._is_free = None, True
        if job is not None:
            self.wanted = None
            (job.then if kind is Reply.DONE else job.failed)(value)

    def _start_again(self) -> None:
        self._end_process()
        if (job := self.wanted) is not None:
            job.deaths += 1
            if job.deaths == _TRIES:
                self.wanted = None
                job.failed(tr("the process that thinks keeps stopping"))

    def _end_process(self) -> None:
        if self._process is not None and self._connection is not None:
            self._process.kill()
            self._process.join()
            self._connection.close()
        self._process = self._connection = self._running = None
        self._is_free = False

    def _connected(self) -> "Connection[Any, Any]":
        if self._connection is None:
            import multiprocessing  # slow to load, and the window opens without it

            # A fork would copy Qt's threads and its connection to the display.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(
                target=serve, args=(theirs, translation_in_use()), daemon=True
            )
            with theirs:
                process.start()
            self._process, self._connection = process, ours
        return self._connection
