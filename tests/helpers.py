"""Shorthand for tests of any game."""

import json
from typing import NamedTuple

from click.testing import CliRunner

from kingdom_gui import game_list
from kingdom_gui.cli.program import program
from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.play.timeline import Timeline


def variant(text):
    """A ruleset from YAML keys, which need no `id`."""
    return game_list.CATALOGUE.read(parse_yaml(f"id: mine\n{text}"))


def record_of(ruleset, **keys):
    """A record for a ruleset, or for a ruleset's id."""
    rules = game_list.CATALOGUE.load(ruleset) if isinstance(ruleset, str) else ruleset
    return game_list.game(rules.game).record_type(game=rules.game, ruleset=rules, **keys)


def timeline_of(ruleset, **keys):
    record = record_of(ruleset, **keys)
    return Timeline.replay(game_list.game(record.game), record)


def play(timeline, *texts):
    for text in texts:
        timeline = timeline.then(timeline.game.parse(text, timeline.state))
    return timeline


def legal(timeline):
    return [str(move) for move in timeline.game.legal_moves(timeline.state)]


def played_out(timeline, rng, moves=None):
    """The game after that many random moves with their replies, or at its end."""
    timeline, made = timeline.with_replies(), 0
    while made != moves and (options := timeline.game.legal_moves(timeline.state)):
        timeline, made = timeline.then(rng.choice(options)).with_replies(), made + 1
    return timeline


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.lines
        return only


def run(*arguments):
    """Runs a command in this process; a traceback fails the test."""
    result = CliRunner().invoke(program, [str(each) for each in arguments], catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)
