"""The audio device, on a thread of its own, so that the window never waits for it."""

import atexit
from queue import SimpleQueue
from threading import Thread

_CLOSING_SECONDS = 1


class Speaker:
    """The device is tried once. If there is none, the speaker stays mute."""

    def __init__(self) -> None:
        self._wanted: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="speaker", daemon=True)

    def open(self) -> None:
        if self._thread.ident is None:
            self._thread.start()
            # The device's own thread must not call into a Python that is ending.
            atexit.register(self.close)

    def play(self, name: str, gain: float) -> None:
        self.open()
        if self._thread.is_alive():
            self._wanted.put((name, gain))

    def close(self) -> None:
        self._wanted.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        from kingdom_gui.core.system import mixer  # slow: it brings NumPy

        mixer.serve(self._wanted)
