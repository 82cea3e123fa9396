"""The rows of small buttons: for the whole kingdom, and for files and earlier work."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QWidget

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_text
from kingdom_gui.games.kingdomino.sheet.autosave import Autosave, load_sheet, newest_first
from kingdom_gui.games.kingdomino.sheet.tally import plain_tally
from kingdom_gui.games.kingdomino.ui.art.pictures import Exhibit, kingdoms_drawing
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row

_MOST_EARLIER = 15


def tool_button(icon: str, name: str, then: Callable[[], object], keys: str = "") -> Button:
    """A button with only an icon, which shares its row evenly with the others."""
    button = IconButton(icon, name)
    shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    button.setToolTip(f"{name} ({shown})" if keys else name)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    button.clicked.connect(lambda: then())
    return button


class ArrangeBar(QWidget):
    """Its keys work anywhere in `scope`."""

    def __init__(self, edits: SheetEdits, scope: QWidget) -> None:
        super().__init__()
        self._edits = edits
        actions = (
            ("chevron-left", tr("Shift left"), partial(self._shift, -1, 0), "Shift+Left"),
            ("chevron-up", tr("Shift up"), partial(self._shift, 0, -1), "Shift+Up"),
            ("chevron-down", tr("Shift down"), partial(self._shift, 0, 1), "Shift+Down"),
            ("chevron-right", tr("Shift right"), partial(self._shift, 1, 0), "Shift+Right"),
            ("turn", tr("Turn the kingdom"), self._turn, "]"),
            ("mirror", tr("Mirror the kingdom"), self._mirror, "["),
            ("trash", tr("Clear the kingdom"), self._clear, "Shift+Del"),
        )
        self.keys = [(keys, name) for _, name, _, keys in actions]
        for _, _, then, keys in actions:
            shortcut = QShortcut(QKeySequence(keys), scope)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(then)
        buttons = [tool_button(*action) for action in actions]
        take_quick_clicks(*buttons)
        column(Label(tr("Whole kingdom"), "caption"), row(*buttons, spacing=2), spacing=4, on=self)

    def _shift(self, right: int, down: int) -> None:
        shifted = self._edits.entry.shifted(right, down)
        grid = self._edits.sheet.grid_of(shifted)
        if any(map(grid.holds, shifted.kingdom.cells)):
            self._edits.edit(shifted)

    def _turn(self) -> None:
        self._edits.edit(self._edits.entry.turned(self._edits.sheet.grid))

    def _mirror(self) -> None:
        self._edits.edit(self._edits.entry.mirrored(self._edits.sheet.grid_of(self._edits.entry)))

    def _clear(self) -> None:
        self._edits.edit(self._edits.entry.cleared())


class FilesBar(QWidget):
    """Text is the active kingdom's; a picture shows the whole sheet."""

    def __init__(self, page: Page, edits: SheetEdits) -> None:
        super().__init__()
        self._page, self._edits = page, edits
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
        self.earlier = EarlierMenu(self, self._edits.autosave)
        earlier = tool_button("clock", tr("Earlier work"), self._show_earlier)
        row(*self._buttons.values(), earlier, spacing=2, on=self)
        earlier.setVisible(not edits.game.has_record)

    def commands(self) -> Handlers:
        is_drawn = any(entry.kingdom.cells for entry in self._edits.sheet.entries)
        offered = {Command.SAVE_PICTURE: self._save_picture} if is_drawn else {}
        if self._edits.entry.kingdom.cells:
            offered |= {Command.COPY: self._copy, Command.SAVE_AS: self._save_text}
        return offered

    def refresh(self) -> None:
        for command in (Command.SAVE_AS, Command.COPY, Command.SAVE_PICTURE):
            self._buttons[command].setEnabled(command in self.commands())

    def _show_earlier(self) -> None:
        self.earlier.popup(self.mapToGlobal(self.rect().topRight()))

    def _text(self) -> str:
        return kingdom_text(self._edits.entry.kingdom, self._edits.sheet.rules.tiles)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text())
        self._page.shell.inform(tr("The kingdom is copied as text."))

    def _save_text(self) -> None:
        name = self._edits.entry.name or tr("kingdom")
        kinds = {".txt": tr("Kingdom text")}
        file_dialogs.save_as(self._page, name, kinds, lambda _: self._text())

    def _save_picture(self) -> None:
        sheet, tally, is_game = self._edits.sheet, self._edits.tally(), self._edits.is_game
        exhibits = [
            Exhibit(
                entry.kingdom,
                shown_name(name) if is_game else "",
                tally.points(index),
                index,
                tally.colour(index),
            )
            for index, (entry, name) in enumerate(zip(sheet.entries, sheet.names, strict=True))
            if entry.kingdom.cells
        ]
        name = tr("score sheet") if is_game else tr("kingdom")
        file_dialogs.save_picture(self._page, name, kingdoms_drawing(exhibits, sheet.rules.tiles))


class EarlierMenu(QMenu):
    chosen = Signal(Path)

    def __init__(self, parent: QWidget, autosave: Autosave) -> None:
        super().__init__(parent)
        self._autosave = autosave
        self.setAccessibleName(tr("Earlier work"))
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for path, text in islice(self._earlier(), _MOST_EARLIER):
            action = self.addAction(text.replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.chosen.emit(path))
        if self.isEmpty():
            self.addAction(tr("There is no earlier work")).setEnabled(False)

    def _earlier(self) -> Iterator[tuple[Path, str]]:
        listed = []
        for path in newest_first(self._autosave.folder):
            with suppress(InputError, OSError):
                if path == self._autosave.path or (sheet := load_sheet(path)).is_blank:
                    continue
                if sheet in listed:
                    continue
                listed.append(sheet)
                tally = plain_tally(sheet)
                scores = (
                    _scored(shown_name(e.name)[:20], tally.points(n))
                    for n, e in enumerate(sheet.entries)
                )
                yield path, " · ".join([wording.moment(path.stat().st_mtime), *scores])


def _scored(name: str, score: int) -> str:
    return wording.named_score(name, score) if name else wording.points(score)
