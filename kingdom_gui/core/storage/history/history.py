"""The finished games. Their files are the truth, and the index follows them."""

import os
import time
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from kingdom_gui import __version__
from kingdom_gui.core.errors import InputError, Location, Refusal
from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.play.record import HUMAN, Record
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.rulesets.catalogue import YAML_SUFFIXES, Catalogue
from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.history.entries import (
    FinishedGame,
    Indexed,
    Scores,
    Selection,
    Who,
    identity_of,
    list_id,
)
from kingdom_gui.core.storage.history.index import Index
from kingdom_gui.core.storage.history.late_medals import with_late_medals
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.roster import load_roster, person, roster_file
from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import tr

_PATIENCE_SECONDS = 0.2


class History:
    """No method raises for a fault of the disk or of the index."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._unread: list[tuple[str, str]] = []
        self._surveyed_at: tuple[str, int] | None = None

    @cached_property
    def index(self) -> Index:
        """Answers at once, from the files that have been read so far."""
        return Index(paths.home_cache())

    @property
    def is_behind(self) -> bool:
        """Whether files or the roster changed, or the index was lost, since the last `survey`."""
        return self._surveyed_at != (_home_stamp(), self.index.restarts)

    def add(self, path: Path, record: Record, summary: Summary) -> None:
        """Notes a finished game that has just been saved, in place of what its file held."""
        with suppress(OSError):
            status = path.stat()
            entry = self._entry(path, status.st_mtime, record, summary)
            self.index.change([Indexed(path.name, _stamp(status), entry, status.st_mtime)])

    def remove(self, path: Path) -> None:
        """Notes that a game's file has left the history folder."""
        self.index.change(removed=[path.name])

    def personal_scores(self, record: Record, name: str) -> Scores:
        """That person's scores under the record's rules, options and number of seats."""
        # Twice, because damage to the index may only show when it is asked.
        for _ in range(2):
            self.catch_up(_PATIENCE_SECONDS)
            if (scores := self.scores_so_far(record, name)) != Scores():
                break
        return scores

    def scores_so_far(self, record: Record, name: str) -> Scores:
        """The same, without reading any file that the index lacks."""
        seats = self.catalogue.games[record.game].start(record).seats
        players = self.index.players(Selection((list_id(record, len(seats)),)))
        who = Who(person(load_roster().renames.get(person(name), name)), HUMAN)
        return next((each.scores for each in players if each.who == who), Scores())

    def timeline(self, entry: FinishedGame) -> AnyTimeline:
        """The game, played through from its file; raises InputError."""
        timeline = load_record(self.path(entry), self.catalogue)[1]
        return replace(timeline, record=with_late_medals(timeline.record))

    def path(self, entry: FinishedGame) -> Path:
        return saves.history_folder() / entry.file

    def files_of(self, record: Record, path: Path) -> set[Path]:
        """The files here that hold the game at `path`, which may lie outside the history."""
        self.catch_up(_PATIENCE_SECONDS)
        folder = saves.history_folder()
        own = self.index.entry(path.name) if path.parent == folder else None
        identity = own.identity if own else identity_of(record, path.name)
        return {folder / file for file in self.index.copies(identity)}

    def problems(self, limit: int | None = None) -> list[str]:
        """Why files were left out. They are read again, since the index keeps no sentences."""
        causes = []
        for file in self.index.left_out()[:limit]:
            try:
                self._read(saves.history_folder() / file)
            except (Refusal, OSError) as fault:
                causes.append(str(fault))
        return causes

    def survey(self) -> None:
        """Compares every file with the index; `catch_up` then reads the new and the changed."""
        home = _home_stamp()
        # The index first: a game that another copy adds meanwhile must not seem to be gone.
        indexed = self.index.stamps()
        self._surveyed_at = home, self.index.restarts
        self.index.rename(load_roster().renames)
        present = _file_stamps()
        self.index.change(removed=indexed.keys() - present.keys())
        self._unread = sorted(
            (file, stamp)
            for file, stamp in present.items()
            if indexed.get(file) not in (stamp, _refused(stamp))
        )

    def catch_up(self, seconds: float = float("inf")) -> int:
        """Reads for about that long what the index lacks, and says how many files are left."""
        if self.is_behind:
            self.survey()
        deadline = time.monotonic() + seconds
        read: list[Indexed] = []
        while self._unread and (not read or time.monotonic() < deadline):
            read.append(self._indexed(*self._unread.pop()))
        self.index.change(read)
        return len(self._unread)

    def _indexed(self, file: str, stamp: str) -> Indexed:
        path = saves.history_folder() / file
        try:
            return Indexed(file, stamp, self._read(path), path.stat().st_mtime)
        except (Refusal, OSError) as fault:
            # Another program may hold the file for a moment: with no stamp, it is tried again.
            may_pass = isinstance(fault.__cause__ or fault, OSError)
            return Indexed(file, "" if may_pass else _refused(stamp), None)

    def _read(self, path: Path) -> FinishedGame:
        record, timeline = load_record(path, self.catalogue)
        if not timeline.summary.over:
            raise InputError(tr("this game is not finished"), Location(str(path)))
        return self._entry(path, path.stat().st_mtime, record, timeline.summary)

    def _entry(self, path: Path, written: float, record: Record, summary: Summary) -> FinishedGame:
        seats = self.catalogue.games[record.game].start(record).seats
        return FinishedGame.of(path.name, written, with_late_medals(record), seats, summary)


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size}"


def _refused(stamp: str) -> str:
    """Another version tries again, since it may be able to read the file."""
    return f"{stamp} {__version__}"


def _home_stamp() -> str:
    return f"{_stamp_of(saves.history_folder())}, {_stamp_of(roster_file())}"


def _stamp_of(path: Path) -> str:
    try:
        return _stamp(path.stat())
    except OSError:
        return ""


def _file_stamps() -> dict[str, str]:
    stamps = {}
    with suppress(OSError), os.scandir(saves.history_folder()) as files:
        for file in files:
            if file.name.lower().endswith(YAML_SUFFIXES) and not file.name.startswith("."):
                with suppress(OSError):
                    if file.is_file():
                        stamps[file.name] = _stamp(file.stat())
    return stamps
