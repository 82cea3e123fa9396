"""A compiled search's machine code, kept in the user's cache."""

import hashlib
import os
import platform
import shutil
import sys
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from kingdom_gui import __version__
from kingdom_gui.core.system import paths

_KEPT_SECONDS = 60 * 24 * 3600


class CompiledAdvisor(ABC):
    """An advisor whose search, with its sources in the folder `kernel`, compiles on first use."""

    kernel: Path
    _is_prepared = False

    def is_ready(self) -> bool:
        """Whether the search would start in a moment, with no compiling."""
        return self._is_prepared or is_compiled(self.kernel)

    def prepare(self) -> None:
        """Compiles the search, or loads it from the cache."""
        if not self._is_prepared:
            self.load_kernel()
            self._is_prepared = True
            note_compiled(self.kernel)

    @abstractmethod
    def load_kernel(self) -> None:
        """Calls each compiled function once."""


def cache_folder(sources: Path) -> Path | None:
    """The folder for the machine code of a folder of sources; None if it cannot be written."""
    folder = paths.cache() / "advisor" / _fingerprint(sources)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def is_compiled(sources: Path) -> bool:
    """Whether `note_compiled` was called for these sources as they are now."""
    folder = cache_folder(sources)
    return folder is not None and (folder / "compiled").exists()


def note_compiled(sources: Path) -> None:
    if folder := cache_folder(sources):
        with suppress(OSError):
            (folder / "compiled").touch()
            _prune(folder.parent)


def _prune(folders: Path) -> None:
    """By age, as another installed release may still use its own."""
    for folder in folders.iterdir():
        used = max(each.stat().st_mtime for each in (folder, *folder.glob("compiled")))
        if time.time() - used > _KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


@cache
def _fingerprint(sources: Path) -> str:
    """numba notices a change to a function's own file only, so any change gets a new folder."""
    try:
        compiler = metadata.version("numba")
    except metadata.PackageNotFoundError:  # a bundle, whose numba goes with its version
        compiler = ""
    setting = f"{__version__} {compiler} {sys.version} {platform.machine()} {sources}"
    digest = hashlib.sha256(setting.encode())
    for source in [*sorted(sources.glob("*.py")), *Path(__file__).parent.glob("compiling.py")]:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
