"""The `orders` command."""

from pathlib import Path

import click

from kingdom_gui.cli.output import files_argument, json_option, report_each
from kingdom_gui.core.errors import InputError, quoted, with_suggestion
from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.risk_europe.rules.automaton.play import try_card
from kingdom_gui.games.risk_europe.rules.records.position import as_data, seat_of
from kingdom_gui.games.risk_europe.rules.state import State


@click.command("orders")
@files_argument
@click.option("--camp", required=True, metavar="C", help="The automaton's name in the record.")
@click.option(
    "--card", required=True, metavar="CARD", help="tax, king-me, split, fortify or siege."
)
@click.option("--seed", type=int, default=0, metavar="K", help="Seeds the dice; 0 if not given.")
@json_option
def command(files: tuple[str, ...], camp: str, card: str, seed: int, as_json: bool) -> None:
    """Say what a Risk Europe automaton does with a card, in each record's position."""
    report_each(files, lambda path: _orders(path, camp, card, seed), as_json)


def _orders(path: Path, camp: str, card: str, seed: int) -> Report:
    record, timeline = load_record(path, CATALOGUE)
    state = timeline.state
    if not isinstance(state, State):
        raise InputError(f"this is a game of {record.game}; orders are for risk-europe")
    card = next((name for name in state.rules.cards if folded(name) == folded(card)), card)
    if card not in state.rules.cards:
        cause = with_suggestion(f"unknown card {quoted(card)}", card, state.rules.cards)
        raise click.BadParameter(cause, param_hint="--card")
    if not state.round:
        raise InputError("set-up is not finished; give the record a position, or its first moves")
    if state.over:
        raise InputError("the game is over")
    after, events = try_card(state, seat_of(state, camp), card, Dice(seed, "orders"))
    steps = [step_text(event) for event in events]
    return Report({"steps": steps, "position": as_data(after)}, steps)


def step_text(event: Event) -> str:
    line = f"{event.text.removesuffix('.')}: {event.reason}." if event.reason else event.text
    return line.replace("’s bonus tile", "'s bonus tile")
