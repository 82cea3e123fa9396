"""The saved games: one file each, in `games` while they run and in `history` once finished."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import move, write_atomically
from kingdom_gui.core.system.spare_names import unused_path
from kingdom_gui.core.wording import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

_TURN_SECONDS = 2


def games_folder() -> Path:
    return paths.home() / "games"


def history_folder() -> Path:
    return paths.home() / "history"


def unfinished_games() -> list[Path]:
    """The newest first."""
    stamped = [(stamp, path) for path in games_folder().glob("*.yaml") if (stamp := _stamp(path))]
    return [path for _, path in sorted(stamped, reverse=True)]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _new_name() -> str:
    """Names sort by age: the history goes by them for games that ended in the same second."""
    now = datetime.now()
    return f"{now:%Y%m%d-%H%M%S}-{now.microsecond:05x}{os.urandom(2).hex()}"


class SaveSlot:
    """The file that one open document saves to.

    If another running copy holds that file, or has written to it, this one forks to a new file.
    A file from outside our folders is never written to: its game goes on in a new file.
    """

    def __init__(self, opened: Path | None = None, folder: Path | None = None) -> None:
        self._folder = folder or games_folder()
        ours = (self._folder.resolve(), history_folder().resolve())
        is_ours = opened is not None and opened.resolve().parent in ours
        self.path = opened if opened and is_ours else self._folder / f"{_new_name()}.yaml"
        self._stamp = _stamp(self.path)
        self._lock: BaseFileLock | None = None

    @property
    def name(self) -> str:
        return self.path.stem

    def claim(self) -> None:
        """Makes the file ours, or forks; raises OSError if the folder cannot be written to."""
        if self._locked() and _stamp(self.path) == self._stamp:
            return
        self.release()
        self.path, self._stamp = self._folder / f"{_new_name()}.yaml", None
        if not self._locked():
            raise OSError(tr("no file can be locked there"))

    def write(self, text: str, *, finished: bool) -> None:
        """Raises OSError, and then the file is as it was."""
        self.claim()
        write_atomically(self.path, text)
        self._stamp = _stamp(self.path)
        folder = history_folder() if finished else self._folder
        if folder.resolve() != self.path.parent.resolve():
            folder.mkdir(parents=True, exist_ok=True)
            self.path = move(self.path, unused_path(folder, self.name, self.path.suffix))

    def release(self) -> None:
        if (lock := self._lock) is not None:
            self._lock = None
            with suppress(OSError), _turn():
                lock.release()
                Path(lock.lock_file).unlink()
            lock.release()  # even if no turn was to be had

    def _locked(self) -> bool:
        if self._lock is None:
            lock = _file_lock(self.name)
            with _turn(), suppress(TimeoutError):
                lock.acquire()
                self._lock = lock
        return self._lock is not None


def _turn() -> "BaseFileLock":
    """Copies take turns to lock and unlock, so that none deletes a lock that another has taken."""
    return _file_lock(".turn", _TURN_SECONDS)


def _file_lock(name: str, timeout: float = 0) -> "BaseFileLock":
    # Late, because it brings asyncio with it and the window need not wait for that.
    from filelock import FileLock

    return FileLock(paths.home() / "locks" / f"{name}.lock", timeout=timeout, thread_local=False)
