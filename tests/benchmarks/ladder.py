"""The rivals' strength: python -m tests.benchmarks.ladder [GAMES]

Pairs play two-seat Classic on deals that no tuning used, and their gaps in Elo are added up.
"""

import math
import sys
from itertools import pairwise
from statistics import fmean

from kingdom_gui import game_list
from kingdom_gui.core.play.record import LEVELS
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.simulate import set_up, simulate
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor

LADDER = (*LEVELS, "expert")
PAIRS = (*pairwise(LADDER), ("random", "level-1"), ("greedy", "level-4"), ("level-6", "strong"))
FIRST_DEAL, LOWEST = 200_001, 800
PLAYOUTS = 30  # for `expert`, which takes 500 in the window


def match(weaker, stronger, games):
    game, rules = game_list.game("kingdomino"), game_list.CATALOGUE.load("classic")
    record, deals = set_up(game, rules, [weaker, stronger]), range(FIRST_DEAL, FIRST_DEAL + games)
    played = simulate(game, record, KingdominoAdvisor(1), deals, Budget(playouts=PLAYOUTS))
    share = fmean((b > a) + (b == a) / 2 for a, b in played.scores)
    gap = 400 * math.log10(share / (1 - share))
    error = 400 / math.log(10) / math.sqrt(games * share * (1 - share))
    means = " to ".join(f"{seat.mean:.1f}" for seat in reversed(played.seats))
    print(f"{stronger} over {weaker}: {share:.0%}, {means}, {gap:.0f} ± {error:.0f}", flush=True)
    return gap


def main(games=200):
    ratings = {LADDER[0]: LOWEST}
    for weaker, stronger in PAIRS:
        gap = match(weaker, stronger, int(games))
        if weaker in ratings:
            ratings[stronger] = ratings[weaker] + gap
        else:
            ratings[weaker] = ratings[stronger] - gap
    print({player: round(rating) for player, rating in ratings.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
