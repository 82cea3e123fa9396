"""The way into the editor for photos that are read already."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.editor.launch import (
    enter_kingdoms,
    open_for_photos,
    open_kingdoms,
    open_score_sheet,
)
from kingdom_gui.ui.page.page import Shell

__all__ = ["enter_kingdoms", "open_entries", "open_kingdoms", "open_score_sheet"]


def open_entries(
    shell: Shell, rules: None, entries: Sequence[Entry], panels: Sequence[QWidget]
) -> EditorPage:
    page = open_for_photos(shell)
    page.fill({n: replace(entry, photo=panels[n]) for n, entry in enumerate(entries)})
    return page
