"""The dialogs that correct a territory, the map or a purse. Each correction is a move."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from kingdom_gui.core.errors import IllegalMove, Refusal
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import my_box
from kingdom_gui.games.risk_europe.rules.board import Board
from kingdom_gui.games.risk_europe.rules.catalogue import CATALOGUE
from kingdom_gui.games.risk_europe.rules.corrections import MAX_COINS
from kingdom_gui.games.risk_europe.rules.moves import Correction, Move, SetPurse
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.forms import BonusForm, MapForm, PiecesForm, number_field
from kingdom_gui.games.risk_europe.ui.runner import RiskSession
from kingdom_gui.ui.play.move_dialog import MoveDialog
from kingdom_gui.ui.widgets.forms.fields import Menu, labelled
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row


class _CorrectionDialog(MoveDialog[RiskRecord, State, Move]):
    def sentence(self, refusal: Refusal) -> str:
        return tr("That cannot be: {cause}", cause=refusal)

    def finish(self, confirm: str) -> None:
        super().finish(confirm)
        self.problem.setMinimumHeight(36)


class PurseDialog(_CorrectionDialog):
    def __init__(self, parent: QWidget, session: RiskSession, camp: int) -> None:
        title = tr("{camp}’s purse", camp=session.state.name(camp))
        super().__init__(parent, session, title, 380)
        purse = self.state.camps[camp]
        self._was = SetPurse(camp, purse.coins, purse.crown_cards)
        self._coins = number_field(tr("Coins"), purse.coins, MAX_COINS)
        self._cards = number_field(tr("Crown cards"), purse.crown_cards)
        self.body.addLayout(labelled(self._coins, self._cards))
        self.finish(tr("Correct"))
        self._coins.setFocus()
        self._coins.selectAll()

    def moves(self) -> Sequence[Correction]:
        move = SetPurse(self._was.camp, self._coins.value(), self._cards.value())
        return [move] if move != self._was else []


class TerritoryDialog(_CorrectionDialog):
    def __init__(self, parent: QWidget, session: RiskSession, territory: str) -> None:
        super().__init__(parent, session, tr("Correct a territory"), 720)
        self._name = Menu(tr("Territory"))
        self._name.setEditable(True)
        self._name.setInsertPolicy(Menu.InsertPolicy.NoInsert)
        self._name.addItems(sorted(map(translated, self.state.board)))
        self._name.setCurrentIndex(self._name.findText(translated(territory)))
        self._name.currentTextChanged.connect(self._follow_name)
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName(tr("What to correct"))
        self._forms: list[PiecesForm | MapForm | BonusForm] = []
        self._territory = ""
        self.body.addLayout(row(Label(tr("Territory"), "strong"), (self._name, 1), spacing=14))
        self.body.addWidget(self._tabs, 1)
        self.finish(tr("Correct"))
        self._follow_name()
        self._name.setFocus()

    def moves(self) -> Sequence[Correction]:
        self.state.board.find(self._name.currentText())
        # The pieces come last, since correcting a battle's territory may end the game.
        return [move for form in reversed(self._forms) for move in form.corrections()]

    def _follow_name(self) -> None:
        try:
            territory = self.state.board.find(self._name.currentText())
        except IllegalMove:
            return  # it may be half typed
        self.problem.clear()
        if territory != self._territory:
            self._territory = territory
            self._fill(territory)

    def _fill(self, territory: str) -> None:
        tab = max(0, self._tabs.currentIndex())
        self._tabs.clear()
        for form in self._forms:
            form.deleteLater()
        self._forms = [PiecesForm(self.state, territory), MapForm(self.state, territory)]
        self._forms += (
            [BonusForm(self.state, territory)] if self.state.board[territory].city else []
        )
        for form in self._forms:
            self._tabs.addTab(form, form.accessibleName())
        self._tabs.setCurrentIndex(tab)


def keep_for_later(before: Board, after: Board) -> str | None:
    """Writes a correction of the map to the user's ruleset, or says why not."""
    try:
        my_box.keep(CATALOGUE, before, after)
    except (Refusal, OSError) as fault:
        cause = reason(fault) if isinstance(fault, OSError) else str(fault)
        return tr(
            "The correction holds in this game, but was not kept for later: {cause}", cause=cause
        )
    return None
