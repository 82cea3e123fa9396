"""Makes the moves of the computer's seats, each after a pause long enough to follow."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.thinking.advice import Advice, AdvisorType, Budget
from kingdom_gui.core.thinking.jobs import STAND_IN, Answer, advise
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.page.thinker import Thinker


def advisor_type() -> AdvisorType:
    """A game opens without it."""
    from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor

    return KingdominoAdvisor


class ComputerSeats(QObject):
    #: Something that the player should know of how they play; each is told once.
    told = Signal(str)

    def __init__(self, parent: QObject, session: KingdominoSession) -> None:
        super().__init__(parent)
        self._session = session
        self._thinker = Thinker(self._do_without_worker)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move_if_due)
        self._asked: KingdominoTimeline | None = None
        self._chosen: Move | None = None
        self._told: set[str] = set()

    @property
    def busy(self) -> bool:
        """Whether a move is on its way."""
        return self._asked is not None

    def move(self, pause_ms: int) -> None:
        """Has the seat to move make its move, unless `stop` comes first."""
        timeline = self._session.timeline
        if timeline is self._asked and self._thinker.busy:
            return
        self.stop()
        self._asked, record, state = timeline, timeline.record, timeline.state
        player, seed = state.seats[state.seat].player, record.deal_number or 0
        self._thinker.ask(partial(advise, advisor_type(), state, player, seed), self._take)
        self._pause.start(pause_ms)

    def stop(self) -> None:
        self._thinker.cancel()
        self._pause.stop()
        self._asked = self._chosen = None

    def _take(self, answer: Answer[Move]) -> None:
        if answer.is_stand_in:
            self._tell(
                tr(
                    "The stronger players have to get ready the first time. "
                    "A simpler one moves for them until then."
                )
            )
        self._tell(answer.advice.caveat)
        self._chosen = answer.advice.best
        self._move_if_due()

    def _move_if_due(self) -> None:
        session, move = self._session, self._chosen
        if move is None or self._pause.isActive():
            return
        is_current = session.timeline is self._asked
        self.stop()
        if is_current and not session.play(move):
            session.play(self._simple_move())

    def _do_without_worker(self, cause: str) -> None:
        self._tell(tr("A simpler player moves for the computer: {cause}.", cause=cause))
        self._chosen = self._simple_move()
        self._move_if_due()

    def _simple_move(self) -> Move:
        """Quick enough for the window's own process, and it loads nothing heavy."""
        advice: Advice[Move] = advisor_type()().advise(self._session.state, STAND_IN, Budget())
        return advice.best

    def _tell(self, text: str) -> None:
        if text and text not in self._told:
            self._told.add(text)
            self.told.emit(text)
