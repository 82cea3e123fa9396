import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.system import system_libraries
from kingdom_gui.core.system.system_libraries import ALWAYS, WAYLAND, X11, Need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have what Qt needs")

ABSENT = Need("libabsent.so.9", "absent-deb", "absent-rpm", "absent-arch", "absent-suse")
# Python itself does not run without these.
BASE_SYSTEM = re.compile(r"ld-linux|lib(c|m|z|dl|rt|pthread|gcc_s)\.so")


@pytest.mark.skipif(not shutil.which("objdump"), reason="needs objdump")
@pytest.mark.parametrize(
    ("plugin", "needs"),
    [("offscreen", ALWAYS), ("xcb", ALWAYS + X11), ("wayland", ALWAYS + WAYLAND)],
)
def test_the_list_holds_all_that_qt_is_linked_to(plugin, needs):
    qt = Path(PySide6.__file__).parent / "Qt"
    to_visit = [*qt.glob(f"plugins/platforms/libq{plugin}*.so"), qt / "lib/libQt6Widgets.so.6"]
    linked = set()
    while to_visit:
        header = subprocess.check_output(["objdump", "-p", to_visit.pop()], text=True)
        new = set(re.findall(r"NEEDED\s+(\S+)", header)) - linked
        linked |= new
        to_visit += [qt / "lib" / name for name in new if (qt / "lib" / name).exists()]
    outside = {n for n in linked if not (qt / "lib" / n).exists() and not BASE_SYSTEM.match(n)}
    assert "libEGL.so.1" in outside
    assert outside <= {need.file for need in needs}


@pytest.mark.parametrize(
    ("environment", "more"),
    [
        ({}, ()),
        ({"DISPLAY": ":0"}, X11),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen"}, ()),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, WAYLAND),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, X11),
    ],
)
def test_only_what_the_display_needs_is_asked_for(environment, more):
    assert system_libraries.for_window(environment) == ALWAYS + more


def test_only_what_is_absent_is_missing():
    no_program = ABSENT._replace(file="absent-program")
    needs = [*ALWAYS, ABSENT, no_program, ABSENT._replace(file="sh")]
    assert system_libraries.missing(needs) == [ABSENT, no_program]


@pytest.mark.parametrize(
    ("tool", "line"),
    [
        ("apt-get", "&& sudo apt-get install -y --no-install-recommends absent-deb"),
        ("dnf", "sudo dnf install -y absent-rpm"),
        ("pacman", "sudo pacman -S --needed --noconfirm absent-arch"),
        ("zypper", "sudo zypper --non-interactive install absent-suse"),
        ("emerge", "install the packages that hold them"),
    ],
)
def test_the_refusal_names_the_library_and_the_line_to_run(write, monkeypatch, tool, line):
    program = write(f"bin/{tool}", "")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(Refusal, match=r"this system lacks libabsent\.so\.9") as refusal:
        system_libraries.require([*ALWAYS, ABSENT])
    assert str(refusal.value).strip().endswith(line)
