"""Reading text as people really save it, and writing without ever leaving half a file."""

import codecs
import errno
import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.wording import tr

MAX_BYTES = 1024 * 1024
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)


def read_text(path: Path) -> str:
    """The file's text with plain line ends; raises InputError."""
    place = Location(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(tr("cannot be read: {reason}", reason=reason(error)), place) from error
    check_size(len(data), place)
    text = _decode(data)
    if "\0" in text:
        raise InputError(tr("this is not a text file"), place)
    return re.sub(r"\r\n?", "\n", text).lstrip("\ufeff")


def check_size(size: int, place: Location) -> None:
    if size > MAX_BYTES:
        raise InputError(tr("is larger than the limit of 1 MB"), place)


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:  # docs/files.md promises Windows-1252 too
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replaces the file in one step, so that a crash leaves the old one or the new."""
    data = content.encode() if isinstance(content, str) else content
    if path.is_dir():
        raise IsADirectoryError(tr("it is a folder"))
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))  # a link goes on pointing at the file
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def move(path: Path, to: Path) -> Path:
    """Windows refuses while a virus scanner or a sync client has either file open, so it waits."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return path.replace(to)
        time.sleep(seconds)
    return path.replace(to)


def reason(error: OSError) -> str:
    """What went wrong, without its error number. A rare cause is given in the system's words."""
    usual: dict[int | None, str] = {
        errno.EACCES: tr("permission denied"),
        errno.EISDIR: tr("is a directory"),
        errno.ENAMETOOLONG: tr("file name too long"),
        errno.ENOENT: tr("no such file or directory"),
        errno.ENOSPC: tr("no space left on device"),
        errno.ENOTDIR: tr("not a directory"),
        errno.EROFS: tr("read-only file system"),
    }
    return usual.get(error.errno) or (error.strerror or str(error)).lower()


def safe_name(text: str) -> str:
    """A file name made from a user's text that is valid, and only a name, on every platform."""
    name = re.sub(r"[^\w-]+", "-", text).strip("-")[:60] or "untitled"
    return f"{name}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name) else name
