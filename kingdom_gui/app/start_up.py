"""Gets the window on screen sooner."""

import builtins
import gc


def hurry() -> None:
    """Call it before the window's modules are imported, and `settle` once the window is made."""
    gc.disable()  # starting makes many objects and no garbage
    import PySide6  # noqa: F401

    # PySide reads the source of every module imported after it, for `from __feature__`, which we
    # never use. This puts Python's own import back.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def settle() -> None:
    gc.freeze()
    gc.enable()
