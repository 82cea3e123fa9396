"""Runs Kingdom GUI from a checkout, in an environment that it makes for itself in .venv.

    python3 packaging/launch.py [ARGUMENT]...           the program
    python3 packaging/launch.py --test [ARGUMENT]...    the tests
    python3 packaging/launch.py --tool NAME [ARG]...    ruff, mypy, lint-imports or python

Even Python 2 can read this file, so that it can say that it is too old.
"""

import os
import subprocess
import sys

OLDEST = (3, 11)
NEWER_PYTHONS = ("python3.14", "python3.13", "python3.12", "python3.11")


def run_with_newer_python():
    # type: () -> int | str
    with open(os.devnull, "w") as nowhere:
        for name in NEWER_PYTHONS:
            try:
                works = subprocess.call([name, "-c", ""], stderr=nowhere) == 0
            except OSError:
                continue
            if works:
                return subprocess.call([name] + sys.argv)
    return (
        "Error: Kingdom GUI needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Install a newer one, and run this command with it."
    )


if __name__ == "__main__":
    if sys.version_info < OLDEST:
        sys.exit(run_with_newer_python())
    from checkout import run_script
    from launcher import main

    run_script(main)
