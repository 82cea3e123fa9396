"""The `puzzle` command."""

from pathlib import Path

import click

from kingdom_gui.cli.output import json_option, report_one
from kingdom_gui.cli.saving import save_record
from kingdom_gui.core.play.chance import MAX_DEAL_NUMBER
from kingdom_gui.core.play.report import Report
from kingdom_gui.games.kingdomino.solo.puzzles.endings import ending


@click.command("puzzle")
@click.argument("number", metavar="N", type=click.IntRange(1, MAX_DEAL_NUMBER))
@click.option(
    "-o",
    "--output",
    metavar="OUT.yaml",
    required=True,
    type=click.Path(path_type=Path),
    help="The game record to write.",
)
@json_option
def command(number: int, output: Path, as_json: bool) -> None:
    """Save ending number N as a game record, and give the score to reach."""
    report_one(lambda: _save(number, output), as_json)


def _save(number: int, output: Path) -> Report:
    record, moves = ending(number)
    save_record(record, output)
    solution = [str(move) for move in moves]
    data = {"output": str(output), "best": record.target, "solution": solution}
    return Report(data, [f"{output}: puzzle {number}, reach {record.target}"])
