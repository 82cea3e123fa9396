"""What a worker process runs. It is kept apart from the window, so that it loads no Qt."""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.system.language import use_translation
from kingdom_gui.core.thinking.advice import Cancelled

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

#: Sent in place of a pickled call: the job in hand is no longer wanted.
CANCEL = b""

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000

_cancelled = threading.Event()
_window: "Connection[Any, Any] | None" = None


class Reply(Enum):
    """The first of each pair that a worker sends. All but PROGRESS mean that it is free."""

    READY = auto()
    PROGRESS = auto()
    DONE = auto()
    FAILED = auto()


def is_cancelled() -> bool:
    """For a job to ask now and then; it stops by raising Cancelled."""
    return _cancelled.is_set()


def report(done: int, total: int) -> None:
    """For a job to tell the window how far it has come."""
    if _window is not None:
        _window.send((Reply.PROGRESS, (done, total)))


def serve(connection: "Connection[Any, Any]", translation: Path | None) -> None:
    """Answers one call at a time, until the window goes."""
    global _window
    _window = connection
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    use_translation(translation)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(connection, calls), daemon=True).start()
    with suppress(OSError):
        connection.send((Reply.READY, None))
        while True:
            connection.send_bytes(_answer(calls.get()))


def _listen(connection: "Connection[Any, Any]", calls: SimpleQueue[bytes]) -> None:
    """The pipe closes however the window ends, even if it is killed."""
    with suppress(EOFError, OSError):
        while True:
            message = connection.recv_bytes()
            if message == CANCEL:
                _cancelled.set()
            else:
                _cancelled.clear()
                calls.put(message)
    os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        return pickle.dumps((Reply.DONE, pickle.loads(call)()))
    except Exception as error:
        if not isinstance(error, Refusal | Cancelled) and sys.stderr:
            traceback.print_exc()
        return pickle.dumps((Reply.FAILED, str(error) or type(error).__name__))


def _give_way() -> None:
    """Lowers the process's priority, so that the window is served first."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
