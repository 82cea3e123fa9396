"""What the scripts of this folder share: where they are, and how they speak and end."""

import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NoReturn

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent

# The scripts use a few of the program's modules before it is installed.
sys.path.insert(1, str(ROOT))


class Failure(Exception):
    """The script cannot go on, for a reason that is told without a traceback."""


def say(text: str) -> None:
    """On standard error, because standard output belongs to the program."""
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Gives what the command printed; that is shown only in the Failure, if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != 0:
        last_lines = "\n".join((done.stdout + done.stderr).splitlines()[-20:])
        raise Failure(f"{shlex.join(words)} failed:\n{last_lines}")
    return done.stdout


def succeeds(*command: str | Path) -> bool:
    try:
        run(*command)
    except (Failure, OSError):
        return False
    return True


def run_script(main: Callable[[list[str]], int | None]) -> NoReturn:
    try:
        sys.exit(main(sys.argv[1:]))
    except Failure as failure:
        sys.exit(f"Error: {failure}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}")
    except KeyboardInterrupt:
        say("\nStopped. The same command will start again.")
        sys.exit(130)
