"""A dialog whose fields add up to moves. It stays open, and says why, while they are refused."""

import re
from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from kingdom_gui.core.errors import MalformedMove, Refusal, quoted
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import judge
from kingdom_gui.games.le_havre.rules.moves import Move
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import MAX_COUNT
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.widgets.dialog import Dialog

HarbourSession = Session[LeHavreRecord, State, Move]


class MoveDialog(Dialog):
    """Fill `body`, then call `finish`."""

    def __init__(self, parent: QWidget, session: HarbourSession, title: str, width: int) -> None:
        super().__init__(parent, title, width)
        self.session = session
        self.state = session.state

    def moves(self) -> Sequence[Move]:
        """What the fields say; may raise a Refusal."""
        raise NotImplementedError

    def finish(self, confirm: str) -> None:
        self._problem = self.add_text("", "danger")
        self.add_button(tr("Cancel"))
        self.add_button(confirm, self._submit, "primary", closes=False)

    def _submit(self) -> None:
        try:
            moves = self.moves()
            problem = judge.refusal(self.state, *moves)
        except Refusal as refusal:
            moves, problem = (), str(refusal)
        if problem is not None:
            self._problem.setText(f"{problem[:1].upper()}{problem[1:]}.")
            return
        self.accept()
        if moves:
            self.session.play(*moves)


def counter(name: str, value: int, least: int = 0, most: int = MAX_COUNT) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=max(most, value), value=value)
    box.setAccessibleName(name)
    return box


class NumbersEdit(QLineEdit):
    """Whole numbers, with spaces or any usual mark between them."""

    def __init__(self, name: str, numbers: Sequence[int] = ()) -> None:
        super().__init__(" ".join(map(str, numbers)))
        self.setAccessibleName(name)
        self.setMaxLength(80)

    def numbers(self) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;./·]+", self.text())
        for word in words:
            if not (word.isdecimal() and int(word) <= MAX_COUNT):
                raise MalformedMove(
                    tr(
                        "{field}: {word} is not a card’s number",
                        field=self.accessibleName(),
                        word=quoted(word),
                    )
                )
        return tuple(map(int, words))
