"""Sends what the user opens, drops or pastes to the page for its kind."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.rulesets.catalogue import YAML_SUFFIXES
from kingdom_gui.core.storage.record_file import is_record, read_record
from kingdom_gui.core.storage.roster import roster_file
from kingdom_gui.core.system.files import read_text
from kingdom_gui.core.wording import tr
from kingdom_gui.game_list import CATALOGUE, ENTRIES, MAIN_GAME, pages_of
from kingdom_gui.ui.page.file_dialogs import PHOTO_SUFFIXES
from kingdom_gui.ui.page.game_pages import GamePages
from kingdom_gui.ui.page.page import Shell

T = TypeVar("T")

_TEXT_SUFFIXES = (".txt", ".csv", ".tsv")
_ADDRESS = re.compile(r"(?is)([a-z][a-z+.-]+://|data:image/|blob:|<(img|meta)\b).*")


def openable_kinds() -> str:
    patterns = " ".join(f"*{s}" for s in (*YAML_SUFFIXES, *_TEXT_SUFFIXES, *PHOTO_SUFFIXES))
    kinds = tr("Games, variants, kingdoms and photos")
    everything = tr("All files")
    return f"{kinds} ({patterns});;{everything} (*)"


def open_files(shell: Shell, paths: Sequence[Path]) -> None:
    """Photos open together; of other files, the first. Raises a Refusal."""
    path = paths[0]
    if path.suffix.lower() in PHOTO_SUFFIXES:
        pages_of(MAIN_GAME).open_photos(shell, paths)
    elif path.suffix.lower() not in YAML_SUFFIXES:
        _open_text(shell, read_text(path), str(path))
    else:
        _open_yaml(shell, path)


def _open_yaml(shell: Shell, path: Path) -> None:
    """Records and rulesets name their game. The others are what “Save elsewhere” leaves."""
    document = read_yaml(path)
    names_no_game = document.spelling("game") is None
    if names_no_game and document.spelling("kingdoms") and is_record(document):
        pages_of(MAIN_GAME).open_sheet(shell, path)
    elif names_no_game and document.spelling("players"):
        cause = tr("this is a list of players; to use it, copy it to {file}", file=roster_file())
        raise InputError(cause, Location(str(path)))
    elif is_record(document):
        record, _ = read_record(document, path, CATALOGUE)
        shell.show_session(shell.open_session(record, path))
    else:
        from kingdom_gui.app.variants.installer import install_variant

        install_variant(shell, path)


def can_open(data: QMimeData) -> bool:
    return bool(local_files(data)) or data.hasImage() or data.hasText()


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def open_data(shell: Shell, data: QMimeData) -> None:
    """Raises a Refusal.

    A spreadsheet offers a picture of its cells too, and a browser the address of its picture.
    """
    text = data.text()
    is_address = data.hasUrls() or _ADDRESS.fullmatch(text.strip())
    if paths := local_files(data):
        open_files(shell, paths)
    elif data.hasImage() and (is_address or not text.strip()):
        pages_of(MAIN_GAME).open_photos(shell, [QImage(data.imageData())])
    else:
        _open_text(shell, text, tr("The pasted text"))


def _open_text(shell: Shell, text: str, file: str) -> None:
    by_first_reader(lambda pages: pages.open_text(shell, text, file))


def by_first_reader(read: Callable[[GamePages[Any]], T]) -> T:
    """Offers a text to each game in turn. If none reads it, the one that got furthest says why."""
    faults = []
    for entry in ENTRIES.values():
        if entry.scorer is not None:
            try:
                return read(pages_of(entry.id))
            except InputError as fault:
                faults.append(fault)
    raise max(faults, key=lambda fault: (fault.place.line or 0, fault.place.column or 0))
