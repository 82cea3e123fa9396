"""How well the players score: python -m tests.benchmarks.advisor_strength [MATCH...]"""

import math
import time
from statistics import fmean, pstdev

import click

from kingdom_gui import game_list
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.simulate import set_up, simulate
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT, GIANTS
from tests.helpers import variant

# The setting of Gedda, Lagerkvist and Butler (2018).
PAPER = "extends: classic\nscoring: {middle_kingdom: 10, centre_needs_full_span: false, harmony: 5}"
# A ruleset, the first seat's rivals, and any options.
MATCHES = {
    "alike": (PAPER, None),
    "paper": (PAPER, ["greedy"] * 3),
    "thorns": ("extends: crown-of-thorns", []),
    "dwindling": ("extends: dwindling-choices", []),
    "islands": ("extends: islands", []),
    "duel": ("extends: mighty-duel", ["greedy"]),
    "dorothy": ("extends: princess-dorothy", ["dorothy"]),
    "cunning": ("extends: cunning-dorothy", ["dorothy"]),
    "giants": ("extends: classic", ["greedy"] * 3, GIANTS),
    "court": ("extends: classic", ["greedy"] * 3, COURT),
    "both": ("extends: classic", ["greedy"] * 4, GIANTS, COURT),
    "thorns-giants": ("extends: crown-of-thorns", [], GIANTS),
    "thorns-court": ("extends: crown-of-thorns", [], COURT),
}
FIRST_DEAL = 100_001  # lower numbers are for tuning


class Timed(KingdominoAdvisor):
    """Counts the CPU time of the first seat's moves, and notes what its first one expects."""

    def __init__(self):
        super().__init__(cores=1)
        self.times = []
        self.forecasts = {}
        self.games = 0

    def count_game(self, _timeline):
        self.games += 1

    def advise(self, state, player, budget):
        began = time.process_time()
        advice = super().advise(state, player, budget)
        if state.seat == 0:
            self.times.append(time.process_time() - began)
            self.forecasts.setdefault(self.games, advice.moves[0].expected)
        return advice


def measure(match, player, deals, playouts):
    keys, rivals, *options = MATCHES[match]
    rules, game, advisor = variant(keys), game_list.game("kingdomino"), Timed()
    if player in ("strong", "expert"):
        advisor.prepare()
    record = set_up(game, rules, [player, *([player] * 3 if rivals is None else rivals)], options)
    budget = Budget(playouts=playouts)
    first, *others = simulate(game, record, advisor, deals, budget, keep=advisor.count_game).seats
    parts = [f"{match}, {player}: mean {first.mean:.1f} ± {first.stderr:.1f}"]
    if others:
        error = math.sqrt(first.win_rate * (1 - first.win_rate) / len(deals))
        parts.append(f"wins {first.win_rate:.1%} ± {error:.1%}")
        parts.append("rivals " + " ".join(f"{seat.mean:.1f}" for seat in others))
    if rules.default_target:
        target = rules.targets[rules.default_target]
        parts.append(f"{sum(s >= target for s in first.scores) / len(deals):.1%} reach {target}")
    misses = [score - advisor.forecasts[at] for at, score in enumerate(first.scores)]
    parts.append(f"ends {fmean(misses):+.1f} from its first forecast, spread {pstdev(misses):.1f}")
    times = advisor.times
    parts.append(f"{sum(times) / len(times):.3f} CPU s a move, at most {max(times):.2f}")
    return "; ".join(parts)


@click.command()
@click.argument("matches", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--player", default="expert")
@click.option("--deals", default=200)
@click.option("--playouts", default=200)
@click.option("--first", default=FIRST_DEAL)
def main(matches, player, deals, playouts, first):
    for match in matches or list(MATCHES)[1:]:
        click.echo(measure(match, player, range(first, first + deals), playouts))


if __name__ == "__main__":
    main()
