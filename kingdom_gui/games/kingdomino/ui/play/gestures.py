"""Takes what the player does on the mat and in the draft, and makes the moves that it means."""

from PySide6.QtCore import QObject, QPoint, Signal

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.moves import Discard, Pick, Place
from kingdom_gui.games.kingdomino.ui.draft.picker import Picker
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.games.kingdomino.ui.turn.board import Board
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from kingdom_gui.games.kingdomino.ui.turn.turn import Turn
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar


class Gestures(QObject):
    """Its signals are for the changes that the session does not see."""

    #: The turn has gone a step on, or back.
    stepped = Signal()
    #: The domino just laid was lifted or put back, or another kingdom is to be on the mat.
    shifted = Signal()

    def __init__(
        self, session: KingdominoSession, mat: Board, picker: Picker, prompt: PromptBar
    ) -> None:
        super().__init__(mat)
        self.turn = Turn(session)
        #: The rival whose kingdom the player has put on the mat.
        self.watched: int | None = None
        self._session, self._mat, self._picker, self._prompt = session, mat, picker, prompt
        mat.placed.connect(self._place)
        mat.moving.connect(self._move_again)
        mat.went_on.connect(self.go_on)
        picker.picked.connect(self.pick)

    def go_on(self) -> None:
        task = self.turn.scene().task
        if task is Task.DISCARD:
            self._session.play(Discard(self._session.state.in_hand.number))
        elif task is Task.TAX:
            self.turn.end_tax_step()
        elif task is Task.KINGDOM_DONE:
            self.turn.leave_finished_kingdom()
            self.stepped.emit()

    def pick(self, move: Pick) -> None:
        scene = self.turn.scene()
        if scene.task is Task.PLACE and scene.just_laid:
            self._prompt.refuse(tr("Lay the domino again first, or press Esc to leave it."))
        elif scene.question is not None:
            self.turn.end_tax_step()
            self._session.play(move)

    def grab(self, pointer: QPoint) -> None:
        """The acting king's slot: his domino while it is to be laid, and then the king."""
        scene = self.turn.scene()
        if self.watched is not None:
            self.watch(scene.seat)
        if scene.task is Task.PLACE:
            self._mat.hand.lift(pointer)
        elif scene.task is Task.PICK:
            self._picker.lift_king(pointer)

    def put_back(self) -> None:
        """A domino that was lifted again and not laid returns to where it lay."""
        if self.turn.is_moving:
            refusal = self._prompt.text() if self._prompt.is_refusing else ""
            self._move_again(False)
            if refusal:
                self._prompt.refuse(refusal)

    def take_back(self) -> None:
        self.turn.take_back()
        self.stepped.emit()

    def watch(self, seat: int) -> None:
        self.watched = None if seat == self.turn.scene().seat else seat
        self.shifted.emit()

    def _place(self, move: Place) -> None:
        if self.turn.lay(move):
            sound.play(sound.Sound.DROP)
            self.stepped.emit()

    def _move_again(self, is_moving: bool) -> None:
        self.turn.is_moving = is_moving
        self.shifted.emit()
