"""The way into a score sheet for photos that are opened, dropped or pasted."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QImage

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.editor.launch import enter_kingdoms, open_for_photos
from kingdom_gui.games.kingdomino.ui.photo.corners_page import CornersPage
from kingdom_gui.games.kingdomino.ui.photo.sources import ask_for_photos, usable
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.match_page import MatchPage


def open_photos(shell: Shell, photos: Sequence[Path | QImage]) -> None:
    """They fill the open sheet or game, or a new sheet. With none, it asks. Raises InputError."""
    title = tr("Choose a photo of each kingdom, or one of the whole table")
    sources = usable(shell, photos) if photos else ask_for_photos(shell, title)
    if sources:
        _sheet(shell).photos.take(sources)


def _sheet(shell: Shell) -> EditorPage:
    page = shell.page if shell.has_page else None
    if isinstance(page, CornersPage):
        shell.go_back()
    elif isinstance(page, MatchPage) and _waits_for_kingdoms(page.session.state):
        enter_kingdoms(shell, page.session)
    page = shell.page if shell.has_page else None
    return page if isinstance(page, EditorPage) else open_for_photos(shell)


def _waits_for_kingdoms(state: object) -> bool:
    return isinstance(state, State) and state.phase is Phase.ENTER
