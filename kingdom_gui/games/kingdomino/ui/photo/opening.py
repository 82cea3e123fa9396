"""From photos that are dropped, pasted or opened to their kingdoms in the editor."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.jobs import Developed
from kingdom_gui.games.kingdomino.photo.photo_file import Source, check_size, opened_photo
from kingdom_gui.games.kingdomino.rules.ruleset import MAX_SEATS
from kingdom_gui.games.kingdomino.ui.editor.opening import open_entries
from kingdom_gui.games.kingdomino.ui.photo.editor_link import entry_of, link
from kingdom_gui.games.kingdomino.ui.photo.photo_panel import PhotoPanel
from kingdom_gui.games.kingdomino.ui.photo.reading_page import ReadingPage
from kingdom_gui.ui.page.file_dialogs import PHOTO_SUFFIXES, ask_to_open
from kingdom_gui.ui.page.page import Shell

_LARGEST_PASTED = QSize(3000, 3000)


def open_photos(shell: Shell, photos: Sequence[Path | QImage]) -> None:
    """One goes to the editor and several to a score sheet; with none, asks. Raises InputError."""
    sources = _usable(shell, photos or _ask(shell))
    if len(sources) > MAX_SEATS:
        text = tr("A score sheet takes the first {count} photos.")
        shell.warn(text.format(count=MAX_SEATS))
        del sources[MAX_SEATS:]
    if not sources:
        return
    if shell.has_page and isinstance(shell.page, ReadingPage):
        shell.go_back()
    page = ReadingPage(shell, sources)
    page.finished.connect(partial(_show_readings, shell, page, sources))
    shell.push_page(page)


def _ask(shell: Shell) -> list[Path]:
    title = tr("Choose a photo of each kingdom")
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PHOTO_SUFFIXES)
    kinds = tr("Photos ({patterns})", patterns=patterns)
    return ask_to_open(shell.page, title, kinds)


def _usable(shell: Shell, photos: Sequence[Path | QImage]) -> list[Source]:
    """Those that begin as a picture should. If none does, the first refusal is raised."""
    sources, refusals = [], []
    for photo in photos:
        try:
            sources.append(_source(photo))
        except InputError as refusal:
            refusals.append(refusal)
    for refused in refusals if sources else refusals[1:]:
        shell.refuse(refused)
    if refusals and not sources:
        raise refusals[0]
    return sources


def _source(photo: Path | QImage) -> Source:
    if isinstance(photo, Path):
        with opened_photo(photo):
            return photo
    if photo.isNull():
        raise InputError(tr("The pasted picture is empty."))
    check_size(photo.width(), photo.height())
    size = photo.size().boundedTo(_LARGEST_PASTED)
    data = QBuffer()
    photo.scaled(size, Qt.AspectRatioMode.KeepAspectRatio).save(data, "BMP")  # type: ignore[call-overload]
    return bytes(data.data().data())


def _show_readings(
    shell: Shell,
    page: ReadingPage,
    sources: Sequence[Source],
    results: list[Developed | InputError],
) -> None:
    pasted = tr("Pasted photo")
    missed = tr("{name}: no kingdom was found. If there is one, move the four corners onto it.")
    panels = []
    for source, result in zip(sources, results, strict=True):
        name = source.name if isinstance(source, Path) else pasted
        if isinstance(result, InputError):
            shell.refuse(result)
            continue
        panels.append(PhotoPanel(shell, name, result))
        if result.reading is None:
            shell.warn(missed.format(name=name))
    if panels:
        link(open_entries(shell, None, [entry_of(p.reading) for p in panels], panels), panels)
        if len(panels) == 1 and panels[0].reading is None:
            panels[0].move_corners()
    elif shell.page is page:
        shell.go_back()
