"""The chart of one list's scores over time."""

from PySide6.QtCore import Signal

from kingdom_gui.app.history import phrases
from kingdom_gui.core.storage.history.entries import FinishedGame, ScoreList, Selection, Who
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.line_chart import MOST_LINES, Chart, LineChart, Series
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.segmented import Segmented

_GAMES_SHOWN = 60


class TrendPanel(Panel):
    """Game by game, it shows the run of games that holds the chosen one."""

    chosen = Signal(FinishedGame)

    def __init__(self, history: History) -> None:
        super().__init__(padding=14)
        self._history = history
        self._shown: tuple[ScoreList, Selection, FinishedGame] | None = None
        self._entries: list[FinishedGame] = []
        self._title = ElidedLabel(role="heading")
        self._caption = ElidedLabel(role="quiet", px=13)
        steps = [(False, tr("Games")), (True, tr("Months"))]
        self._by_month = Segmented(tr("Steps of the chart"), steps)
        self._by_month.changed.connect(self._draw)
        self.chart = LineChart(tr("Scores over time"))
        self.chart.chosen.connect(self._report)
        words = column(self._title, self._caption, spacing=0)
        heading = row(8, (words, 1), self._by_month, spacing=0)
        column(heading, (self.chart, 1), spacing=2, on=self)

    def show_game(self, scores: ScoreList, selection: Selection, entry: FinishedGame) -> None:
        """`selection` is of that one list."""
        is_same_list = self._shown is not None and self._shown[:2] == (scores, selection)
        self._shown = scores, selection, entry
        if is_same_list and entry in self._entries:
            self.chart.set_current(self._entries.index(entry))
        elif not (is_same_list and self._by_month.value()):
            self._draw()

    def _draw(self) -> None:
        assert self._shown is not None
        scores, selection, entry = self._shown
        players = sorted(self._history.index.players(selection), key=lambda each: -each.games)
        # Practice counts towards no mean, but its games have their scores.
        scored = [each for each in players if each.scores.count or scores.practice][:MOST_LINES]
        self._by_month.setVisible(not scores.practice)
        self._by_month.set_value(self._by_month.value() and not scores.practice)
        names = {each.who: phrases.player(each.name, each.who.player) for each in scored}
        if self._by_month.value():
            self._entries = []
            self.chart.set_chart(self._months(selection, names))
            note = tr("The mean of each month")
        else:
            self.chart.set_chart(self._games(scores, selection, entry, names))
            self.chart.set_current(self._entries.index(entry) if entry in self._entries else None)
            note = tr("Open marks: undo, hints or a replay") if self.chart.chart.hollow else ""
        self._title.setText(translated(scores.variant))
        caption = " · ".join(filter(None, [phrases.conditions(scores), note]))
        self._caption.setText(caption or tr("Scores over time"))

    def _games(
        self, scores: ScoreList, selection: Selection, entry: FinishedGame, names: dict[Who, str]
    ) -> Chart:
        index = self._history.index
        around = index.position(selection, entry) - _GAMES_SHOWN // 2
        offset = max(0, min(around, scores.games - _GAMES_SHOWN))
        self._entries = index.entries(selection, _GAMES_SHOWN, offset)[::-1]
        games = [{each.who: each.score for each in game.sides} for game in self._entries]
        mean, level = scores.scores.mean, None
        if mean is not None and len(names) == 1:
            level = tr("Mean {mean}", mean=phrases.mean(mean)), mean
        return Chart(
            labels=[wording.day(game.finished) for game in self._entries],
            series=[
                Series(name, [game.get(who) for game in games], _colour(who, self._entries))
                for who, name in names.items()
            ],
            hollow=frozenset(step for step, game in enumerate(self._entries) if not game.is_clean),
            level=level,
        )

    def _months(self, selection: Selection, names: dict[Who, str]) -> Chart:
        means = self._history.index.monthly_means(selection)
        latest = self._history.index.entries(selection, _GAMES_SHOWN, 0)
        months = sorted({month for month, _ in means})
        return Chart(
            labels=[phrases.month(month) for month in months],
            series=[
                Series(name, [means.get((month, who)) for month in months], _colour(who, latest))
                for who, name in names.items()
            ],
        )

    def _report(self, step: int) -> None:
        if self._entries:
            self.chosen.emit(self._entries[step])


def _colour(who: Who, games: list[FinishedGame]) -> str | None:
    """That of the player's pieces, if it was the same in all these games."""
    colours = {each.colour for game in games for each in game.sides if each.who == who}
    return colours.pop() if len(colours) == 1 else None
