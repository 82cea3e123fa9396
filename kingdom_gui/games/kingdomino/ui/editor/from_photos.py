"""The way into a score sheet for photos that are opened, dropped or pasted."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QImage

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.editor.launch import open_for_photos
from kingdom_gui.games.kingdomino.ui.photo.corners_page import CornersPage
from kingdom_gui.games.kingdomino.ui.photo.sources import ask_for_photos, usable
from kingdom_gui.ui.page.page import Shell


def open_photos(shell: Shell, photos: Sequence[Path | QImage]) -> None:
    """They fill the open sheet, or else a new one. With none, it asks. Raises InputError."""
    title = tr("Choose a photo of each kingdom, or one of the whole table")
    sources = usable(shell, photos) if photos else ask_for_photos(shell, title)
    if not sources:
        return
    if shell.has_page and isinstance(shell.page, CornersPage):
        shell.go_back()
    page = shell.page if shell.has_page else None
    (page if isinstance(page, EditorPage) else open_for_photos(shell)).photos.take(sources)
