"""The `daily` command."""

import re
from datetime import date

import click

from kingdom_gui import game_list
from kingdom_gui.cli.output import json_option, report_one
from kingdom_gui.core.errors import InputError, quoted
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.progress import daily
from kingdom_gui.core.progress.medal_scores import work_out
from kingdom_gui.core.thinking.advice import Budget


@click.command("daily")
@click.option("--date", "written", metavar="YYYY-MM-DD", help="Any day, past or to come.")
@json_option
def command(written: str | None, as_json: bool) -> None:
    """Show today's deal, with its medals."""
    report_one(lambda: _report(daily.today() if written is None else _day(written)), as_json)


def _day(written: str) -> date:
    parts = re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", written.strip())
    if parts is None:
        raise InputError(f"--date: {quoted(written)} is not a date like 2026-12-25")
    try:
        return date(*map(int, parts.groups()))
    except ValueError as error:
        raise InputError(f"--date: there is no day {quoted(written)}: {error}") from None


def _report(day: date) -> Report:
    record = daily.Daily.of(day).record(game_list.CATALOGUE)
    budget = Budget(playouts=game_list.ENTRIES[record.game].medal_playouts(record))
    medals = work_out(game_list.game(record.game), record, game_list.advisor(record.game), budget)
    scores = medals and medals.model_dump(exclude={"expert"})
    data = {
        "date": day.isoformat(),
        "game": record.game,
        "ruleset": record.ruleset.id,
        "options": record.options,
        "deal_number": record.deal_number,
        "medals": scores,
    }
    rules = " + ".join([record.ruleset.name, *record.options])
    lines = [f"{day:%A} {day}: {rules}, deal {record.deal_number}"]
    return Report(data, lines + [f"  {name}: {score}" for name, score in (scores or {}).items()])
