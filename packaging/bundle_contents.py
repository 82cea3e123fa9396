"""What goes into the bundle and what stays out, for kingdom-gui.spec."""

import re
import sys
from pathlib import Path, PurePath

from checkout import ROOT, run

# As PyInstaller lists a file: its place in the bundle, its source and its kind.
Entry = tuple[str, str, str]

_PACKAGE = ROOT / "kingdom_gui"

UNUSED_MODULES = [
    *("PySide6.QtOpenGL", "PySide6.QtTest"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL._imagingft", "PIL._imagingcms"),
    *("PIL.AvifImagePlugin", "PIL._avif"),
    *("numba.np.ufunc.tbbpool", "numba.np.ufunc.omppool", "numpy.f2py"),
    *("pillow_heif", "_pillow_heif"),  # under the GPL
    *("bz2", "curses", "lzma", "readline", "ssl", "tkinter"),
    "_hashlib",  # it brings OpenSSL, and Python has hashes of its own
    # Optional imports of the libraries, found only because the tools share their environment.
    *(
        "_pytest",
        "babel",
        "hypothesis",
        "mypy",
        "pygments",
        "pytest",
        "rich",
        "setuptools",
        "torch",
    ),
]

_USED_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|imageformats/(lib)?q(jpeg|svg|webp)"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-(shell-integration/libxdg|decoration-client/)"
    r"|iconengines/|styles/"
)
_UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw\.dll"
    r"|\.dist-info/(RECORD|direct_url\.json|sboms/)|\.(pyi|po)$"
)
# Every Linux desktop has these, and a copy from another one clashes with its drivers and fonts.
_LEFT_TO_LINUX = re.compile(
    r"lib(stdc\+\+|gcc_s|mvec|z|zstd"
    r"|X11|X11-xcb|fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1)\.so"
)


def own_modules() -> list[str]:
    """Commands, games and pages are imported by name, where PyInstaller cannot see it."""
    return sorted(_dotted(file).removesuffix(".__init__") for file in _PACKAGE.rglob("*.py"))


def hidden_imports() -> list[str]:
    """miniaudio's compiled part imports cffi's."""
    return [*own_modules(), "_cffi_backend"]


def _dotted(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def needed(entries: list[Entry]) -> list[Entry]:
    kept = [entry for entry in entries if is_used(PurePath(entry[0]).as_posix())]
    if sys.platform == "linux":
        kept = _without_orphans(kept)
    places = {PurePath(place) for place, _, _ in kept}
    dropped = {PurePath(place) for place, _, _ in entries} - places
    return [entry for entry in kept if entry[2] != "SYMLINK" or PurePath(entry[1]) not in dropped]


def is_used(place: str) -> bool:
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(_USED_QT_PLUGINS.match(place.partition("/plugins/")[2]))
    if qt_words := re.fullmatch(r"PySide6/(?:Qt/)?translations/qtbase_(\w+)\.qm", place):
        return (ROOT / "assets" / "translations" / f"{qt_words[1]}.mo").exists()
    return not (_UNUSED_FILES.search(place) or _LEFT_TO_LINUX.match(place))


def _without_orphans(entries: list[Entry]) -> list[Entry]:
    """Drops the shared libraries that only dropped files were linked to."""
    binaries = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")]
    unreached = {PurePath(entry[0]).name: entry for entry in binaries if _is_only_linked(entry)}
    to_visit = [entry for entry in binaries if not _is_only_linked(entry)]
    while to_visit:
        linked = re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", to_visit.pop()[1]))
        to_visit += [unreached.pop(name) for name in linked if name in unreached]
    return [entry for entry in entries if entry not in unreached.values()]


def _is_only_linked(entry: Entry) -> bool:
    return bool(re.match(r"(PySide6/Qt/lib/)?lib(?!python)[^/]*$", entry[0]))


def draw_icon(path: Path) -> str:
    """PyInstaller turns this PNG into the icon of Windows or macOS."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(512, 512, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "app-icon.svg")).render(painter)
    image.save(str(path))
    return str(path)
