"""Asks for a hint, and keeps it while its position is on show."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.coach.computer_seats import advisor_type
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.ui.page.thinker import HintAsker


class Hints(QObject):
    """A hint on a placement is followed by one on the pick that would come after it."""

    #: `shown` has come, or is being thought about.
    changed = Signal()
    #: `on_picking` has come.
    looked_ahead = Signal()
    #: A sentence that says why there is no hint.
    failed = Signal(str)

    def __init__(self, parent: QObject, session: KingdominoSession) -> None:
        super().__init__(parent)
        self._session = session
        self._thinker = HintAsker(session, self.failed.emit)
        self._known: list[Hint] = []
        self._question: State | None = None
        self._awaited: State | None = None

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    @property
    def shown(self) -> Hint | None:
        return next((hint for hint in self._known if hint.state == self._question), None)

    @property
    def on_picking(self) -> Hint | None:
        return next((hint for hint in self._known if hint.position is not None), None)

    def follow(self, question: State | None) -> None:
        """`question` is the position in which the player is now choosing, if any."""
        self._question = question
        if self.shown is None:
            self._known = []
            if self._awaited != question:
                self.stop()

    def ask(self) -> None:
        if self._question is not None and (self.shown is None or self.shown.is_simple):
            self._known = []
            self._think(self._question)
        self.changed.emit()

    def resume(self) -> None:
        self._thinker.resume()

    def stop(self) -> None:
        self._thinker.cancel()
        self._awaited = None

    def _think(self, state: State) -> None:
        self._awaited = state
        self._thinker.ask_hint(advisor_type(), state, partial(self._take, state))

    def _take(self, state: State, answer: Answer[Move]) -> None:
        hint = Hint(state, answer.advice, answer.is_stand_in)
        self._known.append(hint)
        self._awaited = None
        if state.phase is Phase.PLACE and state.new_line and state is self._session.state:
            self._think(judge.apply(state, hint.advice.best))
        (self.changed if hint is self.shown else self.looked_ahead).emit()
