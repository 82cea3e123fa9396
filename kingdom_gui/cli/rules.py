"""The `rules` commands."""

from pathlib import Path

import click

from kingdom_gui.cli.output import files_argument, json_option, print_report, report_each
from kingdom_gui.core.report import Report
from kingdom_gui.core.ruleset import Ruleset
from kingdom_gui.games import CATALOGUE


@click.group("rules", invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List the rulesets, or check one."""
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


def _check(path: Path) -> Report:
    ruleset = CATALOGUE.load_file(path) if path.exists() else CATALOGUE.load(str(path))
    return Report(_keys(ruleset), [f"{ruleset.name} ({ruleset.id}) is a sound ruleset"])


def _keys(ruleset: Ruleset) -> dict[str, str]:
    return {"id": ruleset.id, "game": ruleset.game, "name": ruleset.name}
