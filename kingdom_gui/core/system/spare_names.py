"""Names that are not taken yet, so that one file never has to be written over another."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from kingdom_gui.core.system.files import move

_SET_ASIDE = "removed"
_LONGEST_STEM = 70


def numbered(text: str, joint: str) -> Iterator[str]:
    """`name`, `name-2`, `name-3` and so on."""
    yield text
    for number in count(2):
        yield f"{text[:_LONGEST_STEM]}{joint}{number}"


def unused_path(folder: Path, stem: str, suffix: str = ".yaml") -> Path:
    paths = (folder / f"{each}{suffix}" for each in numbered(stem, "-"))
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> Path:
    """Moves a YAML file to `removed` beside it, and says where it went; raises OSError."""
    folder = removed_from(path.parent)
    folder.mkdir(exist_ok=True)
    return move(path, unused_path(folder, path.stem))


def removed_from(folder: Path) -> Path:
    return folder / _SET_ASIDE


def put_back(path: Path) -> Path:
    """Undoes `set_aside`, and says where the file went; raises OSError."""
    return move(path, unused_path(path.parent.parent, path.stem))
