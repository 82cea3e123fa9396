"""What a worker process runs. It is kept apart from the window, so that it loads no Qt."""

import signal
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from kingdom_gui.core.errors import Refusal


def serve(connection: "Connection[Any, Any]") -> None:
    """Answers each call with (True, its result) or (False, why not), until the window goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            call = connection.recv()
            try:
                answer = (True, call())
            except Exception as error:
                if not isinstance(error, Refusal):
                    traceback.print_exc()
                answer = (False, str(error) or type(error).__name__)
            connection.send(answer)
