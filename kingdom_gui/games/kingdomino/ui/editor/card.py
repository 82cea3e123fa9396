"""One kingdom of a sheet, under its name and its total."""

from PySide6.QtWidgets import QLineEdit, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.board import Board
from kingdom_gui.games.kingdomino.ui.editor.scorekeeper import Scorekeeper
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture

HEADER = 36
_LONGEST_NAME = 80


class Card(QWidget):
    def __init__(self, keeper: Scorekeeper, board: Board) -> None:
        super().__init__()
        self.board, self._keeper, self._bench = board, keeper, keeper.bench
        number = board.index + 1
        self._name = QLineEdit(maxLength=_LONGEST_NAME)
        self._name.setAccessibleName(tr("Name of player {number}", number=number))
        self._name.setPlaceholderText(tr("Player {number}", number=number))
        self._name.setMinimumWidth(40)
        self._name.textEdited.connect(self._rename)
        self._name.returnPressed.connect(board.setFocus)
        self._crown = Picture("kingdomino/crown", size=(26, 26))
        self._crown.setAccessibleName(tr("Winner"))
        self._total = Label(role="heading", px=24)
        self._total.setAccessibleName(tr("Score of player {number}", number=number))
        self._in_all = Label(role="quiet", px=13)
        self._remove = Button(kind="quiet", icon="cross")
        self._remove.setAccessibleName(tr("Remove kingdom {number}", number=number))
        self._remove.setToolTip(self._remove.accessibleName())
        self._remove.setFixedWidth(28)
        self._remove.clicked.connect(self._take_out)
        self._header = QWidget()
        self._header.setFixedHeight(HEADER)
        parts = (self._name, 1), self._crown, self._total, self._in_all, self._remove
        row(*parts, spacing=6, on=self._header).setContentsMargins(4, 0, 0, 0)
        column(self._header, (board, 1), spacing=0, on=self)

    def refresh(self, tally: Tally, *, is_decided: bool, may_go: bool) -> None:
        is_fixed = self._keeper.session is not None
        index, entries = self.board.index, self._bench.sheet.entries
        seat = tally.seats[index]
        self._header.setVisible(self._keeper.is_game)
        if self._name.text() != entries[index].name:
            self._name.setText(entries[index].name)
            self._name.setCursorPosition(0)
        self._name.setReadOnly(is_fixed)
        self._total.setText(str(tally.score(index).total))
        self._in_all.setText(tr("{points} in all", points=tally.total(seat)))
        self._in_all.setVisible(len(tally.scores[seat]) > 1)
        self._crown.setVisible(is_decided and seat in tally.winners)
        self._remove.setVisible(may_go and not is_fixed)

    def _rename(self, name: str) -> None:
        self._bench.activate(self.board.index)
        self._bench.edit(self._bench.entry.named(name), gesture=self._name)

    def _take_out(self) -> None:
        self._bench.change(lambda sheet: sheet.without_entry(self.board.index))
