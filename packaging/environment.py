"""The checkout's own Python environment: made once, then reused until its recipe changes."""

import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import system_packages
from checkout import PACKAGING, ROOT, Failure, run, say, succeeds
from kingdom_gui.core.system import system_libraries

CONSTRAINTS = PACKAGING / "constraints.txt"
_RECIPE = (ROOT / "pyproject.toml", CONSTRAINTS)
_VENV_PACKAGE = f"python3.{sys.version_info.minor}-venv"
_ENSUREPIP = system_libraries.Need(
    "Python's venv module", _VENV_PACKAGE, "python3-pip", "python-pip", "python3-pip"
)


class Stamp(NamedTuple):
    """What a finished install left. An empty one marks an install that was begun."""

    places: list[str]
    recipe: str
    extras: list[str]
    contents: list[str]


_BEGUN = Stamp([], "", [], [])


class Environment:
    def __init__(self, folder: Path = ROOT / ".venv") -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._stamp_file = folder / "kingdom-gui.json"

    def prepare(self, *extras: str) -> Path:
        """Gives its Python, once the project and these extras of pyproject.toml are installed."""
        with _one_at_a_time():
            stamp = self._read_stamp()
            if stamp is None or not self._is_intact(stamp):
                # One with no stamp may be a developer's own, so it is kept if it works.
                if stamp is not None or not self._has_working_pip():
                    self.create()
                self._fill(sorted(extras), _BEGUN)
            elif stamp.recipe != _recipe() or not set(extras) <= set(stamp.extras):
                self._fill(sorted({*extras, *stamp.extras}), stamp)
        return self.python

    def create(self) -> None:
        """An empty environment with pip, in place of whatever was there."""
        if not os.access(self.folder.parent, os.W_OK):
            raise Failure(f"{self.folder.parent} is read-only; copy it to a folder of your own")
        say(f"Making a Python environment in {self.folder}")
        if self.folder.is_dir() and not self.folder.is_symlink():
            shutil.rmtree(self.folder)
        self.folder.unlink(missing_ok=True)
        self.folder.mkdir()
        self._write_stamp(_BEGUN)
        venv = (sys.executable, "-m", "venv", self.folder)
        if find_spec("ensurepip") is not None and succeeds(*venv):
            return
        # Debian and Ubuntu keep ensurepip in a package of its own; any pip can stand in for it.
        borrowed_pip = (sys.executable, "-m", "pip", "--python", self.python)
        if succeeds(*venv, "--without-pip") and succeeds(*borrowed_pip, "install", "pip"):
            return
        system_packages.install([_ENSUREPIP])
        if not succeeds(sys.executable, "-m", "ensurepip", "--version"):
            raise Failure(system_libraries.advice([_ENSUREPIP]))
        run(*venv)

    def install(self, *wanted: str) -> None:
        """The pinned versions; on a system that they were not built for, the newest that fit."""
        pip = (self.python, "-I", "-m", "pip", "install", "--disable-pip-version-check")
        options = ("--quiet", "--no-input", "--no-user", "--prefer-binary")
        try:
            run(*pip, *options, "--constraint", CONSTRAINTS, *wanted)
        except Failure as failure:
            if "ResolutionImpossible" not in str(failure):
                said = "\n  ".join(re.findall(r"ERROR: (.*)", str(failure))) or failure
                raise Failure(
                    f"the Python packages could not be installed:\n  {said}\nThe first run needs a "
                    "network connection and 1 GB of disk. The same command will try again."
                ) from None
            say("Some pinned versions do not exist for this system; taking the newest that do.")
            run(*pip, *options, *wanted)

    def _fill(self, extras: list[str], before: Stamp) -> None:
        say("Installing the Python packages. This is done once, and can take a few minutes.")
        self._write_stamp(_BEGUN)
        try:
            self.install("--editable", f".[{','.join(extras)}]" if extras else ".")
        except Failure:
            self._write_stamp(before)  # what worked before still works without a network
            raise
        self._write_stamp(Stamp(self._places(), _recipe(), extras, self._contents()))

    def _is_intact(self, stamp: Stamp) -> bool:
        is_whole = self.python.exists() and set(stamp.contents) <= set(self._contents())
        return is_whole and stamp.places == self._places()

    def _has_working_pip(self) -> bool:
        check = "import pip, sys; assert sys.version_info >= (3, 11)"
        return (self.folder / "pyvenv.cfg").exists() and succeeds(self.python, "-I", "-c", check)

    def _places(self) -> list[str]:
        """An environment survives neither a move nor a change of the Python beneath it."""
        return [str(self.folder), os.path.realpath(self.python)]

    def _contents(self) -> list[str]:
        patterns = ("pyvenv.cfg", "lib/*/site-packages/*", "Lib/site-packages/*")
        found = {path.name for pattern in patterns for path in self.folder.glob(pattern)}
        return sorted(name for name in found if not name.startswith(("pip-", "__pycache__")))

    def _read_stamp(self) -> Stamp | None:
        try:
            return Stamp(**json.loads(self._stamp_file.read_bytes()))
        except OSError:
            return None
        except (ValueError, TypeError):
            return _BEGUN

    def _write_stamp(self, stamp: Stamp) -> None:
        self._stamp_file.write_text(json.dumps(stamp._asdict()), encoding="utf-8")


def _recipe() -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in _RECIPE)).hexdigest()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second launch waits for the first one's install, instead of taking it for a broken one."""
    with Path(__file__).open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another launch to finish installing.")
                fcntl.flock(file, fcntl.LOCK_EX)
            except OSError:
                pass  # some network drives have no locks
        yield
