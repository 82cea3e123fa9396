"""The middle of the editor: who wins, and the kingdoms side by side or one at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.kingdomino.sheet.tally import Tally
from kingdom_gui.ui.kingdomino.editor import words
from kingdom_gui.ui.kingdomino.editor.board import Board
from kingdom_gui.ui.kingdomino.editor.card import Card
from kingdom_gui.ui.kingdomino.editor.scorekeeper import Scorekeeper
from kingdom_gui.ui.kingdomino.editor.spread import Spread
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row


class TableTop(QWidget):
    """A kingdom's companion, such as its photo, shows beside it while it is the only one shown."""

    view_changed = Signal()

    def __init__(
        self, keeper: Scorekeeper, boards: Sequence[Board], companions: Sequence[QWidget | None]
    ) -> None:
        super().__init__()
        self._keeper, self._bench = keeper, keeper.bench
        self._companions = companions
        self._spread = Spread()
        self._cards = [Card(keeper, board) for board in boards]
        self._tabs = [self._tab(index) for index in range(len(boards))]
        for part in (*self._cards, *filter(None, companions)):
            self._spread.adopt(part)
        self._result = ElidedLabel(role="heading")
        self._details = ElidedLabel(role="quiet")
        self._zoom = Button(self.tr("One at a time"), "quiet", icon="eye")
        self._zoom.setCheckable(True)
        self._zoom.setChecked(any(companions))
        self._zoom.toggled.connect(self.view_changed)
        self._verdict = QWidget()
        lines = column(None, self._result, self._details, None, spacing=0)
        row(4, (lines, 1), self._zoom, on=self._verdict).addStrut(46)
        column(self._verdict, row(*self._tabs, spacing=4), (self._spread, 1), spacing=2, on=self)

    @property
    def shows_one(self) -> bool:
        return self._zoom.isChecked() or len(self._bench.sheet.entries) == 1

    def refresh(self, tally: Tally) -> None:
        bench, is_game = self._bench, self._keeper.is_game
        count = len(bench.sheet.entries)
        is_decided = len(tally.names) > 1 and not bench.sheet.is_blank
        self._show_result(tally, is_decided)
        self._zoom.setVisible(count > 1)
        for index, (card, tab) in enumerate(zip(self._cards, self._tabs, strict=True)):
            tab.setVisible(self.shows_one and index < count > 1)
            if index < count:
                # Companions go by position, so none of their kingdoms can be taken out.
                may_go = count > 1 and index >= len(self._companions)
                card.refresh(tally, is_decided=is_decided, may_go=may_go)
                name = tab.fontMetrics().elidedText(
                    bench.names[index], Qt.TextElideMode.ElideRight, 70
                )
                tab.setText(f"{name} · {tally.score(index).total}")
                tab.setChecked(index == bench.active)
        self._spread.show_parts(self._parts(), headed=is_game)

    def _parts(self) -> list[QWidget]:
        if not self.shows_one:
            return [*self._cards[: len(self._bench.sheet.entries)]]
        active = self._bench.active
        return [*filter(None, self._companions[active : active + 1]), self._cards[active]]

    def _show_result(self, tally: Tally, is_decided: bool) -> None:
        self._verdict.setVisible(len(tally.names) > 1)
        is_final = self._keeper.is_last and self._bench.sheet.is_filled
        waiting = self.tr("Who has won?")
        self._result.setText(words.result(tally, is_final=is_final) if is_decided else waiting)
        self._details.setText(words.result_details(tally) if is_decided else "")
        self._details.setVisible(bool(self._details.text()))

    def _tab(self, index: int) -> Button:
        tab = Button()
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tab.clicked.connect(partial(self._choose, index))
        return tab

    def _choose(self, index: int) -> None:
        self._bench.activate(index)
