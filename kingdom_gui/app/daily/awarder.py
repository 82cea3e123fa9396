"""Has medals worked out whenever the worker has nothing else to do, so nobody waits for them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui import game_list
from kingdom_gui.app import preferences
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.solo import solo_seat
from kingdom_gui.core.progress.medal_backlog import Backlog
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.page.thinker import Thinker, shared_worker

_GLANCE_MS = 250
_BACKLOG_AFTER_MS = 2000


class Awarder(QObject):
    """The open game comes first. The history's backlog waits until no game is under way.

    A hint or a review takes the worker away at once; the job is then asked for again.
    """

    #: A game in the history has been given its medals.
    awarded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._session: AnySession | None = None
        self._backlog = Backlog(History(game_list.CATALOGUE))
        self._then: Callable[[Medals | None], None] = self._settle
        self._thinker = Thinker(failed=lambda _: self._then(None))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    def follow(self, session: AnySession | None) -> None:
        """Call it when a game is opened or left, and when the settings change."""
        self.stop()
        self._session = session
        is_due = session is not None and session.medals is None and _is_solo(session)
        if session is not None and is_due:
            session.await_medals(preferences.MEDALS.get())
        if preferences.MEDALS.get():
            self._timer.start(_GLANCE_MS if is_due else _BACKLOG_AFTER_MS)

    def stop(self) -> None:
        self._timer.stop()
        self._thinker.cancel()

    def _go_on(self) -> None:
        if shared_worker().busy or self._ask_next():
            self._timer.start(_GLANCE_MS)

    def _ask_next(self) -> bool:
        session = self._session
        if session is not None and session.awaits_medals:
            self._ask(session.record, partial(self._award, session))
        elif session is not None and not session.timeline.is_over:
            return False
        elif record := self._backlog.next_game(session.path.name if session else ""):
            self._ask(record, self._settle)
        return self._thinker.busy

    def _ask(self, record: Record, then: Callable[[Medals | None], None]) -> None:
        from kingdom_gui.core.progress.medal_scores import medals_job

        game, advisor = game_list.game(record.game), game_list.advisor_type(record.game)
        playouts = game_list.ENTRIES[record.game].medal_playouts(record)
        self._then = then
        self._thinker.ask(partial(medals_job, game, advisor, record, playouts), then)

    def _award(self, session: AnySession, medals: Medals | None) -> None:
        session.set_medals(medals)
        self.awarded.emit()

    def _settle(self, medals: Medals | None) -> None:
        self._backlog.settle(medals)
        self.awarded.emit()


def _is_solo(session: AnySession) -> bool:
    return solo_seat(session.record, session.state.seats, session.timeline.summary) is not None
