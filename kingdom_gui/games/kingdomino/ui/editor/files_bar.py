"""A kingdom to and from files and the clipboard."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_text
from kingdom_gui.games.kingdomino.ui.art.pictures import Exhibit, kingdoms_drawing
from kingdom_gui.games.kingdomino.ui.editor.arrange_bar import tool_button
from kingdom_gui.games.kingdomino.ui.editor.earlier_menu import EarlierMenu
from kingdom_gui.games.kingdomino.ui.editor.scorekeeper import Scorekeeper
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.widgets.layouts import row


class FilesBar(QWidget):
    """Text is the active kingdom's; a picture shows the whole sheet."""

    def __init__(self, page: Page, keeper: Scorekeeper) -> None:
        super().__init__()
        self._page, self._keeper, self._bench = page, keeper, keeper.bench
        offers = {
            Command.OPEN: ("open", tr("Open a kingdom"), "Ctrl+O"),
            Command.SAVE_AS: ("save", tr("Save as text"), "Ctrl+S"),
            Command.COPY: ("copy", tr("Copy as text"), "Ctrl+C"),
            Command.PASTE: ("paste", tr("Paste a kingdom"), "Ctrl+V"),
            Command.SAVE_PICTURE: ("picture", tr("Save a picture"), "Ctrl+P"),
        }
        self._buttons = {
            command: tool_button(icon, name, partial(page.shell.run, command), keys)
            for command, (icon, name, keys) in offers.items()
        }
        self.earlier = EarlierMenu(self, self._bench.autosave)
        earlier = tool_button("clock", tr("Earlier work"), self._show_earlier)
        row(*self._buttons.values(), earlier, spacing=2, on=self)
        earlier.setVisible(keeper.session is None)

    def commands(self) -> Handlers:
        offered = {} if self._bench.sheet.is_blank else {Command.SAVE_PICTURE: self._save_picture}
        if self._bench.entry.kingdom.cells:
            offered |= {Command.COPY: self._copy, Command.SAVE_AS: self._save_text}
        return offered

    def refresh(self) -> None:
        for command in (Command.SAVE_AS, Command.COPY, Command.SAVE_PICTURE):
            self._buttons[command].setEnabled(command in self.commands())

    def _show_earlier(self) -> None:
        self.earlier.popup(self.mapToGlobal(self.rect().topRight()))

    def _text(self) -> str:
        return kingdom_text(self._bench.entry.kingdom, self._bench.sheet.rules.tiles)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text())
        self._page.shell.inform(tr("The kingdom is copied as text."))

    def _save_text(self) -> None:
        name = self._bench.entry.name or tr("kingdom")
        kinds = {".txt": tr("Kingdom text")}
        file_dialogs.save_as(self._page, name, kinds, lambda _: self._text())

    def _save_picture(self) -> None:
        sheet, tally, is_game = self._bench.sheet, self._keeper.tally(), self._keeper.is_game
        exhibits = [
            Exhibit(entry.kingdom, name if is_game else "", tally.score(index).total, index, index)
            for index, (entry, name) in enumerate(
                zip(sheet.entries, self._bench.names, strict=True)
            )
            if entry.kingdom.cells
        ]
        name = tr("score sheet") if is_game else tr("kingdom")
        file_dialogs.save_picture(self._page, name, kingdoms_drawing(exhibits, sheet.rules.tiles))
