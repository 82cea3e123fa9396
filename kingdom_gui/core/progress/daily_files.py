"""Where a day's first attempt is saved. Its name tells the day, so it is found without a search."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import games_folder, history_folder
from kingdom_gui.core.system.spare_names import put_back, removed_from


def new_path(day: date) -> Path:
    """Two computers' histories can be merged, so the day alone is no name."""
    return games_folder() / f"daily-{day}-{os.urandom(3).hex()}.yaml"


def is_attempt(path: Path, day: date) -> bool:
    return path.name.startswith(f"daily-{day}-")


def days_begun() -> set[str]:
    """The days, like `2026-12-25`, whose attempt is not finished."""
    folders = games_folder(), removed_from(games_folder())
    return {path.name[6:16] for folder in folders for path in folder.glob("daily-*.yaml")}


def first_attempt(day: date, catalogue: Catalogue) -> Path | None:
    """Removing an attempt gives no second one: its file is put back. Raises OSError."""
    ours = history_folder(), games_folder()
    for folder in (*ours, *map(removed_from, ours)):
        for path in sorted(folder.glob(f"daily-{day}-*.yaml")):
            with suppress(InputError):  # a damaged file must not cost the day
                load_record(path, catalogue)
                return path if folder in ours else put_back(path)
    return None
