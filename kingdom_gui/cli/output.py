"""What the commands share: their options, and one answer for each input."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

import click

from kingdom_gui import __version__
from kingdom_gui.core.errors import InputError, Refusal
from kingdom_gui.core.play.report import Report

version_option = click.version_option(__version__, prog_name="kingdom-gui")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True)


def report_each(files: Iterable[str], read: Callable[[Path], Report], as_json: bool) -> None:
    """Answers for every file, in order. A refused one does not stop the rest, but exits with 1."""
    refused = False
    for file in files:
        try:
            report = read(Path(file))
        except Refusal as refusal:
            refused = True
            _print_refusal(file, refusal, as_json)
        else:
            first, *rest = report.lines
            lines = [f"{file}: {first}", *rest]
            print_report(Report({"file": file, **report.data}, lines), as_json)
    if refused:
        raise SystemExit(1)


def report_one(make: Callable[[], Report], as_json: bool) -> None:
    """Answers for a command that reads no list of files."""
    try:
        print_report(make(), as_json)
    except Refusal as refusal:
        _print_refusal(None, refusal, as_json)
        raise SystemExit(1) from None


def print_report(report: Report, as_json: bool) -> None:
    click.echo(json.dumps(report.data) if as_json else "\n".join(report.lines))


def _print_refusal(file: str | None, refusal: Refusal, as_json: bool) -> None:
    names_it = file is None or (
        isinstance(refusal, InputError) and refusal.place.file == str(Path(file))
    )
    message = str(refusal) if names_it else f"{file}: {refusal}"
    if as_json:
        click.echo(json.dumps({"file": file, "error": message}))
    else:
        click.echo(f"Error: {message}", err=True)
