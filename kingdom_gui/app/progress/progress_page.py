"""How the player is getting on: points lost, score against gold, and the achievements."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QStackedLayout

from kingdom_gui.app.progress import charts
from kingdom_gui.app.progress.backlog import ReviewBacklog, own_games
from kingdom_gui.app.progress.badges import Badges
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.progress.achievements import reached
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.game_list import CATALOGUE, MAIN_GAME, pages_of
from kingdom_gui.ui.look.painting import CENTRE
from kingdom_gui.ui.page.history_follower import FollowingPage
from kingdom_gui.ui.page.page import GAP, MARGINS, Shell
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.line_chart import Chart, LineChart
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled


class ProgressPage(FollowingPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, History(CATALOGUE))
        self._backlog = ReviewBacklog(self._history)
        self._backlog.changed.connect(self._show_charts)
        self._gold = _ChartPanel(
            tr("Score against gold"),
            tr("In per cent of each deal’s gold score"),
            tr("A solo game appears here once the expert has played its deal."),
            self._review,
        )
        self._lost = _ChartPanel(
            tr("Points lost"),
            tr("In twelve rounds, by the expert’s review"),
            tr("Each game that the expert has gone over appears here."),
            self._review,
        )
        self._badges, self._earned = Badges(), Label(role="accent", px=15)
        rule = Label(tr("Games with undo or hints, and replays, earn none."), "quiet", px=13)
        wall = Panel(padding=14)
        heading = row(Label(tr("Achievements"), "heading"), None, self._earned)
        column(heading, (scrolled(self._badges), 1), rule, on=wall)
        left = column((self._gold, 1), (self._lost, 1), spacing=GAP)
        row((left, 4), (wall, 5), spacing=GAP, on=self).setContentsMargins(*MARGINS)

    @property
    def busy(self) -> bool:
        return super().busy or self._backlog.busy

    def title(self) -> str:
        return tr("Progress")

    def keys(self) -> Sequence[tuple[str, str]]:
        return (tr("Enter"), tr("Review the game chosen in a chart")), (tr("Esc"), tr("Go back"))

    def follow_history(self) -> None:
        index = self._history.index
        all_reached = [reached(each, index) for each in pages_of(MAIN_GAME).achievements()]
        earned = sum(each.by is not None for each in all_reached)
        self._earned.setText(tr("{count} of {all}", count=earned, all=len(all_reached)))
        self._badges.show_all(all_reached)
        self._show_charts()

    def leave(self) -> None:
        super().leave()
        self._backlog.stop()

    def _show_charts(self) -> None:
        games = own_games(self._history)
        of_main_game = [game for game in games if game.game == MAIN_GAME]
        self._backlog.follow(of_main_game)
        self._gold.show_chart(*charts.against_gold(games))
        self._lost.show_chart(*charts.points_lost(of_main_game), self._backlog.caption())
        self.changed.emit()

    def _review(self, game: FinishedGame) -> None:
        try:
            self.shell.review(self._history.timeline(game))
        except InputError as fault:
            self.shell.refuse(fault)


class _ChartPanel(Panel):
    def __init__(
        self, title: str, unit: str, if_empty: str, review: Callable[[FinishedGame], object]
    ) -> None:
        super().__init__(padding=14)
        self._games: Sequence[FinishedGame] = ()
        self._chart = LineChart(title)
        self._chart.setToolTip(tr("Double-click a game to review it"))
        self._chart.activated.connect(lambda step: review(self._games[step]))
        empty = Label(if_empty, "quiet", wrap=True, px=15)
        empty.setAlignment(CENTRE)
        self._views = QStackedLayout()
        self._views.addWidget(empty)
        self._views.addWidget(self._chart)
        self._status = ElidedLabel(role="quiet", px=13)
        heading = row(Label(title, "heading"), None, ElidedLabel(unit, "quiet", px=13))
        column(heading, (self._views, 1), self._status, spacing=4, on=self)

    def show_chart(self, chart: Chart, games: Sequence[FinishedGame], status: str = "") -> None:
        if games != self._games:
            self._games = games
            self._chart.set_chart(chart)
            self._chart.set_current(len(games) - 1 if games else None)
        self._views.setCurrentIndex(int(bool(games)))
        self._status.setText(status)
        self._status.setVisible(bool(status))
