"""The ruleset and the bonuses, chosen once for every kingdom on the sheet."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.ruleset import (
    DYNASTY,
    KingdominoRules,
)
from kingdom_gui.games.kingdomino.ui.editor.workbench import Workbench
from kingdom_gui.ui.widgets.flow_layout import FlowLayout


class RulesBar(QWidget):
    def __init__(self, bench: Workbench, rulesets: Sequence[KingdominoRules]) -> None:
        super().__init__()
        self._bench = bench
        self._rulesets: list[KingdominoRules] = []
        self._choice = QComboBox()
        self._choice.setAccessibleName(tr("Ruleset"))
        self._choice.setMaximumWidth(230)
        self._choice.setMaxVisibleItems(14)
        self._choice.activated.connect(self._choose)
        for ruleset in rulesets:
            self._offer(ruleset)
        self._switches = {
            **{name: QCheckBox(bonus.name) for name, bonus in BONUSES.items()},
            DYNASTY: QCheckBox(tr("Dynasty")),
        }
        flow = FlowLayout(self)
        flow.addWidget(self._choice)
        # A click leaves the focus on the board, so that typing goes on there.
        for control in (self._choice, *self._switches.values()):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for option, switch in self._switches.items():
            switch.setAccessibleName(switch.text())
            switch.setFixedHeight(self._choice.sizeHint().height())
            switch.clicked.connect(partial(self._switch, option))
            flow.addWidget(switch)

    def refresh(self, *, is_game: bool, is_fixed: bool) -> None:
        """The rules of a game that is under way are fixed."""
        sheet = self._bench.sheet
        if sheet.ruleset not in self._rulesets:
            self._offer(sheet.ruleset)
        self._choice.setCurrentIndex(self._rulesets.index(sheet.ruleset))
        self._choice.setEnabled(not is_fixed)
        always = sheet.ruleset.scoring.bonus_points
        for option, switch in self._switches.items():
            is_on = option in sheet.options or option in always
            is_offered = is_on or (option in sheet.ruleset.options.offered and not is_fixed)
            switch.setVisible(is_offered and (is_game or option != DYNASTY))
            switch.setEnabled(option not in always and not is_fixed)
            switch.setChecked(is_on)

    def _offer(self, ruleset: KingdominoRules) -> None:
        self._rulesets.append(ruleset)
        self._choice.addItem(f"{ruleset.name} · {ruleset.kingdom.frame}")

    def _choose(self, index: int) -> None:
        if not self._bench.change(lambda sheet: sheet.with_ruleset(self._rulesets[index])):
            self._choice.setCurrentIndex(self._rulesets.index(self._bench.sheet.ruleset))

    def _switch(self, option: str) -> None:
        chosen = self._switches[option].isChecked()
        self._bench.change(lambda sheet: sheet.with_option(option, chosen))
