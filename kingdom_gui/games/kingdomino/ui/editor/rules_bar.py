"""The variant and the bonuses, chosen once for every kingdom on the sheet."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.ruleset import (
    DYNASTY,
    KingdominoRules,
)
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.widgets.flow_layout import FlowLayout


class RulesBar(QWidget):
    def __init__(self, edits: SheetEdits) -> None:
        super().__init__()
        self._edits = edits
        self._rulesets: list[KingdominoRules] = []
        self._choice = QComboBox()
        self._choice.setAccessibleName(tr("Variant"))
        self._choice.setMaximumWidth(230)
        self._choice.setMaxVisibleItems(14)
        self._choice.activated.connect(self._choose)
        for ruleset in edits.rulesets:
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

    def refresh(self) -> None:
        """Once other moves hang on the rules, only the bonuses can change."""
        sheet, is_fixed = self._edits.sheet, self._edits.game.is_fixed
        if sheet.ruleset not in self._rulesets:
            self._offer(sheet.ruleset)
        self._choice.setCurrentIndex(self._rulesets.index(sheet.ruleset))
        self._choice.setEnabled(not is_fixed)
        always = sheet.ruleset.scoring.bonus_points
        for option, switch in self._switches.items():
            is_on = option in sheet.options or option in always
            is_free = option != DYNASTY or (self._edits.is_game and not is_fixed)
            switch.setVisible(is_on or (is_free and option in sheet.ruleset.options.offered))
            switch.setEnabled(is_free and option not in always)
            switch.setChecked(is_on)

    def _offer(self, ruleset: KingdominoRules) -> None:
        self._rulesets.append(ruleset)
        self._choice.addItem(f"{translated(ruleset.name)} · {ruleset.kingdom.frame}")

    def _choose(self, index: int) -> None:
        if not self._edits.change(lambda sheet: sheet.with_ruleset(self._rulesets[index])):
            self._choice.setCurrentIndex(self._rulesets.index(self._edits.sheet.ruleset))

    def _switch(self, option: str) -> None:
        chosen = self._switches[option].isChecked()
        self._edits.change(lambda sheet: sheet.with_option(option, chosen))
