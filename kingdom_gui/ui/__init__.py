"""The window, its pages and everything else that uses Qt."""

import builtins

import PySide6  # noqa: F401

# PySide reads the source of every module imported after it, for `from __feature__`, which we
# never use. Putting Python's own import back saves that time.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
