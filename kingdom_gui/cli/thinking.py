"""What the commands that think share: their budget options, the advisor, and a progress line."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from kingdom_gui.core.thinking.advice import Budget, Compiled, Progress

F = TypeVar("F", bound=Callable[..., Any])

_MOST_SECONDS = 3600
_BAR_WIDTH = 30


def budget_options(command: F) -> F:
    seconds = click.option(
        "--seconds",
        metavar="S",
        type=click.FloatRange(0, _MOST_SECONDS, min_open=True),
        help="Think this long about a move.",
    )
    playouts = click.option(
        "--playouts",
        metavar="N",
        type=click.IntRange(min=1),
        help="Play this many futures for a move, which gives the same answer every time.",
    )
    seed = click.option("--seed", metavar="K", type=int, default=0, help="0 if not given.")
    return seconds(playouts(seed(command)))


def budget_of(seconds: float | None, playouts: int | None, seed: int) -> Budget:
    if seconds is not None and playouts is not None:
        raise click.UsageError("Give --seconds or --playouts, not both.")
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("must be a number", param_hint="--seconds")
    return Budget(seconds, playouts, seed)


def warn_if_compiling(advisor: object) -> None:
    if sys.stderr.isatty() and isinstance(advisor, Compiled) and not advisor.is_ready():
        click.echo("The search is compiled on first use, which takes half a minute.", err=True)


@contextmanager
def progress_line(label: str) -> Iterator[Progress | None]:
    """A bar on standard error, wiped at the end; None if that is not a terminal."""
    if not sys.stderr.isatty():
        yield None
        return

    def show(done: int, total: int) -> None:
        bar = "#" * (_BAR_WIDTH * done // total)
        click.echo(f"\r{label} [{bar:-<{_BAR_WIDTH}}] {100 * done // total:3}%", nl=False, err=True)

    show(0, 1)
    try:
        yield show
    finally:
        click.echo("\r" + " " * (len(label) + _BAR_WIDTH + 8) + "\r", nl=False, err=True)
