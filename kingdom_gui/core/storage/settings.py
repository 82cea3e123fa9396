"""Small things remembered between runs. Losing one is harmless, so nothing here raises."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import write_atomically

T = TypeVar("T")

_MAX_DEPTH = 16

# What could not be written still holds until the program ends.
_unwritten: dict[Path, dict[str, Any]] = {}


class Setting(NamedTuple, Generic[T]):
    """A JSON value under a key. One that is damaged or of another type reads as the default."""

    key: str
    default: T

    def get(self) -> T:
        value = _read().get(self.key)
        return value if isinstance(value, type(self.default)) else self.default

    def set(self, value: T) -> None:
        # Read afresh, to keep what another running copy has stored.
        values = _read() | {self.key: value}
        _unwritten[_file()] = values
        with suppress(OSError):
            write_atomically(_file(), json.dumps(values, indent=1, sort_keys=True))
            del _unwritten[_file()]


def _file() -> Path:
    return paths.home() / "settings.json"


def _read() -> dict[str, Any]:
    if _file() in _unwritten:
        return _unwritten[_file()]
    try:
        values = json.loads(_file().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    pairs = values.items() if isinstance(values, dict) else ()
    return {key: value for key, value in pairs if _is_usable(value)}


def _is_usable(value: object, depth: int = 0) -> bool:
    """JSON can hold what Qt and the file system cannot: half a character, NUL, NaN, any number."""
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth < _MAX_DEPTH and all(_is_usable(part, depth + 1) for part in parts)
    if isinstance(value, str):
        return not re.search(r"[\0\ud800-\udfff]", value)
    return not isinstance(value, int | float) or abs(value) < 2**64
