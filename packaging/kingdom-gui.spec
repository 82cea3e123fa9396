"""PyInstaller's recipe for Linux, Windows and macOS. Run it through bundle.py."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

sys.path.insert(0, SPECPATH)

import bundle_contents
import bundle_kernels
from checkout import PACKAGING, ROOT
from kingdom_gui import __version__

NAME, TITLE = "kingdom-gui", "Kingdom GUI"

found = Analysis(
    [str(ROOT / "kingdom_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=bundle_contents.hidden_imports(),
    excludes=bundle_contents.UNUSED_MODULES,
    datas=[
        *((str(ROOT / folder), f"kingdom_gui/{folder}") for folder in ("assets", "rulesets")),
        (str(ROOT / "LICENSE"), "licences"),
        (str(PACKAGING / "licences"), "licences"),
        *copy_metadata(NAME, recursive=True),  # for each library's licence
        *bundle_kernels.compiled(ROOT / "build" / "bundle-cache"),
    ],
)
code = PYZ(found.pure)
icon = None if sys.platform == "linux" else bundle_contents.draw_icon(Path(workpath) / "icon.png")


def program(name, console):
    return EXE(
        code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False
    )


programs = [program(NAME, console=sys.platform != "darwin")]
if sys.platform == "win32":
    # There a program either opens a console or cannot print, so each use gets its own.
    programs.append(program(TITLE, console=False))

folder = COLLECT(
    *programs, bundle_contents.needed([*found.binaries, *found.datas]), name=NAME, upx=False
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="local.kingdom-gui.KingdomGUI",
    )
