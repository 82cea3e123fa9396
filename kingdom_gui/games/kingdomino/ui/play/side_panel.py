"""The panel under the score: the dominoes still to come, and what the rivals do."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Tiles
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.views.supply import StillToCome
from kingdom_gui.games.kingdomino.ui.views.tray import Tray
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled
from kingdom_gui.ui.widgets.segmented import Segmented

_FEW = 8  # so many face up are read one by one, and need no counting


class SidePanel(Panel):
    """With `moves`, the two share the panel, and the moves are on show first."""

    def __init__(self, tiles: Tiles, moves: QWidget | None = None) -> None:
        super().__init__(padding=10)
        self.tray = Tray(tr("Still to come"), choosable=False, sizes=(18, 20, 23, 24, 28, 33, 40))
        self.supply = StillToCome(tiles)
        #: Whether the moves need the room of the counts while they are on show.
        self.moves_come_first = False
        self._moves = moves
        self._has_counts = self._is_the_crux = False
        self._count = ElidedLabel(role="quiet", px=13)
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolled(self.tray))
        self._pages.setMinimumHeight(46)
        heading = row(4, Label(tr("Still to come"), "heading", px=19), None, self._count, 2)
        if moves is None:
            column(heading, self.supply, (self._pages, 1), spacing=6, on=self)
            return
        self._pages.addWidget(moves)
        self._pages.setCurrentWidget(moves)
        self._pages.currentChanged.connect(self.updateGeometry)
        tabs = Segmented(tr("Show"), [(1, tr("Their moves")), (0, tr("To come"))])
        tabs.changed.connect(self._pages.setCurrentIndex)
        column(tabs, (self._pages, 1), self.supply, spacing=6, on=self)
        self._pages.currentChanged.connect(self._show_supply)

    def show_unseen(self, state: State, *, counts: bool) -> None:
        """Every unseen domino is listed, so that those set aside are never given away."""
        tiles = state.rules.tiles
        dominoes = [tiles.box[number] for number in sorted(state.unseen)]
        if counts:
            dominoes.sort(key=lambda domino: (domino.crowns, domino.number), reverse=True)
        coming = len(dominoes) - (
            len(state.set_up.stack or tiles.box) - state.set_up.draws_each_game
        )
        text = tr_plural("{count} left", "{count} left", coming)
        if coming < len(dominoes):
            text = tr("{n} of these {unseen}", n=coming, unseen=len(dominoes))
        self._show(dominoes if coming else [], tiles, text if coming else tr("none"), counts)

    def show_in_order(self, state: State, dominoes: Sequence[Domino], *, counts: bool) -> None:
        """For a game whose stack lies face up: each row is a line to come."""
        line = state.set_up.line_drawn
        lines = [sorted(dominoes[at : at + line]) for at in range(0, len(dominoes), line)]
        self.tray.across = line if line > 1 else None
        in_order = [domino for each in lines for domino in each]
        self._is_the_crux = len(dominoes) <= _FEW
        self._show(
            in_order, state.rules.tiles, tr("in this order"), counts and not self._is_the_crux
        )

    def sizeHint(self) -> QSize:
        """Enough to show all that is on its page without scrolling."""
        width, moves = self._pages.width(), self._moves
        wanted = (self.tray.most_height if self._is_the_crux else self.tray.least_height)(width)
        if moves is not None and moves is self._pages.currentWidget():
            content = moves.widget() if isinstance(moves, QScrollArea) else None
            wanted = (content or moves).heightForWidth(width)
        least = self.minimumSizeHint()
        return QSize(least.width(), least.height() + max(0, wanted - self._pages.minimumHeight()))

    def _show(self, dominoes: Sequence[Domino], tiles: Tiles, text: str, counts: bool) -> None:
        self.tray.show_dominoes(dominoes, tiles)
        self.supply.show_dominoes(dominoes)
        self._has_counts = counts and bool(dominoes)
        self._show_supply()
        self._count.setText(text)
        self.updateGeometry()

    def _show_supply(self) -> None:
        gives_way = self.moves_come_first and self._pages.currentWidget() is self._moves
        self.supply.setVisible(self._has_counts and not gives_way)
