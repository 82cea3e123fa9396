"""An unexpected error goes to a log, and the program goes on."""

import sys
import tempfile
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

from kingdom_gui import __version__
from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import tr

_LONGEST = 1024 * 1024


def install(warn: Callable[[str], None]) -> None:
    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        message = tr(
            "Something went wrong in the program. Your game is saved up to its last move. "
            "The details are in {log}",
            log=write(error) or "–",
        )
        print(message, file=sys.stderr)
        warn(message)

    sys.excepthook = report


def write(error: BaseException) -> Path | None:
    """The log that took the error: the one in the user's folder, or else a temporary one."""
    details = "".join(traceback.format_exception(error))
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} Kingdom GUI {__version__}\n{details}\n"
    for log in (paths.home() / "errors.log", Path(tempfile.gettempdir()) / "kingdom-gui.log"):
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            is_full = log.exists() and log.stat().st_size > _LONGEST
            with log.open("w" if is_full else "a", encoding="utf-8") as file:
                file.write(entry)
        except OSError:
            continue
        return log
    return None
