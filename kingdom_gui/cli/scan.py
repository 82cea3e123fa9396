"""The `scan` command."""

from pathlib import Path

import click

from kingdom_gui.cli.output import json_option, report_each
from kingdom_gui.core.play.report import Report


@click.command("scan")
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@json_option
def command(photos: tuple[str, ...], as_json: bool) -> None:
    """Read and score every kingdom in photos (JPEG, PNG, WebP or HEIC).

    A ? follows each square that may have been misread.
    """

    def scan(path: Path) -> Report:
        # Not at the top: listing the commands for --help must not load NumPy.
        from kingdom_gui.games.kingdomino.photo.scan_report import scan_report

        return scan_report(path)

    report_each(photos, scan, as_json)
