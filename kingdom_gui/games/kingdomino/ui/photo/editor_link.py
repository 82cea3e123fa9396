"""Keeps each photo in step with its kingdom in the editor."""

from collections.abc import Sequence
from functools import partial

from kingdom_gui.games.kingdomino.photo.reading import Reading
from kingdom_gui.games.kingdomino.rules.kingdom import Cell
from kingdom_gui.games.kingdomino.sheet.entry import CASTLE, Entry, Piece
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import plain_rules
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.photo.photo_panel import PhotoPanel


def entry_of(reading: Reading | None) -> Entry:
    if reading is None:
        return Entry()
    doubts = {cell: tuple(map(_piece, words)) for cell, words in reading.doubts.items()}
    return Entry("", reading.kingdom, doubts)


def link(page: EditorPage, panels: Sequence[PhotoPanel]) -> None:
    def mark_doubts() -> None:
        for panel, entry in zip(panels, page.sheet.entries, strict=False):
            panel.straight.mark(entry.doubts if _lies_as_read(entry, panel.reading) else ())

    def light(index: int, cell: Cell | None) -> None:
        for panel, entry in zip(
            panels[index:], page.sheet.entries[index : index + 1], strict=False
        ):
            panel.straight.light(cell if _lies_as_read(entry, panel.reading) else None)

    def take(index: int, reading: Reading) -> None:
        if index < len(page.sheet.entries):
            page.replace_entry(index, entry_of(reading))

    for index, panel in enumerate(panels):
        panel.reread.connect(partial(take, index))
    page.changed.connect(mark_doubts)
    page.pointed.connect(light)
    mark_doubts()


def _piece(word: str) -> Piece:
    return None if word == "." else CASTLE if word == "C" else plain_rules().tiles.square(word)


def _lies_as_read(entry: Entry, reading: Reading | None) -> bool:
    """False once the kingdom is turned or moved, when its cells are no longer the photo's."""
    if reading is None:
        return False
    read = reading.kingdom.squares.items()
    return 3 * len(read & entry.kingdom.squares.items()) >= 2 * len(read)
