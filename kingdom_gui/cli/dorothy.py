"""The `dorothy` command."""

import click

from kingdom_gui.cli.output import json_option, report_one
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.wording import tr_plural
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.rules.board.kingdom import MAX_LINE_LENGTH
from kingdom_gui.games.kingdomino.rules.dorothy import build_line
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.rules.scoring import Score, regions
from kingdom_gui.games.kingdomino.sheet.plain_rules import kingdomino_rules, plain_rules


@click.command("dorothy")
@click.argument("numbers", metavar="N...", type=int, nargs=-1, required=True)
@click.option("--ruleset", "reference", metavar="ID", help="Use this ruleset's tiles and Dorothy.")
@json_option
def command(numbers: tuple[int, ...], reference: str | None, as_json: bool) -> None:
    """Build Dorothy's line from these dominoes, in this order."""
    report_one(lambda: _build(numbers, reference), as_json)


def _build(numbers: tuple[int, ...], reference: str | None) -> Report:
    rules = kingdomino_rules(CATALOGUE.load(reference)) if reference else plain_rules()
    box = rules.tiles.box
    if len(numbers) > MAX_LINE_LENGTH:
        raise InputError(f"her line would be longer than the limit of {MAX_LINE_LENGTH} dominoes")
    for index, number in enumerate(numbers):
        if number not in box:
            raise InputError(f"there is no domino {number}; they run {min(box)} to {max(box)}")
        if number in numbers[:index]:
            raise InputError(f"domino {number} is given twice, and the box has only one")
    line = build_line([box[number] for number in numbers], rules.automa)
    rows, score = kingdom_rows(line, rules.tiles), Score(regions(line)).total
    return Report(
        {"line": rows, "score": score}, [*rows, tr_plural("{count} point", "{count} points", score)]
    )
