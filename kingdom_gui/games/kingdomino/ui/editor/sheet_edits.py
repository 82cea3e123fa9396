"""The open sheet: every change goes through here, to be undone, saved and shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from kingdom_gui.core.errors import Refusal
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet import defaults
from kingdom_gui.games.kingdomino.sheet.autosave import KINGDOMS, Autosave, sheets_folder
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.scored_game import ScoredGame
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.tally import Tally, game_tally, plain_tally
from kingdom_gui.ui.page.saved_edits import SavedEdits
from kingdom_gui.ui.page.saver import Saver


class SheetEdits(SavedEdits[Sheet]):
    """`active` is the kingdom that the tools and the score panel are for."""

    refused = Signal(str)

    def __init__(
        self, sheet: Sheet, saver: Saver, autosave: Autosave, game: ScoredGame | None = None
    ) -> None:
        super().__init__(
            sheet, saver, autosave.write, autosave.text, lambda: autosave.path, autosave.close
        )
        self.autosave, self.game = autosave, game or ScoredGame()
        self.rulesets: Sequence[KingdominoRules] = (
            () if self.game.is_fixed else defaults.offered_rulesets()
        )
        self._active = 0

    @property
    def sheet(self) -> Sheet:
        return self.stack.present

    @property
    def active(self) -> int:
        return min(self._active, len(self.sheet.entries) - 1)

    @property
    def entry(self) -> Entry:
        return self.sheet.entries[self.active]

    @property
    def is_game(self) -> bool:
        """A second kingdom, or a photo, makes the editor a score sheet too."""
        is_editor = self.autosave.folder == sheets_folder(KINGDOMS)
        return not is_editor or len(self.sheet.entries) > 1 or self.entry.photo is not None

    @property
    def can_add(self) -> bool:
        return self.sheet.has_room and not self.game.is_fixed

    @property
    def state(self) -> State:
        """The game as it waits for the sheet's kingdoms."""
        return self.game.state(self.sheet)

    @property
    def is_last(self) -> bool:
        """Whether the game, or the Dynasty, ends with the sheet's kingdoms."""
        return self.game.stage + 1 == self.state.set_up.stages

    def tally(self) -> Tally:
        return game_tally(self.sheet, self.state) if self.is_game else plain_tally(self.sheet)

    def drafted(self, index: int) -> Sequence[Domino] | None:
        return self.game.drafted(self.sheet, index)

    def activate(self, index: int) -> None:
        was, self._active = self.active, index
        if self.active != was:
            self.changed.emit()

    def edit(self, entry: Entry, gesture: object = None) -> bool:
        """Puts this in the active kingdom's place."""
        return self.change(lambda sheet: sheet.with_entry(self.active, entry), gesture)

    def change(self, making: Callable[[Sheet], Sheet], gesture: object = None) -> bool:
        """False if it was refused. Changes in a row with one `gesture` are one step to undo."""
        try:
            sheet = making(self.sheet)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        self.put(sheet, gesture)
        return True

    def add_seat(self) -> None:
        added = defaults.new_entry(self.sheet.entries)
        self.change(lambda sheet: replace(sheet, entries=(*sheet.entries, added)))
        self.activate(len(self.sheet.entries) - 1)

    def fill(self, entries: Mapping[int, Entry]) -> bool:
        """Kingdoms from elsewhere, as one step to undo. An index past the last adds a seat.

        Bonuses and the other kingdoms stay, and so does a seat's name unless its entry has one.
        On a blank sheet, they bring their size. Pieces bring their expansion.
        """

        def filled(sheet: Sheet) -> Sheet:
            if not self.game.is_fixed:
                sheet = sheet.with_expansions_for(each.kingdom for each in entries.values())
            while len(sheet.entries) <= max(entries) and sheet.has_room and not self.game.is_fixed:
                sheet = replace(sheet, entries=(*sheet.entries, Entry()))
            seated = {n: each for n, each in entries.items() if n < len(sheet.entries)}
            for index in seated:
                sheet = sheet.with_entry(index, sheet.entries[index].cleared())
            sheet = self._sized(sheet, list(entries.values()))
            for index, entry in seated.items():
                (seat,) = defaults.as_on_roster([entry]) if entry.name else [sheet.entries[index]]
                sheet = sheet.with_entry(index, sheet.settled(entry.in_seat_of(seat)))
            return sheet

        return bool(entries) and self.change(filled)

    def undo(self) -> None:
        self._turn_to_change(self.stack.past[-1:])
        super().undo()

    def redo(self) -> None:
        self._turn_to_change(self.stack.future[:1])
        super().redo()

    def _turn_to_change(self, coming: Sequence[Sheet]) -> None:
        """So that it is seen."""
        for sheet in coming:
            pairs = enumerate(zip(self.sheet.entries, sheet.entries, strict=False))
            self._active = next((n for n, (old, new) in pairs if old != new), self.active)

    def _sized(self, sheet: Sheet, coming: Sequence[Entry]) -> Sheet:
        is_usual = sheet.ruleset in defaults.usual_rulesets(self.rulesets).values()
        largest = max((entry.kingdom for entry in coming), key=lambda each: len(each.cells))
        if not (sheet.is_blank and is_usual and largest.cells) or self.game.has_record:
            return sheet
        return sheet.with_ruleset(defaults.usual_ruleset(self.rulesets, largest))
