"""The three things that launch.py runs: the program, the tests and the developer's tools."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

import system_packages
from checkout import ROOT, Failure, say
from environment import Environment
from kingdom_gui.core.system import system_libraries


def main(arguments: list[str]) -> NoReturn:
    # Without cached bytecode, every start from a checkout takes twice as long.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    match arguments:
        case ["--test", *rest]:
            _test(rest)
        case ["--tool", name, *rest]:
            _tool(name, rest)
        case ["--tool"]:
            raise Failure("--tool needs a name: ruff, mypy, lint-imports or python")
        case _:
            _play(arguments)


def needs_qt(arguments: list[str]) -> bool:
    first = arguments[0] if arguments else "open"
    is_command = first.isalpha() or first in ("-h", "--help", "--version")
    return not is_command or first in ("open", "render")


def _play(arguments: list[str]) -> NoReturn:
    if needs_qt(arguments):
        system_packages.require(system_libraries.for_window())
    python = Environment().prepare("heic")
    _hand_over(python, "-P", "-m", "kingdom_gui", *arguments)


def _test(arguments: list[str]) -> NoReturn:
    system_packages.require(system_libraries.ALWAYS, also=system_packages.REAL_WINDOW)
    if lacking := system_libraries.missing(system_packages.REAL_WINDOW):
        if os.environ.get("CI"):
            raise Failure(system_libraries.advice(lacking))
        say(f"The test in a real window will be skipped: {system_libraries.advice(lacking)}")
    python = Environment().prepare("heic", "test")
    os.chdir(ROOT)
    _hand_over(python, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments)


def _tool(name: str, arguments: list[str]) -> NoReturn:
    python = Environment().prepare("heic", "test", "lint")
    tool = shutil.which(name, path=python.parent)
    if tool is None:
        raise Failure(f"there is no tool called '{name}' in {python.parent}")
    _hand_over(Path(tool), *arguments)


def _hand_over(program: Path, *arguments: str) -> NoReturn:
    if sys.platform == "win32":  # where exec would give the terminal back at once
        sys.exit(subprocess.call([program, *arguments]))
    os.execv(program, [str(program), *arguments])
