"""The command that opens the window."""

from pathlib import Path

import click

from kingdom_gui.app.start_up import launch
from kingdom_gui.core.errors import InputError, Location


@click.command("open")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--screenshot",
    metavar="OUT.png",
    type=click.Path(path_type=Path),
    help="Save the window once it is painted, and quit.",
)
def command(files: tuple[Path, ...], screenshot: Path | None) -> None:
    """Open the window, on a record, kingdom, variant or photos if given."""
    for file in files:
        if not file.exists() and not file.suffix:
            raise click.UsageError(f"'{file}' is neither a command nor a file.")
        if not file.exists():
            raise InputError("there is no such file", Location(str(file)))
    if not launch(files, screenshot):
        raise SystemExit(1)
