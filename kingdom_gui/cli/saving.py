"""Writes the game records that a command was asked for."""

from pathlib import Path

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.storage.record_file import record_text
from kingdom_gui.core.system.files import reason, write_atomically


def save_record(record: Record, path: Path) -> str:
    """Gives the path as it is printed."""
    try:
        write_atomically(path, record_text(record))
    except OSError as error:
        raise InputError(f"cannot be written: {reason(error)}", Location(str(path))) from None
    return str(path)
