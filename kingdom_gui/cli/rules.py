"""The `rules` commands."""

import json
from pathlib import Path

import click

from kingdom_gui.cli.output import files_argument, json_option, print_report, report_each
from kingdom_gui.core.formats.schema import error_at
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.json_schema import json_schema
from kingdom_gui.core.storage.record_file import is_record
from kingdom_gui.game_list import CATALOGUE, ENTRIES, MAIN_GAME


@click.group("rules", invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List the rulesets, check one, or print their JSON Schema."""
    context.obj = as_json
    if context.invoked_subcommand is None:
        context.invoke(list_rulesets, as_json=as_json)


@command.command("list")
@json_option
@click.pass_obj
def list_rulesets(json_before: bool, as_json: bool) -> None:
    """List the shipped rulesets and your own."""
    listing = CATALOGUE.listing()
    for entry in listing.entries:
        ruleset = entry.ruleset
        line = f"{ruleset.id:24} {ruleset.game:12} {ruleset.name}"
        print_report(Report(_keys(ruleset), [line]), as_json or json_before)
    for problem in listing.problems:
        click.echo(f"Left out: {problem}", err=True)


@command.command("check")
@files_argument
@json_option
@click.pass_obj
def check(json_before: bool, files: tuple[str, ...], as_json: bool) -> None:
    """Check rulesets, naming the line, key and cause of a fault."""
    report_each(files, _check, as_json or json_before)


@command.command("schema")
@click.argument("game", type=click.Choice(list(ENTRIES), case_sensitive=False), default=MAIN_GAME)
@json_option
@click.pass_obj
def schema(json_before: bool, game: str, as_json: bool) -> None:
    """Print a JSON Schema of one game's rulesets, for your text editor. Kingdomino if not named."""
    made = json_schema(game, CATALOGUE.games[game].rules_type)
    print_report(Report(made, [json.dumps(made, indent=2)]), as_json or json_before)


def _check(path: Path) -> Report:
    if path.exists() and is_record(document := read_yaml(path)):
        cause = "only a game record has this key; check a record with 'replay'"
        raise error_at(document, ["ruleset"], cause)
    ruleset = CATALOGUE.load_file(path) if path.exists() else CATALOGUE.load(str(path))
    warnings = ruleset.warnings()
    lines = [f"{ruleset.name} ({ruleset.id}) is a valid ruleset", *warnings]
    return Report({**_keys(ruleset), **({"warnings": warnings} if warnings else {})}, lines)


def _keys(ruleset: Ruleset) -> dict[str, str]:
    return {"id": ruleset.id, "game": ruleset.game, "name": ruleset.name}
