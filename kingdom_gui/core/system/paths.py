"""Where the shipped data and the user's own files live."""

import functools
import hashlib
import os
from pathlib import Path

import platformdirs

_APP = "kingdom-gui"
_PACKAGE = Path(__file__).resolve().parents[2]


@functools.cache
def shipped(folder: str) -> Path:
    """`assets` or `rulesets`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The folder for saves, history, settings and the user's rulesets; it may not exist yet."""
    chosen = os.environ.get("KINGDOM_GUI_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(_APP, False)


def cache() -> Path:
    """The folder for what can be made again, such as compiled code."""
    chosen = os.environ.get("KINGDOM_GUI_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path(_APP, False)


def home_cache() -> Path:
    """The folder for what is made from the files in `home`. People sync those, but not this."""
    name = hashlib.sha256(os.fsencode(os.path.realpath(home()))).hexdigest()[:16]
    return cache() / "homes" / name
