"""The wealth sheet at the game's end."""

from collections.abc import Sequence
from dataclasses import asdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import wealth
from kingdom_gui.games.le_havre.rules.moves import Move, Wealth
from kingdom_gui.games.le_havre.ui.move_dialog import HarbourDialog, HarbourSession, counter
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.picture import Picture


class WealthDialog(HarbourDialog):
    """What the program has counted is filled in, and can be overwritten."""

    def __init__(self, parent: QWidget, session: HarbourSession) -> None:
        super().__init__(parent, session, tr("Your wealth"), 440)
        penalty = self.state.set_up.rules.loans.penalty
        lines = {
            "buildings": ("house-craftsman", tr("Buildings")),
            "ships": ("ship-wooden", tr("Ships")),
            "bonuses": ("house-public", tr("Bonuses")),
            "cash": ("franc", tr("Cash")),
            "loans": ("house-economic", tr("Unpaid loans, at {cost} each", cost=penalty)),
        }
        sheet, grid = asdict(wealth.sheet(self.state)), QGridLayout()
        self._boxes = {line: counter(name, sheet[line]) for line, (_, name) in lines.items()}
        for index, (line, (picture, name)) in enumerate(lines.items()):
            grid.addWidget(Picture(f"le_havre/{picture}", size=(54, 34)), index, 0)
            grid.addWidget(Label(name, px=15), index, 1)
            grid.addWidget(self._boxes[line], index, 2)
            self._boxes[line].valueChanged.connect(self._add_up)
        self._total = Label(role="title")
        grid.addWidget(Label(tr("Wealth"), "heading"), len(lines), 1)
        grid.addWidget(self._total, len(lines), 2, Qt.AlignmentFlag.AlignRight)
        grid.setColumnStretch(1, 1)
        self.body.addLayout(grid)
        self.finish(tr("Save the result"))
        self._add_up()
        first = self._boxes["buildings" if self.state.set_up.is_simple else "cash"]
        first.setFocus()
        first.selectAll()

    def moves(self) -> Sequence[Move]:
        counted = asdict(wealth.counted_sheet(self.state))
        given = ((n, v) for n, v in self._values().items() if n == "cash" or v != counted[n])
        return [Wealth(tuple(given))]

    def _values(self) -> dict[str, int]:
        return {line: box.value() for line, box in self._boxes.items()}

    def _add_up(self) -> None:
        self._total.setText(
            str(wealth.Sheet(**self._values()).total(self.state.set_up.rules.loans))
        )
