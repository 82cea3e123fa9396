"""The kernel beside the plain engine, on one core: python -m tests.benchmarks.advisor_speed"""

import random
import resource
import time

import numpy as np

from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.compiling import uncached_entry
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.advisor.encoding import Encoding
from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.board import score
from kingdom_gui.games.kingdomino.advisor.kernel.layout import DRAW, OVER
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, legal_moves, play
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.moves import Draw
from kingdom_gui.games.kingdomino.rules.state import Phase
from tests.helpers import played_out, timeline_of, variant

TABLES = {
    "Crown of Thorns": ("crown-of-thorns", []),
    "a 6x6 variant": (variant("extends: dwindling-choices\nkingdom: {size: 6}"), []),
    "classic, four seats": ("classic", list("ABCD")),
    "Mighty Duel": ("mighty-duel", list("AB")),
}


def plain_games(start, games):
    rng, scores = random.Random(0), []
    for _ in range(games):
        state = start
        while state.phase is not Phase.OVER:
            if state.phase is Phase.DRAW:
                state = judge.apply(state, Draw(rng.choice(list(state.unseen))))
            else:
                state = judge.apply(state, rng.choice(judge.legal_moves(state)))
        scores.append(results.total(state, 0))
    return scores


@uncached_entry
def play_randomly(rules, start, seed, work, scores):
    """Plays a whole game of random draws and moves for each row of `scores`."""
    game = work.game[0]
    for playout in range(len(scores)):
        work.game[0] = start
        for index in range(game.unseen):
            seed = seed * 6364136223846793005 + 1442695040888963407
            other = ((seed >> 32 & 0xFFFFFFFF) * (index + 1)) >> 32
            game.stack[index], game.stack[other] = game.stack[other], game.stack[index]
        while game.phase != OVER:
            if game.phase == DRAW:
                draw(rules, game)
                continue
            seed = seed * 6364136223846793005 + 1442695040888963407
            choice = ((seed >> 32 & 0xFFFFFFFF) * legal_moves(rules, game, work.moves)) >> 32
            play(rules, game, work.moves[choice])
        for seat in range(rules.seats):
            scores[playout, seat] = score(rules, game.kingdoms[seat], True)


def kernel_games(start, games):
    encoding, scores = Encoding(start.set_up, start.kings), np.zeros((games, 4))
    play_randomly(encoding.rules, encoding.game(start)[0], 1, layout.new_work(), scores)
    return scores[:, 0]


def pace(games_of, start, games):
    """Games a CPU second, and their mean score."""
    began = time.process_time()
    scores = games_of(start, games)
    return games / (time.process_time() - began), np.mean(scores)


def main():
    advisor = KingdominoAdvisor()
    advisor.prepare()
    for name, (ruleset, seats) in TABLES.items():
        timeline = timeline_of(ruleset, seats=seats, deal_number=1)
        kernel_games(timeline.state, 1)
        plain, plain_mean = pace(plain_games, timeline.state, 60)
        fast, fast_mean = pace(kernel_games, timeline.state, 50_000)
        advice = advisor.advise(
            played_out(timeline, random.Random(0), 9).state, "expert", Budget(seconds=0.5)
        )
        print(
            f"{name}: plain {plain:,.0f} random games/s (mean {plain_mean:.1f}), "
            f"kernel {fast:,.0f} (mean {fast_mean:.1f}): {fast / plain:,.0f} times. "
            f"A hint of 0.5 s took {advice.seconds:.2f} s for {advice.playouts} playouts."
        )
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
