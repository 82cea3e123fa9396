"""Checks each way of shipping the program: the bundle, the wheel and an install from git.

Each runs every game and command in an empty folder, with a new home and no Python on its PATH.
Build the bundle first, with bundle.py. The install from git is of the last commit. `lowest` is the
wheel with the oldest libraries that pyproject.toml allows; run it with the oldest Python.
"""

import re
import shutil
import sys
import tempfile
import tomllib
from argparse import ArgumentParser
from pathlib import Path

import bundle
import system_packages
from checkout import ROOT, Failure, run, run_script, say
from environment import Environment
from kingdom_gui.core.system.system_libraries import ALWAYS
from trial import Trial

KINDS = ("bundle", "wheel", "git", "lowest")


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "kinds", nargs="*", metavar="KIND", help=f"{', '.join(KINDS)}; or none, for all"
    )
    kinds = parser.parse_args(arguments).kinds or KINDS
    if unknown := set(kinds) - set(KINDS):
        parser.error(f"'{min(unknown)}' is not one of {', '.join(KINDS)}")
    system_packages.require([*ALWAYS, *system_packages.REAL_WINDOW])
    with tempfile.TemporaryDirectory(prefix="kingdom check ") as name:
        folder = Path(name)
        for kind in dict.fromkeys(kinds):
            say(f"Checking: {kind}")
            program = _moved_bundle(folder) if kind == "bundle" else _installed(kind, folder)
            Trial(program, folder / kind, is_compiled=kind == "bundle").run()
    print(f"Passed: {', '.join(kinds)}")


def _moved_bundle(folder: Path) -> Path:
    if not bundle.PROGRAM.exists():
        raise Failure("there is no bundle yet; python3 packaging/bundle.py builds it")
    bundle.check_contents(bundle.FOLDER)
    shutil.copytree(bundle.FOLDER, folder / bundle.FOLDER.name, symlinks=True)
    return folder / bundle.PROGRAM.relative_to(bundle.DIST)


def _installed(kind: str, folder: Path) -> Path:
    """The wheel and git take turns in one environment, which holds only what the program asks."""
    environment = Environment(folder / ("old environment" if kind == "lowest" else "environment"))
    if environment.python.exists():
        run(environment.python, "-I", "-m", "pip", "uninstall", "--yes", "kingdom-gui")
    else:
        environment.create()
    if kind == "lowest":
        pip = (environment.python, "-I", "-m", "pip", "install", "--only-binary=:all:")
        run(*pip, *lowest_versions(), ROOT)
    else:
        environment.install(str(_wheel(folder)) if kind == "wheel" else f"git+{ROOT.as_uri()}")
    return environment.python.with_name(f"kingdom-gui{'.exe' if sys.platform == 'win32' else ''}")


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [re.sub(r">=([^,;]+)[^;]*", r"==\1", each) for each in project["dependencies"]]


def _wheel(folder: Path) -> Path:
    """Built from the source archive, so that this is shown to be whole too."""
    run(Environment().prepare("bundle"), "-m", "build", "--no-isolation", "--outdir", folder)
    return next(folder.glob("*.whl"))


if __name__ == "__main__":
    run_script(main)
