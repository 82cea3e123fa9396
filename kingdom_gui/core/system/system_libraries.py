"""The libraries that Qt expects of Linux. Without one it aborts, so we look first.

The launcher imports this before anything is installed: it uses the standard library only.
"""

import ctypes
import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kingdom_gui.core.errors import Refusal


class Need(NamedTuple):
    """A library or a program, and the package that holds it in each family of Linux."""

    file: str
    apt: str
    dnf: str
    pacman: str
    zypper: str


ALWAYS = (
    Need("libstdc++.so.6", "libstdc++6", "libstdc++", "gcc-libs", "libstdc++6"),
    Need("libzstd.so.1", "libzstd1", "libzstd", "zstd", "libzstd1"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2", "libglib-2_0-0"),
    Need("libgthread-2.0.so.0", "libglib2.0-0", "glib2", "glib2", "libgthread-2_0-0"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus", "libdbus-1-3"),
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd", "libglvnd"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig", "libfontconfig1"),
    Need("libfreetype.so.6", "libfreetype6", "freetype", "freetype2", "libfreetype6"),
    Need("libX11.so.6", "libx11-6", "libX11", "libx11", "libX11-6"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon", "libxkbcommon0"),
)


def _part(family: str, part: str, version: int, dnf: str, pacman: str) -> Need:
    """Debian and openSUSE name such a package after its library."""
    name = f"lib{family}-{part}"
    package = f"{name}{'-' if name[-1].isdigit() else ''}{version}"
    return Need(f"{name}.so.{version}", package.lower(), dnf, pacman, package)


X11 = (
    _part("X11", "xcb", 1, "libX11-xcb", "libx11"),
    _part("xkbcommon", "x11", 0, "libxkbcommon-x11", "libxkbcommon-x11"),
    _part("xcb", "cursor", 0, "xcb-util-cursor", "xcb-util-cursor"),
    _part("xcb", "icccm", 4, "xcb-util-wm", "xcb-util-wm"),
    _part("xcb", "image", 0, "xcb-util-image", "xcb-util-image"),
    _part("xcb", "keysyms", 1, "xcb-util-keysyms", "xcb-util-keysyms"),
    _part("xcb", "render-util", 0, "xcb-util-renderutil", "xcb-util-renderutil"),
    _part("xcb", "util", 1, "xcb-util", "xcb-util"),
    _part("xcb", "randr", 0, "libxcb", "libxcb"),
    _part("xcb", "render", 0, "libxcb", "libxcb"),
    _part("xcb", "shape", 0, "libxcb", "libxcb"),
    _part("xcb", "shm", 0, "libxcb", "libxcb"),
    _part("xcb", "sync", 1, "libxcb", "libxcb"),
    _part("xcb", "xfixes", 0, "libxcb", "libxcb"),
    _part("xcb", "xkb", 1, "libxcb", "libxcb"),
    Need("libxcb.so.1", "libxcb1", "libxcb", "libxcb", "libxcb1"),
)

WAYLAND = (
    _part("wayland", "client", 0, "libwayland-client", "wayland"),
    _part("wayland", "cursor", 0, "libwayland-cursor", "wayland"),
)

INSTALLERS = {
    "apt": ("apt-get", "install", "-y", "--no-install-recommends"),
    "dnf": ("dnf", "install", "-y"),
    "pacman": ("pacman", "-S", "--needed", "--noconfirm"),
    "zypper": ("zypper", "--non-interactive", "install"),
}


def for_window(environment: Mapping[str, str] = os.environ) -> tuple[Need, ...]:
    """What Qt loads for the display that it will choose."""
    if asked := environment.get("QT_QPA_PLATFORM"):
        on_wayland, on_x11 = asked.startswith("wayland"), asked.startswith("xcb")
    else:
        on_wayland, on_x11 = (bool(environment.get(n)) for n in ("WAYLAND_DISPLAY", "DISPLAY"))
    return ALWAYS + (WAYLAND if on_wayland else X11 if on_x11 else ())


def missing(needs: Iterable[Need]) -> list[Need]:
    return [need for need in needs if not _is_here(need.file)] if sys.platform == "linux" else []


def _is_here(file: str) -> bool:
    if ".so" not in file:
        return shutil.which(file) is not None
    try:
        ctypes.CDLL(file)
    except OSError as error:
        # One that fails for want of another is here; that other is on the list too.
        return file not in str(error)
    return True


def package_manager() -> str | None:
    return next((name for name, (tool, *_) in INSTALLERS.items() if shutil.which(tool)), None)


def install_command(needs: Iterable[Need], manager: str) -> list[str]:
    return [*INSTALLERS[manager], *sorted({getattr(need, manager) for need in needs})]


def advice(needs: Sequence[Need]) -> str:
    """Names what is missing, and the line that installs it."""
    lacks = f"this system lacks {', '.join(need.file for need in needs)}"
    manager = package_manager()
    if manager is None:
        return f"{lacks}; install the packages that hold them"
    sudo = "" if is_root() else "sudo "
    refresh = f"{sudo}apt-get update && " if manager == "apt" else ""
    line = f"{refresh}{sudo}{shlex.join(install_command(needs, manager))}"
    return f"{lacks}. To install what is missing, run:\n\n    {line}\n"


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def require(needs: Iterable[Need]) -> None:
    """Raises a Refusal. Call it before Qt is imported, which fails already without some of them."""
    if lacking := missing(needs):
        raise Refusal(advice(lacking))
