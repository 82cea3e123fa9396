"""What the dailies' medals cost, and who earns them: python -m tests.benchmarks.medals [WEEKS]"""

import random
import statistics
import sys
import time
from collections import Counter
from datetime import date, timedelta

from kingdom_gui import game_list
from kingdom_gui.core.play.medals import Medal
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress.daily import Daily
from kingdom_gui.core.progress.medal_scores import work_out
from kingdom_gui.core.thinking.advice import Budget

FIRST_MONDAY = date(2027, 1, 4)
# Each player's level, and the share of its moves that it makes at random.
PLAYERS = {
    "random": ("random", 0),
    "careless": ("greedy", 0.1),
    "greedy": ("greedy", 0),
    "strong": ("strong", 0),
}


def score_of(record, level, slips):
    game, advisor = game_list.game(record.game), game_list.advisor(record.game)
    timeline, rng = Timeline.opening(game, record), random.Random(record.deal_number)
    while not (timeline := timeline.with_replies()).is_over:
        player = "random" if rng.random() < slips else level
        budget = Budget(seed=rng.randrange(2**32))
        timeline = timeline.then(advisor.advise(timeline.state, player, budget).best)
    return timeline.summary.standings[0].score


def measure(day):
    record = Daily.of(day).record(game_list.CATALOGUE)
    game, advisor = game_list.game(record.game), game_list.advisor(record.game)
    advisor.prepare()
    budget = Budget(playouts=game_list.ENTRIES[record.game].medal_playouts(record))
    started = time.process_time()
    medals = work_out(game, record, advisor, budget)
    seconds = time.process_time() - started
    earned = {name: medals.earned(score_of(record, *how)) for name, how in PLAYERS.items()}
    return seconds, medals.gold, earned


def shares(results):
    """For each player, the percentage of days with at least bronze, silver and gold."""
    for name in PLAYERS:
        counts = Counter(earned[name] for _, _, earned in results)
        reached = [sum(n for got, n in counts.items() if got >= least) for least in Medal if least]
        yield f"{name} {'/'.join(str(round(100 * n / len(results))) for n in reached)}"


def main(weeks=26):
    year = []
    for weekday in range(7):
        days = [FIRST_MONDAY + timedelta(days=7 * week + weekday) for week in range(int(weeks))]
        results = [measure(day) for day in days]
        seconds, golds, _ = zip(*results, strict=True)
        year += results
        print(
            f"{days[0]:%a}: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s;",
            f"gold {min(golds)} to {max(golds)};",
            *shares(results),
            flush=True,
        )
    print("All days:", *shares(year))


if __name__ == "__main__":
    main(*sys.argv[1:])
