"""The base of the pages that set a new game up: choices on the left, the rules beside them."""

from abc import abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.readings import Reading
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.play.readings import ReadingSwitches
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.forms.deal_chooser import DealChooser
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.rules_text import RulesText
from kingdom_gui.ui.widgets.scrolled import scrolled


class SetUpPage(Page):
    """A game adds its rows, `self.deal` among them, answers `record`, and calls `refresh`
    whenever a choice changes."""

    escape_goes_back = True

    def __init__(self, shell: Shell, picture: str, *, real_box: bool = True) -> None:
        super().__init__(shell)
        self.deal = DealChooser(real_box=real_box)
        self.deal.changed.connect(self.refresh)
        self.picture = Picture(picture, size=(108, 72))
        self._name = ElidedLabel(role="title")
        self._summary = Label(role="quiet", wrap=True, px=15)
        self._problem = Label(role="danger", wrap=True)
        self._rules_text = RulesText()
        choices = QWidget()
        choices.setAccessibleName(tr("Set-up"))
        self.form = QFormLayout(choices)
        self.form.setContentsMargins(0, 0, 8, 0)
        self.form.setHorizontalSpacing(18)
        self.form.setVerticalSpacing(14)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        self._start = Button(tr("Start the game"), "primary", icon="play")
        self._start.clicked.connect(self.start)
        left, right = Panel(padding=22), Panel(padding=22)
        heading = row(self.picture, (column(self._name, self._summary, spacing=0), 1), spacing=16)
        foot = row((self._problem, 1), self._start, spacing=16)
        column(heading, (scrolled(choices), 1), foot, spacing=18, on=left)
        column(Label(tr("How it plays"), "heading"), scrolled(self._rules_text), on=right)
        sheet = QWidget()
        sheet.setMaximumSize(1320, 820)
        row((left, 3), (right, 2), spacing=GAP, on=sheet)
        row(sheet, on=self).setContentsMargins(*MARGINS)

    @abstractmethod
    def record(self) -> Record:
        """The set-up as chosen; its deal is added by the game's `redeal`."""

    def deal_number(self) -> int | None:
        return self.deal.deal_number()

    def add_row(self, label: str, field: QWidget | QLayout) -> None:
        caption = Label(label, "strong")
        caption.setFixedHeight(34)
        self.form.addRow(caption, field)

    def add_readings(self, readings: Sequence[Reading], rules: Ruleset) -> ReadingSwitches:
        """A row of switches, set as the ruleset has them; `record` passes it through `applied`."""
        switches = ReadingSwitches(readings, rules)
        switches.changed.connect(self.refresh)
        self.add_row(tr("Readings"), switches)
        return switches

    def title(self) -> str:
        return tr("New game")

    def refresh(self) -> None:
        """Shows the rules that the choices add up to, or why they cannot be played."""
        try:
            record = self._dealt()
            self._name.setText(translated(record.ruleset.name))
            self._summary.setText(translated(record.ruleset.summary))
            game = self.shell.game(record.game)
            game.start(record)
            # A random deal is drawn again at the start, so what it turns up must not be told.
            self._rules_text.show_rules(game, game.redeal(record, None))
        except Refusal as refusal:
            self._problem.setText(str(refusal))
        else:
            self._problem.clear()
        self._start.setEnabled(not self._problem.text())

    def start(self) -> None:
        self.shell.start_game(self._dealt())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._start.click()
        else:
            super().keyPressEvent(event)

    def _dealt(self) -> Record:
        record = self.record()
        dealt: Record = self.shell.game(record.game).redeal(record, self.deal_number())
        return dealt
