"""The `review` command."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from kingdom_gui import game_list
from kingdom_gui.cli.output import json_option, report_each
from kingdom_gui.cli.thinking import budget_of, budget_options, progress_line, warn_if_compiling
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.review import Review, review
from kingdom_gui.core.wording import tr_plural


@click.command("review")
@click.argument("file")
@budget_options
@json_option
def command(
    file: str, seconds: float | None, playouts: int | None, seed: int, as_json: bool
) -> None:
    """Go over a finished game: the points that each move lost, and par for its deal."""
    budget = budget_of(seconds, playouts, seed)
    report_each([file], lambda path: _review(path, budget), as_json)


def _review(path: Path, budget: Budget) -> Report:
    record, timeline = load_record(path, game_list.CATALOGUE)
    advisor = game_list.advisor(record.game)
    warn_if_compiling(advisor)
    with progress_line("Reviewing") as progress:
        found = review(timeline, advisor, budget, progress=progress)
    moves = [
        {
            "move": str(each.move),
            "best": str(each.best),
            "loss": round(each.loss, 2),
            "seat": None if each.seat is None else each.seat + 1,
            "expected": None if each.expected is None else round(each.expected, 2),
            "mistake": each.is_mistake,
        }
        for each in found.moves
    ]
    data = {"moves": moves, "par": found.par, "caveat": found.caveat or None}
    return Report(data, list(_lines(timeline, found)))


def _lines(timeline: AnyTimeline, found: Review[Any]) -> Iterator[str]:
    seats = timeline.state.seats
    mistakes = sum(each.is_mistake for each in found.moves if each.seat == found.seat)
    yield tr_plural(
        "{name} scored {score}, with {count} mistake. Par is {par}.",
        "{name} scored {score}, with {count} mistakes. Par is {par}.",
        mistakes,
        name=seats[found.seat].name,
        score=found.scores[found.seat],
        par=found.par,
    )
    width = max(len(seat.name) for seat in seats)
    for each in found.moves:
        if each.seat is None or each.expected is None:
            continue
        who = f"{seats[each.seat].name:{width}}  " if len(seats) > 1 else ""
        verdict = "Mistake: lost" if each.is_mistake else "Lost"
        loss = f"  {verdict} {each.loss:.1f} against {each.best}" if each.loss else ""
        yield f"{each.index + 1:4}  {who}{each.move!s:32} expects {each.expected:5.1f}{loss}"
    if found.caveat:
        yield found.caveat
