"""Plays the automatic moves: one beat when asked, or one after another up to a person's turn."""

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.games.risk_europe.rules.moves import Move
from kingdom_gui.games.risk_europe.rules.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.pacing import is_watched, next_beat
from kingdom_gui.ui.look import motion
from kingdom_gui.ui.page.session import Session

RiskSession = Session[RiskRecord, State, Move]

ALWAYS_RUN = Setting("risk_europe_always_run", False)
_BEAT_MS = 750


class Runner(QObject):
    #: It began or stopped running.
    changed = Signal()

    def __init__(self, session: RiskSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def step(self) -> None:
        if moves := next_beat(self._session.timeline):
            self._session.play(*moves)

    def run(self) -> None:
        if self._can_run() and not self.is_running:
            self._timer.start(_BEAT_MS if motion.is_enabled() else 0)
            self.changed.emit()

    def pause(self) -> None:
        if self.is_running:
            self._timer.stop()
            self.changed.emit()

    def set_always(self, always: bool) -> None:
        ALWAYS_RUN.set(always)
        if always:
            self.run()

    def _can_run(self) -> bool:
        timeline = self._session.timeline
        return not is_watched(timeline.state) and timeline.reply() is not None

    def _go_on(self) -> None:
        if self._can_run():
            self.step()
        if not self._can_run():
            self.pause()
