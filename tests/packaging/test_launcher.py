import io
import subprocess
import sys

import pytest

import launcher
import system_packages
from checkout import PACKAGING, Failure
from kingdom_gui.core.system.system_libraries import Need

TOOL = Need("some-tool", *["some-package"] * 4)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], True),
        (["game.yaml"], True),
        (["--screenshot", "out.png"], True),
        (["render", "kingdom.txt"], True),
        (["score", "kingdom.txt"], False),
        (["--version"], False),
    ],
)
def test_libraries_are_asked_for_only_when_qt_will_run(arguments, expected):
    assert launcher.needs_qt(arguments) is expected


def test_an_old_python_is_told_so(tmp_path):
    script = (
        "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1], {}, '__main__')"
    )
    command = [sys.executable, "-c", script, PACKAGING / "launch.py"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: Kingdom GUI needs Python 3.11 or newer")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
@pytest.mark.parametrize(
    ("user", "stdin", "prefix"),
    [
        (0, io.StringIO(), []),
        (1000, Terminal("\n"), ["sudo"]),
        (1000, Terminal("Yes\n"), ["sudo"]),
        (1000, Terminal("n\n"), None),
        (1000, Terminal(""), None),
        (1000, io.StringIO("y\n"), None),
    ],
)
def test_packages_are_installed_by_root_or_after_a_yes(write, monkeypatch, user, stdin, prefix):
    def add_program(name):
        write(f"bin/{name}", "").chmod(0o755)

    ran = []
    add_program("dnf")
    add_program("sudo")
    monkeypatch.setenv("PATH", str(write("bin/other", "").parent))
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr("sys.stdin", stdin)
    monkeypatch.setattr(system_packages, "_run", lambda c: (ran.append(c), add_program(TOOL.file)))
    if prefix is None:
        with pytest.raises(Failure, match="sudo dnf install -y some-package"):
            system_packages.require([TOOL])
        assert ran == []
    else:
        system_packages.require([TOOL])
        assert ran == [[*prefix, "dnf", "install", "-y", "some-package"]]
