"""What the dialogs that make moves share: their base, and fields for numbers."""

import re
from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QSpinBox

from kingdom_gui.core.errors import MalformedMove, quoted
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules.moves import Move
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import MAX_COUNT
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.ui.page.session import Session
from kingdom_gui.ui.play.move_dialog import MoveDialog

HarbourSession = Session[LeHavreRecord, State, Move]
HarbourDialog = MoveDialog[LeHavreRecord, State, Move]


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
