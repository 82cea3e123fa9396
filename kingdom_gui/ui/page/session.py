"""A match as the window holds it: saved after every change, and signalling to its views."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import M, R, S
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.timeline import Step, Timeline
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.record_file import RecordWriter
from kingdom_gui.core.storage.saves import SaveSlot, history_folder
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.page.saver import Saver, Work


class Session(QObject, Generic[R, S, M]):
    """Nothing is written before the first change, so that looking at a game leaves no file."""

    changed = Signal()
    refused = Signal(str)
    #: `medals` or `awaits_medals` has changed.
    judged = Signal()

    def __init__(
        self, match: Match[R, S, M], history: History, saver: Saver, path: Path | None = None
    ) -> None:
        super().__init__()
        self.match = match
        self.history = history
        #: What the last change added to the game, to animate; nothing after an undo or a rewrite.
        self.new_steps: tuple[Step[S, M], ...] = ()
        self.awaits_medals = False
        self._medals = match.record.medals
        self._has_changed = False
        self._slot = SaveSlot(path)
        self._writer = RecordWriter()
        self._saver = saver
        self._work = Work(self._write, self.text, lambda: self.path, self._slot.release)
        self._finished = match.record.finished
        if self.timeline.is_over and path is not None and self._finished is None:
            self._finished = match.record.started or _written(path)  # as the history dates it
        # Under any file name, a finished game is the one that the history knows by this id.
        self._id = match.record.id if self._finished else None
        self._started = match.record.started or self._finished or _now()
        saver.watch(self._work)

    @property
    def timeline(self) -> Timeline[R, S, M]:
        return self.match.timeline

    @property
    def state(self) -> S:
        return self.match.state

    @property
    def record(self) -> R:
        """The record as it is saved."""
        started = min(self._started, self._finished or self._started, key=_as_written)
        stamps = {"id": self._id or self._slot.name, "started": started, "finished": self._finished}
        return self.match.record.model_copy(update=stamps | {"medals": self.medals})

    @property
    def medals(self) -> Medals | None:
        return self._medals if self.timeline.record.takes_medals else None

    @property
    def path(self) -> Path:
        return self._slot.path

    @property
    def is_final(self) -> bool:
        """A finished daily stands: its result has shown how the expert played the deal."""
        return self.timeline.record.daily is not None and self.timeline.is_over

    @property
    def is_unsaved(self) -> bool:
        return self._work in self._saver.unsaved

    def play(self, *moves: M) -> bool:
        """Makes the moves as one step; or signals why not, and gives False."""
        return self._change(lambda: self.match.play(*moves))

    def amend(self, move: M) -> bool:
        return self._change(lambda: self.match.amend(move))

    def revise(self, record: R) -> bool:
        return self._take_back(lambda: self.match.revise(record))

    def advance(self) -> bool:
        """In a paced match, makes the next automatic move if one is due."""
        return self.timeline.reply() is not None and self._change(self.match.advance)

    def undo(self) -> None:
        self._take_back(self.match.undo)

    def redo(self) -> None:
        self._change(self.match.redo)

    def mark_assisted(self, kind: str) -> None:
        self.match.mark_assisted(kind)
        self.save()

    def await_medals(self, are_coming: bool) -> None:
        self.awaits_medals = are_coming
        self.judged.emit()

    def set_medals(self, medals: Medals | None) -> None:
        """None if the deal gets none after all."""
        self._medals, self.awaits_medals = medals, False
        if self._has_changed:
            self.save()
        self.judged.emit()

    def text(self) -> str:
        return self._writer.text(self.record)

    def save(self) -> None:
        self._has_changed = True
        if self.timeline.is_over:
            self._finished = self._finished or _now()
        elif not self.match.record.undone:  # until then, redo leads back to the same end
            self._finished = None
        self._saver.save(self._work)

    def claim(self) -> None:
        """Locks a saved game's file ahead of the first move, which is then saved at once."""
        try:
            self._slot.claim()
        except OSError:
            return  # said when there is something to save

    def close(self) -> None:
        self._saver.close(self._work)

    def _write(self) -> None:
        is_over, before = self.timeline.is_over, self.path
        self._slot.claim()
        self._slot.write(self.text(), finished=is_over)
        if is_over or (before.parent == history_folder() and before.name == self.path.name):
            self._update_history(before)

    def _take_back(self, change: Callable[[], object]) -> bool:
        if self.is_final:
            self.refused.emit(tr("A finished daily cannot be changed."))
        return not self.is_final and self._change(change)

    def _change(self, change: Callable[[], object]) -> bool:
        before = self.timeline
        try:
            change()
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        after = self.timeline
        if after.record.finished not in (None, before.record.finished):
            self._finished = after.record.finished
        self.new_steps = after.steps[len(before.steps) :] if after.goes_on_from(before) else ()
        if self.new_steps:
            sound.play_move(event.kind for step in self.new_steps for event in step.events)
        self.save()
        self.changed.emit()
        return True

    def _update_history(self, before: Path) -> None:
        if self.timeline.is_over:
            self.history.add(self.path, self.record, self.timeline.summary)
        else:
            self.history.remove(before)


AnySession = Session[Any, Any, Any]


def _written(path: Path) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(path.stat().st_mtime)).astimezone()
    except OSError:
        return None


def _as_written(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
