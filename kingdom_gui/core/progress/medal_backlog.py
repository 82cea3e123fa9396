"""Finished solo games that have no medals yet: those left too soon, and those of 0.1.0."""

from contextlib import suppress

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.record_file import load_record, read_record
from kingdom_gui.core.storage.saves import SaveSlot, history_folder
from kingdom_gui.core.system.files import read_text


class Backlog:
    """Hands out the games one at a time, the newest first. None is tried twice in a sitting."""

    def __init__(self, history: History) -> None:
        self._history, self._catalogue = history, history.catalogue
        self._tried: set[str] = set()
        self._slot: SaveSlot | None = None

    def next_game(self, but_not: str = "") -> Record | None:
        """`but_not` names a file that is open."""
        for file in self._history.index.files_with_fact("awaits_medals", len(self._tried) + 2):
            if file not in self._tried and file != but_not:
                self._slot = SaveSlot(history_folder() / file)
                with suppress(Refusal):
                    return load_record(self._slot.path, self._catalogue)[0]
                self._tried.add(file)
        return None

    def settle(self, medals: Medals | None) -> None:
        """Adds the medals to the end of that game's file, and leaves the rest as it was written."""
        assert self._slot is not None
        path = self._slot.path
        self._tried.add(path.name)
        if medals is None:
            return
        with suppress(Refusal, OSError):
            added = dump_yaml({"medals": medals.model_dump(mode="json")})
            text = f"{read_text(path).rstrip()}\n{added}"
            record, timeline = read_record(parse_yaml(text, str(path)), path, self._catalogue)
            if self._slot.amend(text):
                self._history.add(path, record, timeline.summary)
                self._tried.discard(path.name)
