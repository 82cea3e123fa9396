"""A real X server with no monitor, and real mouse and key events for a program on it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from checkout import Failure, run

T = TypeVar("T")

WIDTH, HEIGHT = 1280, 720


class Screen:
    def __init__(self, display: str) -> None:
        self._display = display

    @contextmanager
    def window(
        self, command: Sequence[str | Path], cwd: Path, env: Mapping[str, str]
    ) -> Iterator[None]:
        """Runs the program, with its window in the top left corner and holding the keyboard."""
        env = {name: value for name, value in env.items() if not name.startswith("QT_")}
        env |= {"DISPLAY": self._display, "QT_QPA_PLATFORM": "xcb"}
        with _running(subprocess.Popen(command, cwd=cwd, env=env)) as program:
            window = wait_for(lambda: self._window_of(program), "the window")
            self.send("windowmove", window, 0, 0, "windowfocus", "--sync", window)
            yield
            if program.poll() is not None:
                raise Failure(f"the program ended by itself, with status {program.returncode}")

    def send(self, *words: str | int) -> str:
        """Runs xdotool."""
        return run("xdotool", *map(str, words), env={**os.environ, "DISPLAY": self._display})

    def keys(self, *names: str) -> None:
        self.send("key", "--delay", 80, *names)

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        halfway = ((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
        self.send("mousemove", *start, "mousedown", 1)
        for point in (halfway, end):
            self.send("sleep", "0.1", "mousemove", *point)
        self.send("sleep", "0.1", "mouseup", 1)

    def _window_of(self, program: "subprocess.Popen[bytes]") -> str | None:
        if program.poll() is not None:
            raise Failure(f"the program ended with status {program.returncode}, with no window")
        try:
            return self.send("search", "--onlyvisible", "--pid", program.pid).split()[0]
        except Failure:
            return None


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    # The server takes a free display, and prints its number when it is ready.
    command = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -dpi 96 -nolisten tcp -noreset"
    server = subprocess.Popen(command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    with _running(server):
        number = server.stdout.readline().strip() if server.stdout else b""
        if not number:
            raise Failure("Xvfb did not start")
        yield Screen(f":{number.decode()}")


def wait_for(look: Callable[[], T | None], what: str, seconds: float = 60) -> T:
    """The first answer that is true."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failure(f"waited {seconds:g} s in vain for {what}")
        time.sleep(0.1)
    return found


@contextmanager
def _running(process: "subprocess.Popen[bytes]") -> Iterator["subprocess.Popen[bytes]"]:
    with process:
        try:
            yield process
        finally:
            process.terminate()
