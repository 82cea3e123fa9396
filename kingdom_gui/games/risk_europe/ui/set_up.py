"""Sets up a game against the automatons."""

from PySide6.QtWidgets import QCheckBox

from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules.army import coins_text
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord, solo_seats
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.rules.state import COLOURS
from kingdom_gui.games.risk_europe.rules.words.readings import readings_of
from kingdom_gui.games.risk_europe.ui.heraldry import arms_for
from kingdom_gui.games.risk_europe.ui.runner import DRAWS_AND_ROLLS
from kingdom_gui.ui.look import art
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.set_up_page import SetUpPage
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.segmented import Segmented


class RiskSetUp(SetUpPage):
    def __init__(self, shell: Shell, rules: RiskRules) -> None:
        super().__init__(shell, "start/risk-europe")
        self._rules_chosen = rules
        self._camp = Segmented(tr("Your camp"), [(name, translated(name)) for name in COLOURS])
        for name, own in zip(COLOURS, arms_for(COLOURS), strict=True):
            self._camp.button(name).setIcon(art.pixmap(own.shield, 18, 18, 2))
        self._camp.changed.connect(self.refresh)
        own_coins = rules.automatons.extra_coins
        named = rules.difficulties or {tr("Standard"): own_coins}
        levels = {coins: translated(name) for name, coins in named.items()}
        first = own_coins or next(iter(levels))
        levels.setdefault(first, coins_text(first))
        self._level = Segmented(tr("Difficulty"), levels.items())
        self._level.set_value(first)
        self._level.changed.connect(self.refresh)
        self._house_rule = Label(role="quiet", wrap=True)
        self.add_row(tr("Your camp"), row(self._camp, None))
        self.add_row(tr("Difficulty"), column(row(self._level, None), self._house_rule, spacing=6))
        beside = tr(
            "With your real box, the program gives each automaton’s turn as steps to tick off. "
            "You enter the cards and dice, or leave them to it."
        )
        self._draws = QCheckBox(tr("Draw and roll for me"))
        self._draws.setAccessibleName(self._draws.text())
        self._draws.setChecked(DRAWS_AND_ROLLS.get())
        self._draws.toggled.connect(DRAWS_AND_ROLLS.set)
        note = Label(beside, "quiet", wrap=True)
        self.add_row(tr("Deal"), column(self.deal, note, self._draws, spacing=6))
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
        self._draws.setVisible(self.deal.at_table)
        super().refresh()
