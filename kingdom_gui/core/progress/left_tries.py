"""Whether a deal was begun before and left. The history knows only those that were finished."""

from contextlib import suppress

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import games_folder
from kingdom_gui.core.system.spare_names import removed_from


def was_left(record: Record, catalogue: Catalogue) -> bool:
    """Under the same rules. Removing the unfinished game does not undo having seen its deal."""
    game = catalogue.games[record.game]
    # All challenges have one deal number, so each that was left would be replayed for nothing.
    if record.at_table or game.summary(game.start(record)).practice:
        return False
    # Looking for the line spares parsing every save whenever a game starts.
    line = f"deal_number: {record.deal_number}".encode()
    for folder in games_folder(), removed_from(games_folder()):
        for path in folder.glob("*.yaml"):
            with suppress(InputError, OSError):
                if line in path.read_bytes().splitlines():
                    left, timeline = load_record(path, catalogue)
                    if _table(left) == _table(record) and not timeline.summary.practice:
                        return True
    return False


def _table(record: Record) -> str:
    return list_id(record, max(len(record.seats), 1))
