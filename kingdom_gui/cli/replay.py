"""The `replay` command."""

import click

from kingdom_gui.cli.output import files_argument, json_option, report_each
from kingdom_gui.core.play.replay_report import replay_report
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.game_list import CATALOGUE


@click.command("replay")
@files_argument
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Replay saved games, and say where each stands."""
    report_each(files, lambda path: replay_report(load_record(path, CATALOGUE)[1]), as_json)
