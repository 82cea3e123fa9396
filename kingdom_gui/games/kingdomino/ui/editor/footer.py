"""The editor's prompt, with the buttons that add a kingdom, date the game and save it."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.record import shown_name
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.sheet.supplies import Supply
from kingdom_gui.games.kingdomino.ui.editor.inspector import Inspector
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.editor.toolbox import Mode
from kingdom_gui.games.kingdomino.ui.editor.totals_view import DateAndNote
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar


class Footer(PromptBar):
    added = Signal()
    #: The user wants the sheet in the history, and knows of its problems.
    saved = Signal()
    quests_asked = Signal()

    def __init__(self, edits: SheetEdits, inspector: Inspector, extras: Sequence[QWidget]) -> None:
        super().__init__()
        self._edits, self._inspector = edits, inspector
        self._add = Button(icon="plus")
        self._add.clicked.connect(self._add_seat)
        self._details = Button(icon="pencil")
        self._details.clicked.connect(self._ask_for_details)
        self.save = Button(kind="primary")
        self.save.clicked.connect(self._ask_to_save)
        for button in (*extras, self._add, self._details, self.save):
            self.add_button(button)

    def refresh(
        self, mode: Mode, held: Domino | Supply | None, *, in_totals: bool, shows_one: bool
    ) -> None:
        edits, sheet = self._edits, self._edits.sheet
        can_save = edits.is_game and not sheet.is_copy
        self._add.setText(tr("Add a player") if in_totals else tr("Add a kingdom"))
        self._add.setVisible(edits.can_add)
        day = None if sheet.day == date.today() else sheet.day
        self._details.setText(wording.dated(day, tr("d MMM yyyy")) if day else tr("Date and note"))
        self._details.setVisible(can_save and not in_totals)
        self.save.setVisible(can_save)
        self.save.setEnabled(all(entry.is_begun for entry in sheet.entries))
        self.save.setText(self._saving())
        if in_totals:
            self.say(tr("Type each player’s total."), tr("Count any bonuses in."))
        elif isinstance(held, Supply):
            self.say(tr("Put it on a marked square."), held.rule)
        elif held is not None:
            self.say(tr("Lay it on two free squares."), tr("Elsewhere it goes to the tray."))
        else:
            self.say(*self._prompt(mode, shows_one))
        turning = [("R", tr("turn"))] * isinstance(held, Domino)
        self.set_keys([*turning, (tr("Esc"), tr("put back"))] if held else [])

    def _saving(self) -> str:
        edits = self._edits
        if edits.game.is_correction:
            return tr("Save the correction")
        if not edits.is_game or edits.is_last:
            return tr("Save to history")
        set_up, number = edits.state.set_up, edits.game.stage + 1
        if set_up.stages == set_up.games:
            return tr("Save game {number} of {all}", number=number, all=set_up.stages)
        return tr("Save kingdom {number} of {all}", number=number, all=set_up.stages)

    def _prompt(self, mode: Mode, shows_one: bool) -> tuple[str, str]:
        edits = self._edits
        entry, sheet = edits.entry, edits.sheet
        kingdom, is_laying = entry.kingdom, mode is Mode.DOMINOES
        if entry.doubts:
            rest = tr("Click a small tile to take it, or the ? to keep the square.")
            return tr("Check the marked squares."), rest
        if entry.total is not None:
            return tr("Only the total is known."), tr("Entering the kingdom takes its place.")
        if mode is Mode.PIECES:
            return tr("Drag a piece in, or click a square."), tr("Right-click removes one.")
        if sheet.awaits_pieces(entry):
            return tr("Add giants, tiles and tokens by hand."), tr("A photo gives only squares.")
        if entry.photo is not None and not is_laying:
            rest = tr("To correct a square, click it and type its letter and crowns.")
            if not shows_one:
                rest = tr("“One at a time” shows the two side by side.")
            return tr("Compare it with the photo."), rest
        if is_laying and kingdom.castle is None:
            return tr("Click where the castle stands."), tr("Then drag dominoes in.")
        if len(kingdom.cells) >= sheet.grid.width**2 and edits.is_game and not sheet.is_copy:
            return self._next_step()
        if is_laying:
            return tr("Drag a domino from the tray."), tr("Right-click turns one.")
        if kingdom.squares:
            rest = tr("Or type the number after its letter. Right-click erases.")
            return tr("Click a square again for crowns."), rest
        if edits.is_game:
            return tr("Take a photo, or paint the squares."), tr("Or type their letters.")
        rest = tr("Or type their letters, row by row.")
        return tr("Choose a terrain and paint its squares."), rest

    def _next_step(self) -> tuple[str, str]:
        """Once the active kingdom is full."""
        sheet = self._edits.sheet
        if not sheet.is_filled:
            return tr("Go on to the next kingdom."), tr("Click it, or press Enter.")
        if sheet.lacks_quests:
            return tr("Choose the quests, then save."), ""
        if sheet.rules.expansions:
            return tr("Check the crowns and pieces, then save."), ""
        return tr("Check the crowns, then save."), ""

    def _add_seat(self) -> None:
        self._edits.add_seat()
        self.added.emit()

    def _ask_for_details(self) -> None:
        dialog = Dialog(self, tr("Date and note"))
        details = DateAndNote(self._edits)
        dialog.body.addWidget(details)
        dialog.add_button(tr("Done"), kind="primary")
        dialog.open()
        details.note.setFocus()

    def _ask_to_save(self) -> None:
        self._inspector.hurry()
        findings = enumerate(self._inspector.findings)
        amiss = {index: each.warnings for index, each in findings if each.warnings}
        lacks_quests = self._edits.sheet.lacks_quests
        if not (amiss or lacks_quests):
            self.saved.emit()
            return
        dialog = Dialog(self, tr("A score may be wrong"), width=520)
        if lacks_quests:
            dialog.add_text(tr("The quests that were turned up are not all chosen."))
        for index, warnings in amiss.items():
            dialog.add_text(shown_name(self._edits.sheet.names[index]), "strong")
            dialog.add_text("\n".join(warnings))
        dialog.add_button(tr("Save anyway"), self.saved.emit)
        if lacks_quests:
            dialog.add_button(tr("Choose the quests"), self.quests_asked.emit, "primary")
        else:
            dialog.add_button(tr("Check it"), lambda: self._edits.activate(min(amiss)), "primary")
        dialog.open()
