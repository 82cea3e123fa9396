"""The prompt bar's buttons: ticking off, the dummy's die, and the end of the player's turn."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import judge, simple_mode
from kingdom_gui.games.le_havre.rules.moves import Done
from kingdom_gui.games.le_havre.rules.set_up import DUMMY
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row


class TurnButtons(QWidget):
    rolled = Signal(object)  # a real die's face, or None for the program's roll
    went_on = Signal()
    picked = Signal()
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
        self._pick = Button()
        self._pick.clicked.connect(self.picked)
        self._on = Button(kind="primary", icon="check")
        self._on.clicked.connect(self.went_on)
        self._done = Button(icon="check")
        self._done.clicked.connect(self.done)
        self._wealth = Button(tr("Count your wealth"), "primary")
        self._wealth.clicked.connect(self.wealth_asked)
        correct = self._correct = Button(tr("Correct"), icon="pencil")
        correct.setToolTip(tr("Correct a count (C)"))
        correct.clicked.connect(self.correction_asked)
        buttons = self._pick, self._roll, self._done, self._wealth, self._on, correct
        row(self._faces, *buttons, on=self)

    def show_state(self, state: State, first: str) -> None:
        """`first` names what must be done before the game goes on, if anything."""
        is_dummys = state.actor == DUMMY and not first
        picks = simple_mode.can_pick_again(state)
        rolls = is_dummys or (simple_mode.may_roll_again(state) and not picks)
        self._on.setVisible(bool(first))
        self._on.setText(first)
        self._faces.setVisible(rolls and not state.awaits_choice)
        self._roll.setVisible(rolls)
        self._roll.setText(tr("Roll") if is_dummys else tr("Roll again"))
        self._roll.set_kind("primary" if is_dummys else "plain")
        self._correct.setVisible(is_dummys or not rolls)  # a small window has no room for it too
        self._pick.setVisible(picks)
        is_ours = state.set_up.rules.dummy.chooser == "program"
        self._pick.setText(tr("Pick again") if is_ours else tr("Pick for me"))
        self._wealth.setVisible(state.is_over and not state.sheet and not first)
        self._done.setVisible(not first and judge.refusal(state, Done()) is None)
        self._done.setText(tr("End the game") if state.is_final else tr("End my turn"))
        self._done.set_kind("primary" if state.set_up.is_simple else "plain")

    def _face(self, face: int) -> Button:
        button = Button(str(face))
        button.setProperty("bare", True)
        button.setFixedSize(30, 32)
        button.setAccessibleName(tr("My die shows {face}", face=face))
        button.clicked.connect(lambda: self.rolled.emit(face))
        return button
