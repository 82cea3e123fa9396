"""A compiled search's machine code: shipped in a bundle, or kept in the user's cache."""

import hashlib
import os
import shutil
import sys
import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path

from kingdom_gui import __version__
from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.core.thinking import processor

#: The folder, in a bundle's folder of a kernel, that holds its machine code.
SHIPPED = "compiled"

_CONTENTS = "contents"
_COMPILING = Path(__file__).with_name("compiling.py")
_KEPT_SECONDS = 60 * 24 * 3600
_TURN_SECONDS = 180


class CompiledAdvisor(ABC):
    """An advisor whose search, with its sources in the folder `kernel`, compiles on first use."""

    kernel: Path
    _is_prepared = False

    def is_ready(self) -> bool:
        """Whether the search would start in a moment, with no compiling."""
        return self._is_prepared or machine_code(self.kernel).is_whole()

    def prepare(self) -> None:
        """Loads the search, and compiles whatever is missing or damaged."""
        if not self._is_prepared:
            with machine_code(self.kernel).in_use():
                self.load_kernel()
            self._is_prepared = True

    def compile_ahead(self) -> None:
        """For other processes to load, so not if it cannot be kept."""
        code = machine_code(self.kernel)
        if code.is_whole():
            code.note_use()
        elif code.can_be_kept():
            self.prepare()

    @abstractmethod
    def load_kernel(self) -> None:
        """Calls each compiled function once."""


class MachineCode:
    """One kernel's compiled functions, a file each. A damaged file counts as missing."""

    def __init__(self, sources: Path) -> None:
        self._sources = sources
        self._used: set[str] = set()

    @property
    def folder(self) -> Path:
        return paths.cache() / "advisor" / self._fingerprint

    def read(self, name: str) -> bytes | None:
        self._used.add(name)
        return self._read(name)

    def write(self, name: str, code: bytes) -> None:
        with suppress(OSError):
            write_atomically(self.folder / name, zlib.compress(code))  # which adds a checksum

    def files(self) -> list[str]:
        """The names of all that the search needs."""
        return [_CONTENTS, *(self._read(_CONTENTS) or b"").decode().split()]

    def is_whole(self) -> bool:
        return all(map(self._read, self.files()))

    def can_be_kept(self) -> bool:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        return os.access(self.folder, os.W_OK)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Around loading every function. Of several processes one compiles, and the rest wait."""
        with ExitStack() as turn:
            if is_new := not self.is_whole():
                from filelock import FileLock

                with suppress(OSError):  # it cannot be written, or its holder hangs
                    turn.enter_context(FileLock(self.folder / "lock", timeout=_TURN_SECONDS))
            yield
            if is_new:
                self.write(_CONTENTS, "\n".join(sorted(self._used)).encode())
        self.note_use()

    def note_use(self) -> None:
        with suppress(OSError):
            os.utime(self.folder)
        _prune(self.folder.parent)

    def _read(self, name: str) -> bytes | None:
        shipped = [self._sources / SHIPPED] if processor.runs_shipped_code() else []
        for folder in (*shipped, self.folder):
            with suppress(OSError, zlib.error):
                return zlib.decompress((folder / name).read_bytes())
        return None

    @cached_property
    def _fingerprint(self) -> str:
        """All that the code hangs on, so that a change to any of it gets a new folder."""
        setting = (__version__, sys.version, processor.description(), self._sources.parts[-3:])
        digest = hashlib.sha256(ascii(setting).encode())
        if getattr(sys, "frozen", False):
            digest.update(Path(sys.executable).read_bytes())  # it holds the sources and numba
        else:
            from importlib.metadata import version

            digest.update(" ".join(map(version, ("numba", "llvmlite", "numpy"))).encode())
            for source in [*sorted(self._sources.glob("*.py")), _COMPILING]:
                digest.update(source.read_bytes())
        return digest.hexdigest()[:16]


@cache
def machine_code(sources: Path) -> MachineCode:
    return MachineCode(sources)


def _prune(folders: Path) -> None:
    """By age, as another installed release may still use its own."""
    with suppress(OSError):
        for folder in folders.iterdir():
            used = max(each.stat().st_mtime for each in (folder, *folder.glob("*")))
            if time.time() - used > _KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
