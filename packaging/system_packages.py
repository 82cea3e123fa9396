"""Installs what Linux lacks: at once as root, and otherwise after asking."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence

from checkout import Failure, say
from kingdom_gui.core.system import system_libraries
from kingdom_gui.core.system.system_libraries import Need

REAL_WINDOW = (
    *system_libraries.X11,
    Need("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb", "xorg-x11-server-Xvfb"),
    Need("xdotool", "xdotool", "xdotool", "xdotool", "xdotool"),
)


def require(needs: Sequence[Need], *, also: Sequence[Need] = ()) -> None:
    """Raises a Failure unless `needs` are met. `also` is installed too, if it can be."""
    if lacking := system_libraries.missing([*needs, *also]):
        install(lacking)
        if system_libraries.missing(needs):
            raise Failure(system_libraries.advice(system_libraries.missing([*needs, *also])))


def install(needs: Sequence[Need]) -> None:
    """Does what it may and can; the caller looks at what is still missing."""
    manager = system_libraries.package_manager()
    if manager is None:
        return
    command = system_libraries.install_command(needs, manager)
    if system_libraries.is_root():
        sudo = []
    elif shutil.which("sudo") and _agrees(f"sudo {shlex.join(command)}"):
        sudo = ["sudo"]
    else:
        return
    say(f"Installing system packages: {shlex.join(command)}")
    if manager == "apt":
        # A fresh system has no list of packages, and an old list names files that are gone.
        _run([*sudo, "apt-get", "update", "-qq"])
        command += ["-qq", "-o", "DPkg::Lock::Timeout=120"]
    _run([*sudo, *command])


def _agrees(line: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    say(f"Kingdom GUI needs some system packages:\n\n    {line}\n\nRun this now? [Y/n]")
    return sys.stdin.readline().lower().replace(" ", "") in ("\n", "y\n", "yes\n")


def _run(command: list[str]) -> None:
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=unattended)
