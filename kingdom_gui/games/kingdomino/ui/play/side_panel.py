"""The panel under the score: the dominoes still to come, and the rivals' last moves."""

from collections.abc import Sequence

from PySide6.QtWidgets import QStackedWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.play.news import Item, News
from kingdom_gui.games.kingdomino.ui.views.tray import Tray
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled
from kingdom_gui.ui.widgets.segmented import Segmented


class SidePanel(Panel):
    def __init__(self, table: SetUp) -> None:
        super().__init__(padding=12)
        self.tray = Tray(tr("Still to come"), choosable=False)
        self.news = News()
        self._count = ElidedLabel(role="quiet", px=13)
        pages = QStackedWidget()
        pages.addWidget(scrolled(self.tray))
        pages.addWidget(scrolled(self.news))
        if all(seat.is_human for seat in table.seats):
            heading = Label(tr("Still to come"), "heading", px=19)
            column(row(4, heading, None, self._count, 2), pages, spacing=6, on=self)
            return
        tabs = Segmented(tr("Show"), [(1, tr("Their moves")), (0, tr("To come"))])
        tabs.changed.connect(pages.setCurrentIndex)
        pages.setCurrentIndex(1)
        column(tabs, pages, spacing=6, on=self)

    def show_state(self, state: State, news: Sequence[Item], *, at_table: bool) -> None:
        """Every unseen domino is listed, so that those set aside are never given away."""
        tiles, table = state.rules.tiles, state.table
        self.tray.show_dominoes([tiles.box[number] for number in sorted(state.unseen)], tiles)
        coming = len(state.unseen) - (len(tiles.box) - table.seating.dominoes)
        some = tr("{n} of these {unseen}") if coming < len(state.unseen) else tr("{n} left")
        self._count.setText(some.format(n=coming, unseen=len(state.unseen)))
        self.news.show_items(news, tiles, can_overrule=at_table)
