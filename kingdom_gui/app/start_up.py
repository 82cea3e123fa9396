"""Gets the window on screen with as little work before it as can be."""

import builtins
import gc
from collections.abc import Sequence
from pathlib import Path

from kingdom_gui.core.system import system_libraries


def launch(files: Sequence[Path], screenshot: Path | None = None) -> bool:
    """Runs until the window closes; gives False if a file was refused. Raises a Refusal."""
    system_libraries.require(system_libraries.for_window())
    gc.disable()  # starting makes many objects and no garbage
    import PySide6  # noqa: F401

    # PySide reads the source of every module imported after it, for `from __feature__`, which we
    # never use. This puts Python's own import back.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from kingdom_gui.app.run import open_window

    return open_window(files, screenshot)
