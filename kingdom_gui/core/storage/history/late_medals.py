"""Medals worked out after a game was filed. They lie beside the records, which stay as they are."""

from pathlib import Path

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.schema import validate
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.game import R
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.storage.history.entries import moves_id
from kingdom_gui.core.storage.saves import history_folder
from kingdom_gui.core.system.files import write_atomically


def keep_late_medals(record: Record, medals: Medals) -> None:
    """Raises OSError."""
    write_atomically(_path(record), dump_yaml(medals.model_dump(mode="json")))


def with_late_medals(record: R) -> R:
    if record.medals or not record.takes_medals:
        return record
    try:
        return record.model_copy(update={"medals": validate(Medals, read_yaml(_path(record)))})
    except InputError:
        return record


def _path(record: Record) -> Path:
    return history_folder() / "medals" / f"{moves_id(record)}.yaml"
