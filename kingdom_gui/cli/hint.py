"""The `hint` command."""

from pathlib import Path

import click

from kingdom_gui import game_list
from kingdom_gui.cli.output import files_argument, json_option, report_each
from kingdom_gui.cli.thinking import budget_of, budget_options, warn_if_compiling
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.wording import tr_plural

_MOVES_SHOWN = 8


@click.command("hint")
@files_argument
@budget_options
@json_option
def command(
    files: tuple[str, ...], seconds: float | None, playouts: int | None, seed: int, as_json: bool
) -> None:
    """Give the advisor's next move, and the final score to expect after each legal one."""
    budget = budget_of(seconds, playouts, seed)
    report_each(files, lambda path: _hint(path, budget), as_json)


def _hint(path: Path, budget: Budget) -> Report:
    record, timeline = load_record(path, game_list.CATALOGUE)
    advisor = game_list.advisor(record.game)
    if timeline.is_over or timeline.summary.over:
        raise InputError("the game is over, so there is no move to suggest")
    if not isinstance(timeline.state.actor, int):
        raise InputError(f"the game is waiting for {timeline.summary.waiting_for}")
    warn_if_compiling(advisor)
    advice = advisor.advise(timeline.state, "expert", budget)
    data = {
        "best": str(advice.best),
        "moves": [
            {"move": str(rated.move), "expected": round(rated.expected, 2)}
            for rated in advice.moves
        ],
        "playouts": advice.playouts,
        "seconds": round(advice.seconds, 3),
        "why": advice.why,
        "caveat": advice.caveat or None,
    }
    lines = [f"{advice.best}. {advice.why}".rstrip()]
    lines += [f"  {rated.expected:6.1f}  {rated.move}" for rated in advice.moves[:_MOVES_SHOWN]]
    if (more := len(advice.moves) - _MOVES_SHOWN) > 0:
        lines.append("  " + tr_plural("and {count} other", "and {count} others", more))
    return Report(data, [*lines, advice.caveat] if advice.caveat else lines)
