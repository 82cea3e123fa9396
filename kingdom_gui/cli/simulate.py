"""The `simulate` command."""

import re
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from kingdom_gui import game_list
from kingdom_gui.cli.output import json_option, report_one
from kingdom_gui.cli.saving import save_record
from kingdom_gui.cli.thinking import budget_of, budget_options, progress_line, warn_if_compiling
from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.play.chance import MAX_DEAL_NUMBER
from kingdom_gui.core.play.record import SEARCHERS
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.system.files import safe_name
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.simulate import Simulation, set_up, simulate
from kingdom_gui.core.wording import tr_plural

_MOST_DEALS = 1_000_000


def _players(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    players = [word.strip().lower() for word in text.split(",")]
    if not all(re.fullmatch(r"[\w-]{1,20}", player) for player in players):
        raise click.BadParameter("name one player for each seat, like expert,greedy")
    return players


def _deals(_context: click.Context, _option: click.Parameter, text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,20})\s*(?:-\s*([0-9]{1,20})\s*)?", text)
    if found is None:
        raise click.BadParameter("write the first and last deal numbers, like 1-200")
    first, last = int(found[1]), int(found[2] or found[1])
    if not first <= last <= MAX_DEAL_NUMBER:
        raise click.BadParameter(f"deal numbers run upwards, to at most {MAX_DEAL_NUMBER}")
    if last - first >= _MOST_DEALS:
        raise click.BadParameter(f"that is over the limit of {_MOST_DEALS:,} deals")
    return range(first, last + 1)


@click.command("simulate")
@click.option("--ruleset", "reference", metavar="ID", required=True, help="An id or a path.")
@click.option(
    "--players",
    metavar="P,P...",
    required=True,
    callback=_players,
    help="One for each seat: random, greedy, strong or expert.",
)
@click.option("--deals", metavar="A-B", required=True, callback=_deals, help="The deal numbers.")
@click.option("--with", "options", metavar="OPTION", multiple=True, help="An option to play with.")
@budget_options
@click.option(
    "--records",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Save every game in this folder.",
)
@json_option
def command(
    reference: str,
    players: list[str],
    deals: range,
    options: tuple[str, ...],
    seconds: float | None,
    playouts: int | None,
    seed: int,
    records: Path | None,
    as_json: bool,
) -> None:
    """Let computer players play a run of deals, and say how each did."""
    budget = budget_of(seconds, playouts, seed)
    report_one(lambda: _simulate(reference, players, options, deals, budget, records), as_json)


def _simulate(
    reference: str,
    players: Sequence[str],
    options: Sequence[str],
    deals: range,
    budget: Budget,
    folder: Path | None,
) -> Report:
    ruleset = game_list.CATALOGUE.load(reference)
    game, advisor = game_list.game(ruleset.game), game_list.advisor(ruleset.game)
    try:
        record = set_up(game, ruleset, players, options)
    except BadKey as fault:
        flag = "--with" if fault.path[:1] == ("options",) else "--players"
        raise click.BadParameter(str(fault), param_hint=flag) from None
    if set(SEARCHERS) & set(players):
        warn_if_compiling(advisor)
    keep = None if folder is None else partial(_save, folder)
    started = time.perf_counter()
    with progress_line("Playing") as progress:
        done = simulate(game, record, advisor, deals, budget, progress=progress, keep=keep)
    return _report(ruleset.name, done, time.perf_counter() - started)


def _save(folder: Path, timeline: AnyTimeline) -> None:
    record = timeline.record
    path = folder / f"{safe_name(record.ruleset.id)}-{record.deal_number}.yaml"
    save_record(record, path)


def _report(name: str, done: Simulation, seconds: float) -> Report:
    seats = [
        {
            "player": seat.player,
            "mean": round(seat.mean, 3),
            "stderr": round(seat.stderr, 3),
            "win_rate": round(seat.win_rate, 4),
        }
        for seat in done.seats
    ]
    games = tr_plural("{count} game", "{count} games", len(done.scores))
    lines = [f"{name}: {games} in {seconds:.1f} s."]
    for at, seat in enumerate(done.seats, 1):
        wins = f", wins {seat.win_rate:.0%}" if len(seats) > 1 else ""
        lines.append(f"  {at}. {seat.player:8} mean {seat.mean:.1f} ± {seat.stderr:.1f}{wins}")
    data = {
        "games": len(done.scores),
        "seats": seats,
        "seconds": round(seconds, 3),
        "caveat": " ".join(done.caveats) or None,
    }
    return Report(data, [*lines, *done.caveats])
