"""A dialog whose fields add up to moves. It stays open, and says why, while they are refused."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.game import M, R, S
from kingdom_gui.core.wording import capitalised, tr
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.widgets.dialog import Dialog


class MoveDialog(Dialog, Generic[R, S, M]):
    """Fill `body`, then call `finish`."""

    def __init__(self, parent: QWidget, session: Session[R, S, M], title: str, width: int) -> None:
        super().__init__(parent, title, width)
        self._session = session
        self.state = session.state

    def moves(self) -> Sequence[M]:
        """What the fields say; may raise a Refusal."""
        raise NotImplementedError

    def sentence(self, refusal: Refusal) -> str:
        return f"{capitalised(str(refusal))}."

    def finish(self, confirm: str) -> None:
        self.problem = self.add_text("", "danger")
        self.add_button(tr("Cancel"))
        self.add_button(confirm, self._submit, "primary", closes=False)

    def _submit(self) -> None:
        try:
            moves, timeline = self.moves(), self._session.timeline
            for move in moves:
                timeline = timeline.then(move)
        except Refusal as refusal:
            self.problem.setText(self.sentence(refusal))
            return
        self.accept()
        if moves:
            self._session.play(*moves)
