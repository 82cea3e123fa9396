"""The middle of the editor: the kingdoms side by side or one at a time."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.board import Board
from kingdom_gui.games.kingdomino.ui.editor.card import Card
from kingdom_gui.games.kingdomino.ui.editor.scorekeeper import Scorekeeper
from kingdom_gui.games.kingdomino.ui.editor.spread import Spread
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.layouts import column, row


class TableTop(QWidget):
    """A kingdom's companion, such as its photo, shows beside it while it is the only one shown."""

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
        #: For the page to place.
        self.zoom = Button(tr("One at a time"), "quiet", icon="eye")
        self.zoom.setCheckable(True)
        self.zoom.setChecked(any(companions))
        column(row(*self._tabs, spacing=4), (self._spread, 1), spacing=2, on=self)

    @property
    def shows_one(self) -> bool:
        return self.zoom.isChecked() or len(self._bench.sheet.entries) == 1

    def refresh(self, tally: Tally) -> None:
        bench, is_game = self._bench, self._keeper.is_game
        count = len(bench.sheet.entries)
        is_decided = len(tally.names) > 1 and not bench.sheet.is_blank
        self.zoom.setVisible(count > 1)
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

    def _tab(self, index: int) -> Button:
        tab = Button()
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tab.clicked.connect(lambda: self._bench.activate(index))
        return tab
