"""How well the players score: python -m tests.benchmarks.advisor_strength [MATCH...]"""

import math
import time
from collections import defaultdict
from functools import cache
from statistics import fmean, pstdev, stdev

import click

from kingdom_gui import game_list
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.simulate import final_scores, set_up
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT, GIANTS
from tests.benchmarks.released_player import ReleasedPlayer
from tests.helpers import variant

# The setting of Gedda, Lagerkvist and Butler (2018).
PAPER = "extends: classic\nscoring: {middle_kingdom: 10, centre_needs_full_span: false, harmony: 5}"
RELEASED = "released"  # the `expert` of 0.1.0
# A ruleset, the first seat's rivals, and any options.
MATCHES = {
    "alike": (PAPER, None),
    "paper": (PAPER, ["greedy"] * 3),
    "thorns": ("extends: crown-of-thorns", []),
    "dwindling": ("extends: dwindling-choices", []),
    "islands": ("extends: islands", []),
    "duel": ("extends: mighty-duel", [RELEASED], "middle-kingdom", "harmony"),
    "four": (PAPER, [RELEASED] * 3),
    "dorothy": ("extends: princess-dorothy", ["dorothy"]),
    "cunning": ("extends: cunning-dorothy", ["dorothy"]),
    "giants": ("extends: classic", ["greedy"] * 3, GIANTS),
    "court": ("extends: classic", ["greedy"] * 3, COURT),
    "both": ("extends: classic", ["greedy"] * 4, GIANTS, COURT),
    "thorns-giants": ("extends: crown-of-thorns", [], GIANTS),
    "thorns-court": ("extends: crown-of-thorns", [], COURT),
}
FIRST_DEAL = 100_001  # lower numbers are for tuning


released = cache(ReleasedPlayer)


class Match:
    """Games of one match. Notes each player's CPU times, and what the first seat expected."""

    def __init__(self, name, player, playouts, released_playouts):
        self._keys, rivals, *self._options = MATCHES[name]
        self.players = [player, *([player] * 3 if rivals is None else rivals)]
        self.rules, self._budget = variant(self._keys), Budget(playouts=playouts)
        self._released_playouts = released_playouts
        self._game, self._advisor = game_list.game("kingdomino"), KingdominoAdvisor(cores=1)
        self._advisor.prepare()
        self._seated = ["expert" if each == RELEASED else each for each in self.players]
        self._record = set_up(self._game, self.rules, self._seated, self._options)
        self.times, self.scores, self.forecasts = defaultdict(list), [], []

    def play(self, deal):
        timeline = Timeline.opening(self._game, self._game.redeal(self._record, deal))
        followers = [released()] if RELEASED in self.players else []
        for follower in followers:
            follower.begin(self._keys, self._seated, self._options, deal)
        self.forecasts.append([])
        while not (timeline := timeline.with_replies()).is_over:
            move = self._choose(timeline.state)
            timeline = timeline.then(move)
            for follower in followers:
                follower.follow(move)
        self.scores.append(final_scores(timeline))

    def _choose(self, state):
        player = self.players[state.seat]
        if player == RELEASED:
            text, expected, seconds = released().choose(self._released_playouts)
            move = self._game.parse(text, state)
        else:
            began = time.process_time()
            advice = self._advisor.advise(state, player, self._budget)
            move, expected = advice.best, advice.moves[0].expected
            seconds = time.process_time() - began
        self.times[player].append(seconds)
        if state.seat == 0:
            self.forecasts[-1].append(expected)
        return move

    @property
    def own(self):
        return [scores[0] for scores in self.scores]


def mean(values, form=".1f"):
    """With its standard error."""
    return f"{fmean(values):{form}} ± {stdev(values) / math.sqrt(len(values)):{form.lstrip('+')}}"


def report(match):
    parts = [f"{len(match.own)} deals, mean {mean(match.own)}"]
    if len(match.players) > 1:
        parts.append(f"wins {mean([own > max(rest) for own, *rest in match.scores], '.1%')}")
        parts.append(f"ahead by {mean([own - fmean(rest) for own, *rest in match.scores])}")
    if match.rules.default_target:
        target = match.rules.targets[match.rules.default_target]
        parts.append(f"{fmean(score >= target for score in match.own):.1%} reach {target}")
    stages = [
        [
            own - each[quarter * len(each) // 4]
            for own, each in zip(match.own, match.forecasts, strict=True)
        ]
        for quarter in range(4)
    ]
    misses = ", ".join(mean(stage, "+.1f") for stage in stages)
    parts.append(f"ends {misses} from each quarter's forecast, spread {pstdev(stages[0]):.1f}")
    for player, times in match.times.items():
        parts.append(f"{player} {fmean(times):.3f} CPU s a move, at most {max(times):.2f}")
    return "; ".join(parts)


@click.command()
@click.argument("matches", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--player", "players", multiple=True, default=["expert"], help="Two are compared.")
@click.option("--deals", default=200)
@click.option("--playouts", default=200)
@click.option("--released-playouts", default=700, help="Set it so that the times are equal.")
@click.option("--first", default=FIRST_DEAL)
def main(matches, players, deals, playouts, released_playouts, first):
    for name in matches or list(MATCHES)[1:]:
        played = [Match(name, player, playouts, released_playouts) for player in players]
        for deal in range(first, first + deals):
            for match in played:
                match.play(deal)
        for match in played:
            click.echo(f"{name}, {match.players[0]}: {report(match)}")
        for other in played[1:]:
            gaps = [a - b for a, b in zip(played[0].own, other.own, strict=True)]
            click.echo(f"{name}: {mean(gaps, '+.2f')} over {other.players[0]} on the same deals")


if __name__ == "__main__":
    main()
