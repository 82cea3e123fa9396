"""Photos that are dropped, pasted or opened, made ready for the reader."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.photo_file import Source, check_size, opened_photo
from kingdom_gui.ui.page.file_dialogs import PHOTO_SUFFIXES, ask_to_open
from kingdom_gui.ui.page.page import Shell

_LARGEST_PASTED = QSize(3000, 3000)


def ask_for_photos(shell: Shell, title: str) -> list[Source]:
    """Says why, if any that were chosen cannot be used."""
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PHOTO_SUFFIXES)
    kinds = tr("Photos ({patterns})", patterns=patterns)
    try:
        return usable(shell, ask_to_open(shell.page, title, kinds))
    except InputError as refusal:
        shell.refuse(refusal)
        return []


def usable(shell: Shell, photos: Sequence[Path | QImage]) -> list[Source]:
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


def name_of(source: Source) -> str:
    return source.name if isinstance(source, Path) else tr("Pasted photo")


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
