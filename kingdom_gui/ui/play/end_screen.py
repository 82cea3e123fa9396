"""The end of a game: who won, how the scores came about, and what to do next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look.drawing import DrawingView
from kingdom_gui.ui.page.page import GAP
from kingdom_gui.ui.play.medal_gauge import MedalGauge
from kingdom_gui.ui.play.score_table import ScoreTable
from kingdom_gui.ui.play.verdict_banner import VerdictBanner
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled

# A line of the table: its label, and a figure for each seat.
BreakdownRow = tuple[str, Sequence[int | str]]
# A button's text, and what it does.
Offer = tuple[str, Callable[[], object]]


class EndScreen(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The result"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.position = DrawingView(tr("The final position"))
        self.banner = VerdictBanner()
        self.gauge = MedalGauge(says_more=False)
        self.table = ScoreTable()
        self._note = Label(role="quiet", wrap=True, px=15)
        self._note.setContentsMargins(6, 0, 0, 0)
        self._details, self._chart = column(), column()
        self._offers: Sequence[Offer] = ()
        self._buttons = QGridLayout()
        panel = Panel(padding=16)
        panel.setMinimumWidth(430)
        panel.setMaximumSize(560, 780)
        top = self.banner, self.gauge, self._details
        column(*top, (scrolled(self.table), 1), self._note, self._buttons, spacing=10, on=panel)
        row((column((self.position, 1), self._chart), 2), (panel, 1), spacing=GAP, on=self)

    def show_note(self, lines: Sequence[str]) -> None:
        self._note.setText("\n".join(lines))
        self._note.setVisible(bool(lines))

    def show_details(self, widget: QWidget | None) -> None:
        _put(self._details, widget)

    def show_chart(self, widget: QWidget | None) -> None:
        _put(self._chart, widget)

    def offer(self, offers: Sequence[Offer]) -> None:
        """Buttons that stay the same are kept, and with them the keyboard's focus."""
        before, self._offers = self._offers, offers
        if [text for text, _ in before] == [text for text, _ in offers]:
            return
        clear(self._buttons)
        for index, (text, _) in enumerate(offers):
            button = Button(text, "plain" if index else "primary")
            button.clicked.connect(lambda _=False, index=index: self._offers[index][1]())
            is_odd_one = index == len(offers) - 1 and not index % 2
            self._buttons.addWidget(button, *divmod(index, 2), 1, 2 if is_odd_one else 1)


def _put(place: QBoxLayout, widget: QWidget | None) -> None:
    clear(place)
    if widget is not None:
        place.addWidget(widget)
