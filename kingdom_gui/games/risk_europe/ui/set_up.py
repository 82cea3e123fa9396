"""Sets up a game against the automatons."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox

from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord, solo_seats
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.rules.set_up import empty_board
from kingdom_gui.games.risk_europe.rules.state import COLOURS
from kingdom_gui.games.risk_europe.rules.words.readings import readings_of
from kingdom_gui.games.risk_europe.ui.heraldry import arms_for
from kingdom_gui.games.risk_europe.ui.map.still import draw_map
from kingdom_gui.games.risk_europe.ui.runner import DRAWS_AND_ROLLS
from kingdom_gui.ui.look import art
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.set_up_page import SetUpPage
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.segmented import Segmented


class RiskSetUp(SetUpPage):
    def __init__(self, shell: Shell, rules: RiskRules) -> None:
        super().__init__(shell, "start/risk-europe")
        self._rules_chosen = rules
        self._camp = Segmented(tr("Your camp"), [(name, translated(name)) for name in COLOURS])
        for name, own in zip(COLOURS, arms_for(COLOURS), strict=True):
            self._camp.button(name).setIcon(art.pixmap(own.shield, 18, 18, 2))
        self._camp.changed.connect(self.refresh)
        levels = rules.difficulties or {tr("Standard"): rules.automatons.extra_coins}
        self._level = Segmented(
            tr("Difficulty"), [(coins, translated(n)) for n, coins in levels.items()]
        )
        self._level.changed.connect(self.refresh)
        self._house_rule = Label(role="quiet", wrap=True)
        self.add_row(tr("Your camp"), row(self._camp, None))
        self.add_row(tr("Difficulty"), row(self._level, None))
        self.form.addRow("", self._house_rule)
        self.add_row(tr("Deal"), self.deal)
        beside = tr(
            "With your real box, the program gives each automaton’s turn as steps to tick off. "
            "You enter the cards and dice, or leave them to it."
        )
        self.form.addRow("", Label(beside, "quiet", wrap=True))
        self._draws = QCheckBox(tr("Draw and roll for me"))
        self._draws.setAccessibleName(self._draws.text())
        self._draws.setChecked(DRAWS_AND_ROLLS.get())
        self._draws.toggled.connect(DRAWS_AND_ROLLS.set)
        self.form.addRow("", self._draws)
        self.form.setVerticalSpacing(8)
        view = DrawingView(tr("Map of Europe"))
        view.setMinimumHeight(130)
        view.show_drawing(Drawing(QSize(), partial(draw_map, state=empty_board(rules, ()))))
        self.form.addRow(view)
        self._readings = self.add_readings(readings_of(rules), rules)

    def record(self) -> RiskRecord:
        names = sorted(COLOURS, key=lambda name: name == self._camp.value())
        rules = self._readings.applied(self._rules_chosen).with_extra_coins(self._level.value())
        return RiskRecord(game=rules.game, ruleset=rules, seats=solo_seats(names))

    def refresh(self) -> None:
        words = tr_plural(
            "A house rule: each automaton starts with {count} extra coin.",
            "A house rule: each automaton starts with {count} extra coins.",
            self._level.value(),
        )
        if not self._level.value():
            words = tr("The variant as written. Harder levels are a house rule.")
        self._house_rule.setText(words)
        self.form.setRowVisible(self._draws, self.deal.at_table)
        super().refresh()
