"""The `history` command."""

import click

from kingdom_gui.cli.output import json_option, print_report
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.storage.history.entries import EVERYTHING, FinishedGame, PlayerTotals
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr_plural
from kingdom_gui.game_list import CATALOGUE


@click.command("history")
@click.option("--players", is_flag=True, help="List each person's games and wins instead.")
@json_option
def command(players: bool, as_json: bool) -> None:
    """List the finished games, the oldest first."""
    history = History(CATALOGUE)
    history.catch_up()
    # Damage to the index may only show when it is asked.
    reports = _reports(history, players)
    if history.is_behind:
        history.catch_up()
        reports = _reports(history, players)
    for report in reports:
        print_report(report, as_json)
    for problem in history.problems():
        click.echo(f"Left out: {problem}", err=True)


def _reports(history: History, players: bool) -> list[Report]:
    if players:
        return [_person(each) for each in history.index.players(EVERYTHING) if each.is_human]
    return [_game(each) for each in reversed(history.index.entries(EVERYTHING))]


def _person(totals: PlayerTotals) -> Report:
    games = tr_plural("{count} game", "{count} games", totals.games)
    wins = tr_plural("{count} win", "{count} wins", totals.wins)
    data = {"name": totals.name, "games": totals.games, "wins": totals.wins}
    return Report(data, [f"{totals.name}: {games}, {wins}"])


def _game(game: FinishedGame) -> Report:
    data = {
        "id": game.id,
        "finished": game.local_time,
        "game": game.game,
        "variant": game.variant,
        "ruleset": game.ruleset,
        "options": game.options,
        "marks": game.marks,
        "seats": [
            {"name": each.name, "player": each.player, "score": each.score, "won": each.won}
            for each in game.results
        ],
    }
    scores = ", ".join(
        f"{each.name} {'?' if each.score is None else each.score}"
        + (" (won)" if each.won and game.is_contest else "")
        for each in game.sides
    )
    rules = " + ".join([game.variant, *game.options])
    marks = f"  [{', '.join(game.marks)}]" if game.marks else ""
    return Report(data, [f"{game.local_time[:16].replace('T', ' ')}  {rules}: {scores}{marks}"])
