"""The commands that work on every page, unless the page has its own way."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtWidgets import QApplication

from kingdom_gui.app import open_files
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers

if TYPE_CHECKING:
    from kingdom_gui.app.window import Window


class WindowCommands(QObject):
    """Each imports what it shows, so that the window opens without any of it."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window

    def handlers(self) -> Handlers:
        window = self._window
        return {
            Command.HOME: window.go_home,
            Command.OPEN: self._open,
            Command.PASTE: lambda: window.open_data(
                QApplication.clipboard().mimeData() or QMimeData()
            ),
            Command.SAVED_GAMES: self._saved_games,
            Command.HISTORY: self._history,
            Command.NEW_VARIANT: self._new_variant,
            Command.QUIT: window.close,
            Command.FULL_SCREEN: self._full_screen,
            Command.SETTINGS: self._settings,
            Command.KEYS: self._keys,
            Command.LEARN: self._learn,
            Command.ABOUT: self._about,
        }

    def _open(self) -> None:
        page = self._window.page
        if paths := file_dialogs.ask_to_open(page, self.tr("Open"), open_files.openable_kinds()):
            self._window.open_files(paths)

    def _full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _saved_games(self) -> None:
        from kingdom_gui.app.start.saved_games import SavedGamesDialog

        SavedGamesDialog(self._window.page).open()

    def _history(self) -> None:
        from kingdom_gui.app.history.opening import open_history

        open_history(self._window)

    def _new_variant(self) -> None:
        from kingdom_gui.app.variants.opening import open_variant_editor

        open_variant_editor(self._window)

    def _learn(self) -> None:
        from kingdom_gui.games.kingdomino.ui.play.guide import start_guided_game

        start_guided_game(self._window)

    def _settings(self) -> None:
        from kingdom_gui.app.dialogs import SettingsDialog

        dialog = SettingsDialog(self._window)
        dialog.finished.connect(self._window.page.changed)
        dialog.open()

    def _keys(self) -> None:
        from kingdom_gui.app.dialogs import KeysDialog

        KeysDialog(self._window, self._window.page.keys()).open()

    def _about(self) -> None:
        from kingdom_gui.app.dialogs import AboutDialog

        AboutDialog(self._window).open()
