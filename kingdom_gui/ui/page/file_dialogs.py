"""Asking for files to open, and saving what the user asks to have saved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.system.files import reason, safe_name, write_atomically
from kingdom_gui.core.system.spare_names import unused_path
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.page import Page

_FOLDER = Setting("last_folder", "")

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".webp", ".heic", ".heif")


def ask_to_open(page: Page, title: str, kinds: str) -> list[Path]:
    """`kinds` is a filter such as `Photos (*.jpg *.png)`."""
    names, _ = QFileDialog.getOpenFileNames(page, title, str(_folder()), kinds)
    if names:
        _FOLDER.set(str(Path(names[0]).parent))
    return [Path(name) for name in names]


def save_as(
    page: Page, name: str, kinds: dict[str, str], content: Callable[[str], str | bytes]
) -> Path | None:
    """Asks where, writes `content(suffix)` there, and says how it went.

    `kinds` describes each suffix, the usual one first: `{".png": "Picture"}`.
    """
    filters = {f"{text} (*{suffix})": suffix for suffix, text in kinds.items()}
    usual = next(iter(kinds))
    title = tr("Save as")
    proposed = _folder() / (safe_name(name) + usual)
    chosen, kind = QFileDialog.getSaveFileName(page, title, str(proposed), ";;".join(filters))
    if not chosen:
        return None
    path = Path(chosen)
    if path.suffix.lower() not in kinds:
        # The dialog asked about overwriting the name without its suffix, not this one.
        path = unused_path(path.parent, path.name, filters.get(kind, usual))
    try:
        write_atomically(path, content(path.suffix.lower()))
    except OSError as error:
        page.shell.warn(tr("{file} could not be saved: {reason}.", file=path, reason=reason(error)))
        return None
    _FOLDER.set(str(path.parent))
    page.shell.inform(tr("Saved as {file}", file=path))
    return path


def save_picture(page: Page, name: str, drawing: Drawing) -> None:
    kinds = {".png": tr("Picture"), ".svg": tr("Vector picture")}
    save_as(page, name, kinds, lambda suffix: drawing.svg() if suffix == ".svg" else drawing.png())


def _folder() -> Path:
    return Path(_FOLDER.get() or Path.home())
