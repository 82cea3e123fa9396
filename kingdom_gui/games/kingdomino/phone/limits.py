"""How often, and for how long, a phone may keep the server busy."""

import threading
import time
from collections import deque
from typing import BinaryIO

UPLOAD_SECONDS = 90
_CHUNK = 16_384


class Rate:
    def __init__(self, per_minute: int) -> None:
        self._times: deque[float] = deque(maxlen=per_minute)
        self._lock = threading.Lock()

    def allows(self) -> bool:
        """Counts one more, unless the last minute has had its fill."""
        with self._lock:
            now = time.monotonic()
            if len(self._times) == self._times.maxlen and now - self._times[0] < 60:
                return False
            self._times.append(now)
            return True


def receive(body: BinaryIO, length: int) -> bytes | None:
    """None if the upload breaks off, stalls or takes too long."""
    deadline, data = time.monotonic() + UPLOAD_SECONDS, bytearray()
    while len(data) < length:
        try:
            chunk = body.read(min(_CHUNK, length - len(data)))
        except OSError:
            return None
        if not chunk or time.monotonic() > deadline:
            return None
        data += chunk
    return bytes(data)
