"""Set-up's switches for the rules that a variant leaves open."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from kingdom_gui.core.play.readings import B, Reading
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column


class ReadingSwitches(QWidget):
    changed = Signal()

    def __init__(self, readings: Sequence[Reading], rules: Ruleset) -> None:
        super().__init__()
        self._groups = [(reading, QButtonGroup(self)) for reading in readings]
        blocks = [self._block(reading, group) for reading, group in self._groups]
        column(*blocks, spacing=12, on=self).setContentsMargins(0, 7, 0, 0)
        self.show_values(rules)

    def show_values(self, rules: Ruleset) -> None:
        for reading, group in self._groups:
            group.button(list(reading.answers).index(reading.value_in(rules))).setChecked(True)

    def applied(self, rules: B) -> B:
        """The ruleset, read as the switches stand."""
        for reading, group in self._groups:
            rules = reading.answered(rules, list(reading.answers)[group.checkedId()])
        return rules

    def _block(self, reading: Reading, group: QButtonGroup) -> QWidget:
        block, question = QWidget(), translated(reading.question)
        lines = column(Label(question, wrap=True), spacing=2, on=block)
        for index, (value, answer) in enumerate(reading.answers.items()):
            text = translated(answer)
            if value == reading.written:
                text = tr("{answer} (the variant’s own text)", answer=text)
            button = QRadioButton(text)
            button.setAccessibleName(text)
            button.setAccessibleDescription(question)
            group.addButton(button, index)
            lines.addWidget(button)
        if reading.written is None:
            lines.addWidget(Label(tr("The variant does not say."), "quiet", wrap=True, px=13))
        group.idClicked.connect(self.changed)
        return block
