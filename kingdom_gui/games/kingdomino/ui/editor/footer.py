"""The editor's prompt, with the buttons that add a kingdom and save the game."""

from dataclasses import replace

from PySide6.QtCore import Signal

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.ui.editor.scorekeeper import Scorekeeper
from kingdom_gui.games.kingdomino.ui.editor.shelves import spare_name
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.prompt_bar import PromptBar


class Footer(PromptBar):
    added = Signal()

    def __init__(self, keeper: Scorekeeper, *, beside_photos: bool) -> None:
        super().__init__()
        self._beside_photos = beside_photos
        self._keeper, self._bench = keeper, keeper.bench
        self._add = Button(tr("Add a kingdom"), icon="plus")
        self._add.clicked.connect(self._add_kingdom)
        self.save = Button(kind="primary")
        self.add_button(self._add)
        self.add_button(self.save)

    def refresh(self, *, is_laying: bool, is_holding: bool) -> None:
        keeper, sheet = self._keeper, self._bench.sheet
        self._add.setVisible(sheet.has_room and keeper.session is None)
        self.save.setVisible(keeper.is_game)
        self.save.setEnabled(all(entry.kingdom.cells for entry in sheet.entries))
        self.save.setText(self._saving())
        self.say(*self._prompt(is_laying, is_holding))
        held = [("R", tr("turn")), (tr("Esc"), tr("put back"))]
        self.set_keys(held if is_holding else [])

    def _saving(self) -> str:
        if self._keeper.is_last:
            return tr("Save to history")
        state = self._keeper.state
        is_dynasty = state.set_up.stages == state.set_up.games
        form = tr("Save game {n} of {all}") if is_dynasty else tr("Save kingdom {n} of {all}")
        return form.format(n=state.stage + 1, all=state.set_up.stages)

    def _prompt(self, is_laying: bool, is_holding: bool) -> tuple[str, str]:
        entry, sheet = self._bench.entry, self._bench.sheet
        kingdom = entry.kingdom
        if is_holding:
            return tr("Lay it on two free squares."), tr("Elsewhere it goes to the tray.")
        if entry.doubts:
            rest = tr("Click a small tile to take it, or the ? to keep the square.")
            return tr("Check the marked squares."), rest
        if self._beside_photos and not is_laying and not self._bench.stack.can_undo:
            rest = tr("To mend a square, click it and type its letter and crowns.")
            return tr("Compare it with the photo."), rest
        if is_laying and kingdom.castle is None:
            return tr("Click where the castle stands."), tr("Then drag dominoes in.")
        if len(kingdom.cells) >= sheet.grid.width**2 and self._keeper.is_game:
            if sheet.is_filled:
                return tr("Check the crowns, then save."), ""
            return tr("Go on to the next kingdom."), tr("Click it, or press Enter.")
        if is_laying:
            return tr("Drag a domino from the tray."), tr("Right-click turns one.")
        if kingdom.squares:
            rest = tr("Or type the number after its letter. Right-click erases.")
            return tr("Click a square again for crowns."), rest
        rest = tr("Or type their letters, row by row.")
        return tr("Choose a terrain and paint its squares."), rest

    def _add_kingdom(self) -> None:
        entries = self._bench.sheet.entries
        added = Entry(spare_name(len(entries), [entry.name for entry in entries]))
        self._bench.change(lambda sheet: replace(sheet, entries=(*entries, added)))
        self._bench.activate(len(entries))
        self.added.emit()
