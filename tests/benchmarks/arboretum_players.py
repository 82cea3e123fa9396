"""Mean scores and ranks of Arboretum's computer players: `... [DEALS [PLAYER...]]`."""

import statistics
import sys
import time
from collections import Counter

from kingdom_gui import game_list
from kingdom_gui.core.thinking.advice import Budget
from tests.helpers import timeline_of


def played(player, deal):
    timeline = timeline_of("arboretum-solo", deal_number=deal)
    while not timeline.is_over:
        advice = game_list.advisor("arboretum").advise(timeline.state, player, Budget(seed=deal))
        timeline = timeline.then(advice.best)
    return timeline.state


def main(deals="200", *players):
    for player in players or ("random", "greedy", "strong"):
        started = time.process_time()
        ends = [played(player, deal) for deal in range(1, int(deals) + 1)]
        seconds = (time.process_time() - started) / len(ends)
        scores = [end.score for end in ends]
        error = statistics.stdev(scores) / len(scores) ** 0.5
        ranks = Counter(end.rules.rank(end.score) for end in ends)
        print(
            f"{player}: {statistics.mean(scores):.1f} ± {error:.1f}, {min(scores)}-{max(scores)}, "
            f"{seconds:.2f} s of CPU a game;",
            ", ".join(f"{name} {ranks[name]}" for name in ends[0].rules.ranks),
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
