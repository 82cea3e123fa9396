"""What is to be done on a real table, and how far the player has got with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.ui.look.drawing import Drawing

# [game, first on show, ticked] for the games last played. Ticks are no part of a record.
_TICKS: Setting[list[object]] = Setting("ticked_steps", [])
_GAMES_KEPT = 30


@dataclass(frozen=True)
class Instruction:
    """One step. Neighbours with the same `heading` belong together, as one turn's steps do."""

    text: str
    heading: str = ""
    detail: str = ""
    picture: Drawing | None = field(default=None, compare=False)


class Steps(QObject):
    """Steps are ticked in order, and stay on show until new ones follow the last tick.

    With the record's id as `game_id` the ticks outlast a restart. A game whose ticks are not
    known opens with the steps under its last heading to do. `by_heading` shows only the steps
    under one heading, and the next heading's when those are ticked.
    """

    changed = Signal()

    def __init__(
        self, game_id: str | None = None, parent: QObject | None = None, *, by_heading: bool = False
    ) -> None:
        super().__init__(parent)
        self._by_heading = by_heading
        self._game_id = game_id
        self._all: tuple[Instruction, ...] | None = None
        self._first = self._done = 0

    @property
    def shown(self) -> Sequence[Instruction]:
        rest = (self._all or ())[self._first :]
        if self._by_heading:
            return tuple(takewhile(lambda step: step.heading == rest[0].heading, rest))
        return rest

    @property
    def done(self) -> int:
        """How many of the whole game's steps are ticked."""
        return self._done

    @property
    def are_the_last(self) -> bool:
        """Whether no other heading waits behind the steps on show."""
        return self._first + len(self.shown) == len(self._all or ())

    @property
    def ticked(self) -> int:
        """How many of `shown` are done."""
        return self._done - self._first

    @property
    def to_do(self) -> Sequence[Instruction]:
        return self.shown[self.ticked :]

    @property
    def current(self) -> Instruction | None:
        return next(iter(self.to_do), None)

    def follow(self, instructions: Sequence[Instruction]) -> None:
        """Call it after every change, with the steps of the whole game so far.

        Undo takes steps away with their ticks, so redo brings them back to do. A correction
        unticks what it changed under the last heading; older steps are long done.
        """
        old, new = self._all, tuple(instructions)
        self._all = new
        if old == new:
            return
        first, done = self._first, self._done
        if old is None:
            first, done = self._stored() or (_last_group(new), _last_group(new))
        else:
            pairs = enumerate(zip(old, new, strict=False))
            differs = next((at for at, (was, now) in pairs if was != now), None)
            if differs is not None:
                done = min(done, max(differs, _last_group(new)))
            elif done == len(old) < len(new):
                first = done
        self._move_to(min(first, done, len(new)), min(done, len(new)))

    def tick(self) -> None:
        self.set_ticked(self.ticked + 1)

    def tick_all(self) -> None:
        self.set_ticked(len(self.shown))

    def set_ticked(self, count: int) -> None:
        count = max(self._least, min(count, len(self.shown)))
        if count != self.ticked:
            self._move_to(self._first, self._first + count)

    def take_key(self, event: QKeyEvent) -> bool:
        """Space ticks, and Shift+Space takes a tick back. False if the key is free for the page."""
        if event.key() != Qt.Key.Key_Space:
            return False
        back = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if not (self.ticked > self._least if back else self.to_do):
            return False
        if not event.isAutoRepeat():
            self.set_ticked(self.ticked + (-1 if back else 1))
        return True

    @property
    def _least(self) -> int:
        """Taking ticks back leads on into the heading before, which is otherwise out of sight."""
        return -self._first if self._by_heading else 0

    def _move_to(self, first: int, done: int) -> None:
        if self._by_heading:
            first = _last_group((self._all or ())[: done + 1])
        self._first, self._done = first, done
        if self._game_id and self._all and self._stored() != (first, done):
            others = [e for e in _TICKS.get() if isinstance(e, list) and e[:1] != [self._game_id]]
            _TICKS.set([*others[1 - _GAMES_KEPT :], [self._game_id, first, done]])
        self.changed.emit()

    def _stored(self) -> tuple[int, int] | None:
        for entry in _TICKS.get():
            match entry:
                case [self._game_id, int(first), int(done)] if 0 <= first <= done:
                    return first, done
        return None


def _last_group(instructions: Sequence[Instruction]) -> int:
    start = len(instructions)
    while start and instructions[start - 1].heading == instructions[-1].heading:
        start -= 1
    return start
