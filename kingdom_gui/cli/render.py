"""The `render` command."""

from pathlib import Path

import click

from kingdom_gui.cli.output import json_option, report_each
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.system import system_libraries
from kingdom_gui.game_list import CATALOGUE


@click.command("render")
@click.argument("file")
@click.option(
    "-o",
    "--output",
    metavar="OUT.png",
    required=True,
    type=click.Path(path_type=Path),
    help="The picture to write; a name that ends in .svg makes a vector picture.",
)
@click.option("--ruleset", "reference", metavar="ID", help="The ruleset that a text is read by.")
@json_option
def command(file: str, output: Path, reference: str | None, as_json: bool) -> None:
    """Draw a kingdom, an arboretum or a record's last position. Needs no display."""
    system_libraries.require(system_libraries.ALWAYS)
    from kingdom_gui.app.render import render

    def draw(path: Path) -> Report:
        render(path, output, CATALOGUE.load(reference) if reference else None)
        return Report({"output": str(output)}, [f"drawn to {output}"])

    report_each([file], draw, as_json)
