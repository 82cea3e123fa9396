"""Where a day's first attempt is saved. Its name tells the day, so no file is read to find it."""

import os
from datetime import date
from pathlib import Path

from kingdom_gui.core.storage.saves import games_folder, history_folder
from kingdom_gui.core.system.spare_names import put_back, removed_from


def new_path(day: date) -> Path:
    """Two computers' histories can be merged, so the day alone is no name."""
    return games_folder() / f"daily-{day}-{os.urandom(3).hex()}.yaml"


def days_begun() -> set[str]:
    """The days, like `2026-12-25`, whose attempt is not finished."""
    folders = games_folder(), removed_from(games_folder())
    return {path.name[6:16] for folder in folders for path in folder.glob("daily-*.yaml")}


def first_attempt(day: date) -> Path | None:
    """Removing an attempt gives no second one: its file is put back. Raises OSError."""
    pattern = f"daily-{day}-*.yaml"
    for folder in (history_folder(), games_folder()):
        if path := min(folder.glob(pattern), default=None):
            return path
    for folder in (history_folder(), games_folder()):
        if path := min(removed_from(folder).glob(pattern), default=None):
            return put_back(path)
    return None
