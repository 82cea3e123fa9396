"""The games that the program has saved, read as the next run would read them."""

from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import games_folder, history_folder
from kingdom_gui.game_list import CATALOGUE


def game_files():
    """Unfinished or not, the one written last at the end."""
    files = (*games_folder().glob("*.yaml"), *history_folder().glob("*.yaml"))
    return sorted(files, key=lambda path: path.stat().st_mtime_ns)


def game_in(path):
    return load_record(path, CATALOGUE)[1]
