"""Finished solo games that have no medals yet: those left too soon, and those of 0.1.0."""

from contextlib import suppress
from pathlib import Path

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.late_medals import keep_late_medals, with_late_medals
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import history_folder


class Backlog:
    """Hands out the games one at a time, the newest first. None is tried twice in a sitting."""

    def __init__(self, history: History) -> None:
        self._history, self._catalogue = history, history.catalogue
        self._tried: set[str] = set()
        self._given_out: tuple[Path, Record] | None = None

    def next_game(self, but_not: str = "") -> Record | None:
        """`but_not` names a file that is open."""
        for file in self._history.index.files_with_fact("awaits_medals", len(self._tried) + 2):
            if file not in self._tried and file != but_not:
                with suppress(Refusal):
                    path = history_folder() / file
                    self._given_out = path, load_record(path, self._catalogue)[0]
                    return self._given_out[1]
                self._tried.add(file)
        return None

    def settle(self, medals: Medals | None) -> None:
        """For the game that was handed out last. Any that another machine has kept stand."""
        assert self._given_out is not None
        path, record = self._given_out
        self._tried.add(path.name)
        if medals is None:
            return
        with suppress(Refusal, OSError):
            if with_late_medals(record).medals is None:
                keep_late_medals(record, medals)
            as_it_is, timeline = load_record(path, self._catalogue)
            if as_it_is == record:
                self._history.add(path, record, timeline.summary)
                self._tried.discard(path.name)
