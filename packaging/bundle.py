"""Builds the self-contained program for this system, as a folder and an archive in dist/."""

import platform
import re
import shutil
import sys
import tarfile
from argparse import ArgumentParser
from pathlib import Path

import bundle_icu
import system_packages
from checkout import PACKAGING, ROOT, Failure, run, run_script, say
from environment import Environment
from kingdom_gui import __version__
from kingdom_gui.core.system.system_libraries import ALWAYS, X11, Need

DIST = ROOT / "dist"
FOLDER = DIST / ("Kingdom GUI.app" if sys.platform == "darwin" else "kingdom-gui")
PROGRAM = FOLDER / {"darwin": "Contents/MacOS/kingdom-gui", "win32": "kingdom-gui.exe"}.get(
    sys.platform, "kingdom-gui"
)

_MOST_MEGABYTES = 330
_LINUX = PACKAGING / "linux"
_DESKTOP_ENTRY = _LINUX / "kingdom-gui.desktop"
_APPSTREAM_DATA = _LINUX / "local.kingdom_gui.KingdomGUI.metainfo.xml"
_TOOLS = (
    Need("objdump", "binutils", "binutils", "binutils", "binutils"),
    Need("appstreamcli", "appstream", "appstream", "appstream", "AppStream"),
    Need("desktop-file-validate", *["desktop-file-utils"] * 4),
)


def main(arguments: list[str]) -> None:
    ArgumentParser(description=__doc__).parse_args(arguments)
    system_packages.require([*ALWAYS, *X11, *_TOOLS])
    python = Environment().prepare("bundle")
    if sys.platform == "linux":
        _validate_desktop_files()
    say("Building the bundle. This takes a few minutes.")
    run(python, "-m", "PyInstaller", "--noconfirm", "--clean", PACKAGING / "kingdom-gui.spec")
    if sys.platform == "linux":
        _strip()
        bundle_icu.trim(next(FOLDER.glob("_internal/PySide6/Qt/lib/libicudata.so.*")))
        _add_desktop_files()
    check_contents(FOLDER)
    for made in (FOLDER, _archive()):
        print(f"{made.relative_to(ROOT)}: {_size(made) / 1e6:.0f} MB")


def check_contents(folder: Path) -> None:
    """Raises a Failure if the bundle is too large, or lacks a language."""
    if (size := _size(folder) / 1e6) > _MOST_MEGABYTES:
        raise Failure(f"{folder} takes {size:.1f} MB, over the limit of {_MOST_MEGABYTES} MB")
    for ours in sorted(ROOT.glob("assets/translations/*.mo")):
        for name in (ours.name, f"qtbase_{ours.stem}.qm"):
            if not any(folder.rglob(name)):
                raise Failure(f"{folder} lacks the translation {name}")


def _validate_desktop_files() -> None:
    run("desktop-file-validate", _DESKTOP_ENTRY)
    try:
        run("appstreamcli", "validate", "--no-net", "--no-color", _APPSTREAM_DATA)
    except Failure as failure:
        # Newer validators ask for a home page, and the project has none to name.
        if re.findall(r"^[EW]: \S+ (\S+)", str(failure), re.M) != ["url-homepage-missing"]:
            raise


def _strip() -> None:
    """Only these: the libraries of other wheels were patched in a way that strip breaks."""
    python = ("libpython*", "lib-dynload/*.so")
    patterns = (*python, "libllvmlite.so", "numba/**/*.so", "_yaml.*", "_miniaudio.*")
    run("strip", "--strip-unneeded", *(file for each in patterns for file in FOLDER.rglob(each)))


def _add_desktop_files() -> None:
    for source, place in (
        (_DESKTOP_ENTRY, f"share/applications/{_DESKTOP_ENTRY.name}"),
        (_APPSTREAM_DATA, f"share/metainfo/{_APPSTREAM_DATA.name}"),
        (ROOT / "assets" / "app-icon.svg", "share/icons/hicolor/scalable/apps/kingdom-gui.svg"),
        (_LINUX / "add-to-menu", "add-to-menu"),
    ):
        (FOLDER / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, FOLDER / place)


def _archive() -> Path:
    name = f"kingdom-gui-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(DIST / name), "zip", DIST, FOLDER.name))
    path = DIST / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name)
    return path


def _size(path: Path) -> int:
    return sum(each.lstat().st_size for each in (path, *path.rglob("*")) if not each.is_dir())


if __name__ == "__main__":
    run_script(main)
