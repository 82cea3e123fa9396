"""One kingdom of a sheet, under its player's name and its total."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.record import HUMAN, ColourName, shown_name
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.quests import QuestShares
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.forms.name_field import KingButton, NameField
from kingdom_gui.ui.widgets.label import Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture

HEADER = 36
MARGIN = 36  # on the right, for the buttons


class SeatName(QWidget):
    """The king and the name of one seat."""

    def __init__(self, edits: SheetEdits, index: int) -> None:
        super().__init__()
        self._edits, self._index = edits, index
        self._king = KingButton(tr("Colour of player {number}", number=index + 1))
        self._king.chosen.connect(self._recolour)
        self._dorothy = Picture("kingdomino/dorothy", size=(30, 32))
        label = tr("Name of player {number}", number=index + 1)
        self.field = NameField(label, lambda: (each.name for each in edits.sheet.entries))
        self.field.setMinimumWidth(40)
        self.field.edited.connect(self._rename)
        row(self._king, self._dorothy, (self.field, 1), spacing=2, on=self)

    def refresh(self, tally: Tally) -> None:
        sheet = self._edits.sheet
        entry = sheet.entries[self._index]
        self.field.show_name(entry.name)
        self.field.setPlaceholderText(shown_name(sheet.stand_in(self._index)))
        self._king.show_colour(tally.colour(self._index))
        self._king.setVisible(entry.player == HUMAN)
        self._dorothy.setVisible(entry.player != HUMAN)

    def _rename(self, name: str) -> None:
        entry = self._edits.sheet.entries[self._index]
        colour = self.field.colour_after(entry.name, entry.colour)
        renamed = replace(entry, name=name, colour=colour)
        self._edits.change(lambda sheet: sheet.with_entry(self._index, renamed), self.field)
        self._edits.activate(self._index)

    def _recolour(self, colour: ColourName) -> None:
        def recoloured(sheet: Sheet) -> Sheet:
            entries = [replace(e, colour=None) if e.colour == colour else e for e in sheet.entries]
            entries[self._index] = replace(entries[self._index], colour=colour)
            return replace(sheet, entries=tuple(entries))

        self._edits.change(recoloured)


def remove_button(edits: SheetEdits, index: int) -> Button:
    button = _side_button("cross", tr("Remove kingdom {number}", number=index + 1))
    button.clicked.connect(lambda: edits.change(lambda sheet: sheet.without_entry(index)))
    return button


def can_remove(edits: SheetEdits) -> bool:
    return len(edits.sheet.entries) > 1 and not edits.game.is_fixed


class SeatCard(QWidget):
    photo_asked = Signal(int)

    def __init__(self, edits: SheetEdits, board: EditorView) -> None:
        super().__init__()
        self.board, self._edits = board, edits
        index, number = board.index, board.index + 1
        self._name = SeatName(edits, index)
        self._name.field.returnPressed.connect(board.setFocus)
        self._crown = Picture("kingdomino/crown", size=(26, 26))
        self._crown.setAccessibleName(tr("Winner"))
        self._total = Label(role="heading", px=24)
        self._total.setAccessibleName(tr("Score of player {number}", number=number))
        self._in_all = Label(role="quiet", px=13)
        self._remove = remove_button(edits, index)
        camera = _side_button("camera", tr("Photo of kingdom {number}", number=number))
        camera.set_kind("plain")
        camera.clicked.connect(lambda: self.photo_asked.emit(index))
        self._warning = _side_button("warning", tr("Problems of kingdom {number}", number=number))
        self._warning.set_kind("danger")
        self._warning.clicked.connect(board.setFocus)
        self._header = QWidget()
        self._header.setFixedHeight(HEADER)
        parts = (self._name, 1), self._crown, self._total, self._in_all
        row(*parts, spacing=6, on=self._header).setContentsMargins(2, 0, 4, 0)
        self._corner = QWidget()
        self._corner.setFixedHeight(HEADER)
        row(self._remove, on=self._corner)
        self._quests = QuestShares()
        buttons = column(self._corner, 4, camera, 4, self._quests, self._warning, None, spacing=0)
        row((column(self._header, (board, 1), spacing=0), 1), buttons, spacing=0, on=self)

    def refresh(self, tally: Tally, *, is_decided: bool) -> None:
        index = self.board.index
        seat = tally.seats[index]
        self._header.setVisible(self._edits.is_game)
        self._corner.setVisible(self._edits.is_game)
        self._name.refresh(tally)
        self._total.setText(str(tally.points(index)))
        self._in_all.setText(tr("{points} in all", points=tally.total(seat)))
        self._in_all.setVisible(len(tally.scores[seat]) > 1)
        self._crown.setVisible(is_decided and seat in tally.winners)
        self._remove.setVisible(can_remove(self._edits))
        self._quests.show_shares(self._edits.sheet, tally.score(index))

    def show_warnings(self, warnings: list[str]) -> None:
        self._warning.setVisible(bool(warnings) and self._edits.is_game)
        self._warning.setToolTip(plain_tooltip("\n".join(warnings)))
        self._warning.setAccessibleDescription(" ".join(warnings))


def _side_button(icon: str, name: str) -> Button:
    button = IconButton(icon, name, "quiet")
    button.setFixedSize(MARGIN, MARGIN)
    return button
