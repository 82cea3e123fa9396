"""Setting up a game of Le Havre, with a checklist for laying out the box."""

from PySide6.QtWidgets import QCheckBox, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules.readings import READINGS, spelled_out
from kingdom_gui.games.le_havre.rules.record import SHORT, SIMPLE, LeHavreRecord
from kingdom_gui.games.le_havre.rules.rulebook import checklist
from kingdom_gui.games.le_havre.rules.ruleset import LeHavreRules
from kingdom_gui.games.le_havre.rules.set_up import SetUp
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.set_up_page import SetUpPage
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.segmented import Segmented


class LeHavreSetUp(SetUpPage):
    def __init__(self, shell: Shell, rules: LeHavreRules) -> None:
        super().__init__(shell, "le_havre/ship-wooden")
        self._ruleset = rules
        full = tr("Full, {count} rounds", count=len(rules.full_game.rounds))
        short = tr("Short, {count} rounds", count=len(rules.short_game.rounds))
        self._length = Segmented(tr("Length"), [("", full), (SHORT, short)])
        modes = [("", tr("Full: the whole harbour")), (SIMPLE, tr("Simple: turn and round only"))]
        self._mode = Segmented(tr("Mode"), modes)
        self._steps = column(spacing=7)
        self._listed: list[str] = []
        self.add_row(tr("Length"), self._length)
        self.add_row(tr("Mode"), self._mode)
        self.add_row(tr("Deal"), self.deal)
        self.add_row(tr("Lay out"), self._steps)
        self._readings = self.add_readings(READINGS, spelled_out(rules))
        self.deal.use_real_box()
        self._length.changed.connect(self.refresh)
        self._mode.changed.connect(self.refresh)

    def record(self) -> LeHavreRecord:
        options = tuple(filter(None, (self._length.value(), self._mode.value())))
        rules = self._readings.applied(self._ruleset)
        return LeHavreRecord(game=rules.game, ruleset=rules, options=options)

    def refresh(self) -> None:
        super().refresh()
        steps = checklist(SetUp.of(self.record()), is_dealt=not self.deal.at_table)
        if steps != self._listed:
            self._listed = steps
            clear(self._steps)
            for step in steps:
                self._steps.addWidget(_step(step))


def _step(text: str) -> QWidget:
    """A check box cannot wrap its own text."""
    line, box = QWidget(), QCheckBox()
    box.setAccessibleName(text)
    row(box, (Label(text, wrap=True), 1), spacing=2, on=line)
    return line
