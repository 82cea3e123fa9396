"""The commands that work on every page, unless the page has its own way.

Pages and dialogs are imported when they are asked for, so that the window opens without them.
"""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.app import open_files
from kingdom_gui.app.daily.starting import open_daily
from kingdom_gui.core.play.record import YOU
from kingdom_gui.core.progress import daily
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.game_list import CATALOGUE, MAIN_GAME, pages_of
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Shell


class WindowCommands:
    def __init__(self, shell: Shell, window: QWidget, follow_settings: Callable[[], None]) -> None:
        self._shell, self._window = shell, window
        self._follow_settings = follow_settings

    def handlers(self) -> Handlers:
        shell, window = self._shell, self._window
        return {
            Command.HOME: shell.go_home,
            Command.OPEN: self._open,
            Command.PASTE: lambda: shell.open_data(
                QApplication.clipboard().mimeData() or QMimeData()
            ),
            Command.DAILY: lambda: open_daily(shell, daily.today()),
            Command.CALENDAR: self._calendar,
            Command.SAVED_GAMES: self._saved_games,
            Command.CAMPAIGN: lambda: pages_of(MAIN_GAME).open_campaign(shell),
            Command.PUZZLES: self._puzzles,
            Command.RIVALS: lambda: pages_of(MAIN_GAME).open_rivals(shell, History(CATALOGUE)),
            Command.PLAYERS: self._players,
            Command.PROGRESS: self._progress,
            Command.HISTORY: self._history,
            Command.NEW_VARIANT: self._new_variant,
            Command.QUIT: window.close,
            Command.FULL_SCREEN: self._full_screen,
            Command.SETTINGS: self._settings,
            Command.KEYS: self._keys,
            Command.LEARN: lambda: pages_of(MAIN_GAME).learn(shell),
            Command.ABOUT: self._about,
        }

    def _open(self) -> None:
        page = self._shell.page
        if paths := file_dialogs.ask_to_open(page, tr("Open"), open_files.openable_kinds()):
            self._shell.open_files(paths)

    def _full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _settings(self) -> None:
        from kingdom_gui.app.dialogs import SettingsDialog

        SettingsDialog(self._window, self._follow_settings).open()

    def _keys(self) -> None:
        from kingdom_gui.app.dialogs import KeysDialog

        KeysDialog(self._window, self._shell.page.keys()).open()

    def _about(self) -> None:
        from kingdom_gui.app.dialogs import AboutDialog

        AboutDialog(self._window).open()

    def _calendar(self) -> None:
        from kingdom_gui.app.daily.calendar_page import CalendarPage
        from kingdom_gui.ui.play.match_page import MatchPage

        page = self._shell.page
        day = page.session.record.daily if isinstance(page, MatchPage) else None
        self._shell.push_page(CalendarPage(self._shell, day))

    def _puzzles(self) -> None:
        from kingdom_gui.app.progress.puzzles_page import PuzzlesPage

        if not isinstance(self._shell.page, PuzzlesPage):
            self._shell.push_page(PuzzlesPage(self._shell))

    def _players(self) -> None:
        from kingdom_gui.app.history.players_page import PlayersPage

        if not isinstance(self._shell.page, PlayersPage):
            self._shell.push_page(PlayersPage(self._shell, History(CATALOGUE), YOU))

    def _progress(self) -> None:
        from kingdom_gui.app.progress.progress_page import ProgressPage

        if not isinstance(self._shell.page, ProgressPage):
            self._shell.push_page(ProgressPage(self._shell))

    def _saved_games(self) -> None:
        from kingdom_gui.app.start.saved_games import SavedGamesDialog

        SavedGamesDialog(self._shell.page).open()

    def _new_variant(self) -> None:
        from kingdom_gui.app.variants.variant_page import open_variant_editor

        open_variant_editor(self._shell)

    def _history(self) -> None:
        from kingdom_gui.app.history.history_page import HistoryPage

        if not isinstance(self._shell.page, HistoryPage):
            self._shell.push_page(HistoryPage(self._shell))
