"""The prompt bar's buttons: the dummy's die, and the end of the player's turn."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import dummy, judge
from kingdom_gui.games.le_havre.rules.moves import Done
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.rules.table import DUMMY
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row


class TurnButtons(QWidget):
    rolled = Signal(object)  # a real die's face, or None for the program's roll
    done = Signal()
    wealth_asked = Signal()
    correction_asked = Signal()

    def __init__(self, sides: int) -> None:
        super().__init__()
        self._faces = QWidget()
        faces = [self._face(face) for face in range(1, sides + 1)]
        row(Label(tr("Your die:"), "quiet", px=13), 4, *faces, spacing=2, on=self._faces)
        self._roll = Button(kind="primary", icon="dice")
        self._roll.clicked.connect(lambda: self.rolled.emit(None))
        self._done = Button(icon="check")
        self._done.clicked.connect(self.done)
        self._wealth = Button(tr("Count your wealth"), "primary")
        self._wealth.clicked.connect(self.wealth_asked)
        correct = Button(tr("Mend"), icon="pencil")
        correct.setToolTip(tr("Correct a count (C)"))
        correct.clicked.connect(self.correction_asked)
        row(self._faces, self._roll, self._done, self._wealth, correct, on=self)

    def show_state(self, state: State) -> None:
        is_dummys = state.actor == DUMMY
        rolls = is_dummys or dummy.may_roll_again(state)
        self._faces.setVisible(rolls and not state.awaits_choice)
        self._roll.setVisible(rolls)
        self._roll.setText(tr("Roll") if is_dummys else tr("Roll again"))
        self._roll.set_kind("primary" if is_dummys else "plain")
        self._wealth.setVisible(state.is_over and not state.sheet)
        self._done.setVisible(judge.refusal(state, Done()) is None)
        self._done.setText(tr("End the game") if state.is_final else tr("End my turn"))
        self._done.set_kind("primary" if state.table.is_light else "plain")

    def _face(self, face: int) -> Button:
        button = Button(str(face))
        button.setProperty("bare", True)
        button.setFixedSize(30, 32)
        button.setAccessibleName(tr("My die shows {face}", face=face))
        button.clicked.connect(lambda: self.rolled.emit(face))
        return button
