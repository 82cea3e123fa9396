"""Makes endings in the worker process, so that the window does not pause."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from kingdom_gui.core.progress.puzzles import unfinished_puzzle
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.solo.puzzles.endings import Ending, ending
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.thinker import Thinker

_made: dict[int, KingdominoRecord] = {}


class EndingMaker(Thinker):
    """The pointer is a busy one while the player waits for the `awaited` ending."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(self._do_without_worker)
        self._shell = shell
        self.awaited: int | None = None

    def start(self, number: int) -> None:
        """A try that was left goes on, so that leaving is no way to a second first try."""
        if (left := unfinished_puzzle(number)) and self._shell.open_files([left]):
            self._shell.inform(tr("Your try goes on where you left it."))
        else:
            self.cancel()
            self.awaited = number
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
            self._make(number, self._play)

    def prepare(self, number: int, then: Callable[[KingdominoRecord], object]) -> None:
        """Ahead of time, unless the player is waiting for another."""
        if self.awaited is None:
            self._make(number, then)

    def cancel(self) -> None:
        super().cancel()
        if self.awaited is not None:
            self.awaited = None
            QGuiApplication.restoreOverrideCursor()

    def _make(self, number: int, then: Callable[[KingdominoRecord], object]) -> None:
        def take(made: Ending) -> None:
            _made[number] = made.record
            then(made.record)

        if number in _made:
            super().cancel()
            then(_made[number])
        else:
            self.ask(partial(ending, number), take)

    def _play(self, record: KingdominoRecord) -> None:
        self.cancel()
        self._shell.start_game(record)

    def _do_without_worker(self, _cause: str) -> None:
        if self.awaited is not None:
            self._play(ending(self.awaited).record)
