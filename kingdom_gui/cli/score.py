"""The `score` command."""

from pathlib import Path

import click

from kingdom_gui import game_list
from kingdom_gui.cli.output import files_argument, json_option, report_each
from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.system.files import read_text


@click.command("score")
@files_argument
@click.option("--ruleset", "reference", metavar="ID", help="A ruleset's id or path.")
@click.option(
    "--with", "options", metavar="OPTION", multiple=True, help="A bonus to count, like harmony."
)
@json_option
def command(
    files: tuple[str, ...], reference: str | None, options: tuple[str, ...], as_json: bool
) -> None:
    """Score kingdoms or arboretums written as text.

    With no ruleset a kingdom is 5x5, or 7x7 if it is larger.
    """

    def score(path: Path) -> Report:
        ruleset = game_list.CATALOGUE.load(reference) if reference else None
        scorer = game_list.scorer(ruleset.game if ruleset else game_list.MAIN_GAME)
        try:
            return scorer(read_text(path), str(path), ruleset, options)
        except BadKey as unknown:
            raise click.BadParameter(str(unknown), param_hint="--with") from None

    report_each(files, score, as_json)
