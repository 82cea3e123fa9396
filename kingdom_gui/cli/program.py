"""The command line as a whole: a command if one is named, otherwise the window."""

import io
import sys
from importlib import import_module

import click

from kingdom_gui.cli.output import version_option
from kingdom_gui.core.errors import Refusal

_COMMANDS = (
    "open",
    "score",
    "replay",
    "history",
    "challenges",
    "daily",
    "dorothy",
    "orders",
    "puzzle",
    "hint",
    "review",
    "simulate",
    "rules",
    "render",
    "scan",
)


class _Program(click.Group):
    """Imports a command only when it runs, so that each starts fast."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"kingdom_gui.cli.{cmd_name}").command
        for each in (command, *getattr(command, "commands", {}).values()):
            if not any(parameter.name == "version" for parameter in each.params):
                version_option(each)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["--json"] and args[1:2] and args[1] in _COMMANDS:
            args = [args[1], "--json", *args[2:]]
        is_for_window = not args or args[0] not in (*_COMMANDS, "-h", "--help", "--version")
        return super().parse_args(ctx, ["open", *args] if is_for_window else args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None


@click.group(cls=_Program, context_settings={"help_option_names": ["-h", "--help"]})
@version_option
def program() -> None:
    """Play, track and score Kingdomino and other solo games.

    With no command, opens the window: kingdom-gui [FILE] [--screenshot OUT.png]
    """


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal cannot show must not end the program.
            stream.reconfigure(errors="backslashreplace")
    program(prog_name="kingdom-gui")
