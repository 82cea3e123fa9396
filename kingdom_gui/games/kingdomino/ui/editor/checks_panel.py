"""Beside the score: the kingdom's problems, its doubtful squares, and whether it can be built."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from kingdom_gui.core.play.cells import in_reading_order
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.sheet.entry import Content, Entry
from kingdom_gui.games.kingdomino.sheet.problems import buildable_warning, content_name
from kingdom_gui.games.kingdomino.ui.editor.inspector import Findings
from kingdom_gui.games.kingdomino.ui.editor.marks import cell_name, content_button
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label, Role
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.scrolled import scrolled

_CHIP = 30
_LEAST = 78
_SQUEEZED = 64  # in a low window, under a score with many bonuses
_MOST_READINGS = 3


class ChecksPanel(Panel):
    #: A doubtful square's cell, and what the user says that it is.
    settled = Signal(object, object)

    def __init__(self) -> None:
        super().__init__(padding=12)
        self.setAccessibleName(tr("Checks"))
        self._shown: object = None
        self._lines = column(spacing=8)
        self.order_switch = Button(tr("Show an order"), icon="eye")
        self.order_switch.setToolTip(tr("Show an order to lay them"))
        self.order_switch.setCheckable(True)
        self._content = QWidget()
        self._content.setAccessibleName(tr("Problems"))
        column(self._lines, self.order_switch, None, on=self._content)
        column(scrolled(self._content), on=self)

    def fit(self, width: int, tallest: int) -> None:
        """As tall as its lines need, within limits, so that the score has the rest."""
        margins = self.contentsMargins()
        needed = self._content.heightForWidth(width - margins.left() - margins.right())
        self.setMaximumHeight(min(max(needed, _LEAST) + margins.top() + margins.bottom(), tallest))
        self.setMinimumHeight(min(_SQUEEZED, tallest))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.maximumHeight())

    def show_findings(self, findings: Findings, entry: Entry) -> None:
        self.order_switch.setVisible(bool(findings.order))
        is_open = findings.steps is not None
        is_built = bool(findings.order) and not findings.problems
        shown = (findings.problems, is_built, is_open, findings.gave_up, entry.doubts and entry)
        if shown == self._shown:
            return
        self._shown = shown
        clear(self._lines)
        for cell in in_reading_order(entry.doubts):
            self._lines.addLayout(self._doubt(entry, cell, findings.rules.tiles))
        for problem in findings.problems:
            self._say("warning", problem.text, "danger")
        if is_built and findings.drafted is not None:
            self._say("check", tr("It can be built from the drafted dominoes."), "accent")
        elif is_built:
            self._say("check", tr("It can be built from real dominoes."), "accent")
        elif findings.gave_up:
            self._say("info", buildable_warning(None))
        elif not findings.problems:
            self._say("info", tr("Checking…") if is_open else tr("No problems so far."))
        # Qt would show them only later, and `fit` does not count what is hidden.
        for line in self._content.findChildren(QWidget):
            if not line.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                line.show()

    def _say(self, icon: str, text: str, role: Role = "quiet") -> None:
        sign = Picture(f"icons/{icon}", size=(18, 18))
        line = row(sign, (Label(text, role, wrap=True), 1))
        line.setAlignment(sign, Qt.AlignmentFlag.AlignTop)
        self._lines.addLayout(line)

    def _doubt(self, entry: Entry, cell: Cell, tiles: Tiles) -> QLayout:
        readings = (entry.content_at(cell), *entry.doubts[cell][: _MOST_READINGS - 1])
        where = tr("Row {row}, column {column}?", row=cell[1] + 1, column=cell[0] + 1)
        question = Label(where.replace(", ", ",\n"), px=13)
        return row(
            (question, 1), *(self._reading(cell, each, tiles) for each in readings), spacing=2
        )

    def _reading(self, cell: Cell, content: Content, tiles: Tiles) -> Button:
        name = tr("Make {square} {content}", square=cell_name(cell), content=content_name(content))
        button = content_button(content, tiles, name, _CHIP, rim=10)
        button.clicked.connect(partial(self._settle, cell, content))
        return button

    def _settle(self, cell: Cell, content: Content) -> None:
        self.settled.emit(cell, content)
