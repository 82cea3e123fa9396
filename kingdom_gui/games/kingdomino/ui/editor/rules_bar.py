"""The variant, the bonuses and the expansions, chosen once for every kingdom on the sheet."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.expansions.names import EXPANSIONS, expansion_name
from kingdom_gui.games.kingdomino.rules.variant.ruleset import (
    DYNASTY,
    SNAKE_OPENING,
    KingdominoRules,
)
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.ui.editor.quests import QuestDialog
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.flow_layout import FlowLayout
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import plain_tooltip


class RulesBar(QWidget):
    def __init__(self, edits: SheetEdits) -> None:
        super().__init__()
        self._edits = edits
        self._rulesets: list[KingdominoRules] = []
        self._choice = Menu(tr("Variant"))
        self._choice.setMaxVisibleItems(14)
        self._choice.activated.connect(self._choose)
        # A click leaves the focus on the board, so that typing goes on there.
        self._choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for ruleset in edits.rulesets:
            self._offer(ruleset)
        self._flow = FlowLayout(self, spacing=5)
        self._flow.addWidget(self._choice)
        self._switches: dict[str, QCheckBox] = {}
        for option in EXPANSIONS:
            self._add_switch(option, expansion_name(option))
        self._quests = Button()
        self._quests.clicked.connect(self.ask_for_quests)
        self._flow.addWidget(self._quests)
        for name, bonus in BONUSES.items():
            self._add_switch(name, bonus.name)
        self._add_switch(DYNASTY, tr("Dynasty"))

    def ask_for_quests(self) -> None:
        QuestDialog(self, self._edits).open()

    def refresh(self) -> None:
        """Once other moves hang on the rules, only the bonuses and the quests can change."""
        sheet, is_fixed = self._edits.sheet, self._edits.game.is_fixed
        self._show_variant(sheet.ruleset)
        self._choice.setEnabled(not is_fixed)
        always, offered = sheet.ruleset.scoring.bonus_points, sheet.ruleset.options.offered
        for name in (*always, *offered, *sheet.options):
            if name not in (*self._switches, SNAKE_OPENING):
                self._add_switch(name, BONUSES[name].name)
        for option, switch in self._switches.items():
            is_on = option in sheet.options or option in always
            is_free = not is_fixed or option not in (DYNASTY, *EXPANSIONS)
            switch.setVisible(is_on or (is_free and self._is_offered(option)))
            switch.setEnabled(is_free and option not in always)
            switch.setChecked(is_on)
        is_chosen = len(sheet.quests) == sheet.quests_wanted
        self._quests.setVisible(sheet.quests_wanted > 0)
        self._quests.setText(tr("Quests") if is_chosen else tr("Choose the quests"))
        self._quests.set_kind("primary" if sheet.lacks_quests else "plain")
        self._quests.setToolTip(plain_tooltip(listed(BONUSES[name].name for name in sheet.quests)))

    def _is_offered(self, option: str) -> bool:
        sheet = self._edits.sheet
        if option == DYNASTY and not self._edits.is_game:
            return False
        return option in (*sheet.ruleset.options.offered, *EXPANSIONS) and sheet.can_take(option)

    def _add_switch(self, option: str, name: str) -> None:
        switch = self._switches[option] = QCheckBox(name)
        switch.setAccessibleName(name)
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.setFixedHeight(self._choice.sizeHint().height())
        switch.clicked.connect(partial(self._switch, option))
        self._flow.addWidget(switch)

    def _show_variant(self, ruleset: KingdominoRules) -> None:
        """No wider than its name needs, which leaves the row to the options."""
        if ruleset not in self._rulesets:
            self._offer(ruleset)
        choice = self._choice
        choice.setCurrentIndex(self._rulesets.index(ruleset))
        choice.setFixedWidth(
            min(230, choice.fontMetrics().horizontalAdvance(choice.currentText()) + 48)
        )
        choice.view().setMinimumWidth(choice.sizeHint().width())

    def _offer(self, ruleset: KingdominoRules) -> None:
        self._rulesets.append(ruleset)
        self._choice.addItem(f"{translated(ruleset.name)} · {ruleset.kingdom.frame}")

    def _choose(self, index: int) -> None:
        if not self._edits.change(lambda sheet: sheet.with_ruleset(self._rulesets[index])):
            self.refresh()

    def _switch(self, option: str) -> None:
        chosen = self._switches[option].isChecked()

        def switched(sheet: Sheet) -> Sheet:
            """An expansion takes off the bonuses that it makes quests of."""
            after = sheet.with_option(option, chosen)
            ousted = [name for name in sheet.options if sheet.can_take(name) > after.can_take(name)]
            return replace(after, options=tuple(o for o in after.options if o not in ousted))

        if not self._edits.change(switched):
            self.refresh()
