"""The page of finished games: lists of scores, a chart, the players and every game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from kingdom_gui.app.history import phrases
from kingdom_gui.app.history.game_panel import GamePanel
from kingdom_gui.app.history.players_page import PlayersPage
from kingdom_gui.app.history.reading_status import ReadingStatus
from kingdom_gui.app.history.tables import GamesModel, GamesTable, PlayersModel, Table
from kingdom_gui.app.history.trend_panel import TrendPanel
from kingdom_gui.core.storage.history.entries import EVERYTHING, FinishedGame, ScoreList, Selection
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.spreadsheet import csv_bytes
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import CATALOGUE, MAIN_GAME, pages_of
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.two_line_list import Row, TwoLineList

# The other rows of the list on the left go by their list's id.
_ALL, _PRACTICE = "all", "practice"


class HistoryPage(Page):
    escape_goes_back = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._groups = pages_of(MAIN_GAME).history_groups()
        self._groups[_PRACTICE] = tr("Challenges and puzzles")
        self._history = History(CATALOGUE)
        self._lists: dict[str, ScoreList] = {}
        self._scope = _ALL
        self._selection = EVERYTHING
        self._reader = ReadingStatus(self._history)
        self._reader.progressed.connect(self._reload)
        self._views = QStackedWidget()
        side = self._side_panel()
        self._views.addWidget(self._empty_panel())
        self._views.addWidget(self._filled_view())
        row((side, 2), (self._views, 7), spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._reload()

    @property
    def busy(self) -> bool:
        return self._reader.busy or self._game.busy

    def title(self) -> str:
        return tr("History")

    def commands(self) -> Handlers:
        return {Command.SAVE_AS: self._export} if self._games.rows else {}

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Up, Down"), tr("Choose a game")),
            (tr("Enter"), tr("Step through it")),
            (tr("Delete"), tr("Remove it from the history")),
            (tr("Esc"), tr("Go back")),
        )

    def leave(self) -> None:
        self._reader.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._reader.start()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._games.rows:
            self._game_table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and self._games.rows:
            self._game.ask_to_remove()
        else:
            super().keyPressEvent(event)

    def _side_panel(self) -> Panel:
        self._scopes: TwoLineList[str] = TwoLineList(tr("Variants"))
        self._scopes.chosen.connect(self._choose_scope)
        self._clean_only = QCheckBox(tr("Clean games only"))
        self._clean_only.setAccessibleName(self._clean_only.text())
        self._clean_only.setToolTip(tr("Leave out replays, and games with undo or hints"))
        self._clean_only.toggled.connect(self._reload)
        self._export_button = Button(tr("Export CSV…"), icon="save")
        self._export_button.clicked.connect(self._export)
        roster = Button(tr("Players and head to head"), icon="people")
        roster.clicked.connect(lambda: self._open_players(self._player_table.currentIndex().row()))
        progress = Button(tr("Progress and achievements"), icon="chart")
        progress.clicked.connect(lambda: self.shell.run(Command.PROGRESS))
        panel = Panel(padding=10)
        panel.setMinimumWidth(256)
        panel.setMaximumWidth(340)
        below = self._reader, self._clean_only, progress, roster, self._export_button
        column((self._scopes, 1), *below, on=panel)
        return panel

    def _empty_panel(self) -> Panel:
        heading = self._no_games = Label(role="title")
        text = tr("Every game that you play, track or score to its end is kept here.")
        words = Label(text, "quiet", px=15)
        for label in (heading, words):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = row(None, Picture("start/history", size=(150, 120)), None)
        panel = Panel(padding=20)
        column(None, picture, heading, words, None, on=panel)
        return panel

    def _filled_view(self) -> QWidget:
        self._trend = TrendPanel(self._history)
        self._trend.chosen.connect(self._choose_game)
        self._players = PlayersModel()
        self._player_table = Table(tr("Players"), self._players, (0, 60, 92, 48, 54))
        self._player_table.doubleClicked.connect(lambda index: self._open_players(index.row()))
        self._games = GamesModel(self._history)
        self._game_table = GamesTable(self._games)
        self._game_table.selectionModel().currentRowChanged.connect(self._show_game)
        self._game = GamePanel(self.shell, self._history)
        self._game.outdated.connect(self._reader.start)
        self._game_table.doubleClicked.connect(self._game.step_through)
        players, games = Panel(padding=10), Panel(padding=10)
        column(self._player_table, on=players)
        column(self._game_table, on=games)
        players.setMinimumWidth(330)
        self._game.setMinimumWidth(236)
        self._game.setMaximumWidth(460)
        view = QWidget()
        top = row((self._trend, 5), (players, 3), spacing=GAP)
        bottom = row((games, 5), (self._game, 2), spacing=GAP)
        column((top, 4), (bottom, 5), spacing=GAP, on=view)
        return view

    def _reload(self) -> None:
        at = self._game_table.currentIndex().row()
        # From the top row, the choice moves on to any newer game.
        chosen = self._games.entry(at) if at > 0 else None
        self._selection = Selection(clean_only=self._clean_only.isChecked())
        self._lists = {each.id: each for each in self._history.index.lists(self._selection)}
        rows = list(self._rows())
        if self._scope not in [each.value for each in rows if not isinstance(each, str)]:
            self._scope = _ALL
        self._scopes.show_rows(rows, self._scope)
        self._choose_scope(self._scope, chosen)

    def _rows(self) -> Iterator[Row[str] | str]:
        yield Row(_ALL, tr("All games"), phrases.games(self._count(_ALL)))
        for option, heading in self._groups.items():
            if count := self._count(option):
                yield Row(option, heading, phrases.games(count))
        variants = [each for each in self._lists.values() if not each.practice]
        if variants:
            yield tr("By variant")
        for each in variants:
            detail = f"{phrases.conditions(each)}\n{phrases.figures(each.games, each.scores)}"
            yield Row(each.id, translated(each.variant), detail.strip())

    def _lists_of(self, scope: str) -> list[ScoreList]:
        lists = list(self._lists.values())
        if scope == _PRACTICE:
            return [each for each in lists if each.practice]
        if scope in self._groups:
            return [each for each in lists if scope in each.options]
        return lists if scope == _ALL else [self._lists[scope]]

    def _count(self, scope: str) -> int:
        return sum(each.games for each in self._lists_of(scope))

    def _choose_scope(self, scope: str, chosen: FinishedGame | None = None) -> None:
        ids = tuple(each.id for each in self._lists_of(scope))
        self._scope = scope
        self._selection = replace(self._selection, lists=None if scope == _ALL else ids)
        self._games.select(self._selection, self._count(scope))
        self._players.show_players(self._history.index.players(self._selection))
        self._choose_columns(self._lists_of(scope))
        self._no_games.setText(self._why_no_games())
        self._views.setCurrentIndex(int(bool(ids)))
        if self.hasFocus() and ids:
            self._game_table.setFocus()
        self._export_button.setEnabled(bool(ids))
        self._choose_game(chosen)
        self.changed.emit()

    def _why_no_games(self) -> str:
        if not self._reader.has_caught_up:
            return tr("Reading your games…")
        if self._clean_only.isChecked():
            return tr("No first tries without undo or hints")
        return tr("No finished games yet")

    def _choose_columns(self, lists: Sequence[ScoreList]) -> None:
        """Scores under different rules cannot be compared, and nobody wins alone."""
        is_one_list, is_solo = len(lists) == 1, all(each.seats == 1 for each in lists)
        self._player_table.setColumnHidden(PlayersModel.GAMES, is_one_list and not is_solo)
        self._player_table.setColumnHidden(PlayersModel.WINS, is_solo)
        self._player_table.setColumnHidden(PlayersModel.BEST, not is_one_list)
        self._player_table.setColumnHidden(PlayersModel.MEAN, not is_one_list)
        self._game_table.setColumnHidden(GamesModel.VARIANT, is_one_list)

    def _choose_game(self, entry: FinishedGame | None) -> None:
        """Or its neighbour, if it is gone; the newest for None."""
        at = self._history.index.position(self._selection, entry) if entry else 0
        self._game_table.selectRow(min(at, self._games.rows - 1))

    def _show_game(self) -> None:
        entry = self._games.entry(self._game_table.currentIndex().row())
        if entry is None or entry.list_id not in self._lists:
            return
        one_list = replace(self._selection, lists=(entry.list_id,))
        self._trend.show_game(self._lists[entry.list_id], one_list, entry)
        self._game.show_game(entry)

    def _open_players(self, at: int) -> None:
        name = self._players.name(at) if at >= 0 else ""
        self.shell.push_page(PlayersPage(self.shell, self._history, name))

    def _export(self) -> None:
        entries = self._history.index.entries(self._selection)[::-1]
        kinds = {".csv": tr("Table for a spreadsheet")}
        separator = list_separator(QLocale.system())
        file_dialogs.save_as(self, tr("History"), kinds, lambda _: csv_bytes(entries, separator))


def list_separator(locale: QLocale) -> str:
    """What spreadsheets split a CSV file at. The Swiss take a semicolon beside a decimal point."""
    swiss = QLocale.Country.Switzerland, QLocale.Country.Liechtenstein
    return "," if locale.decimalPoint() == "." and locale.territory() not in swiss else ";"
