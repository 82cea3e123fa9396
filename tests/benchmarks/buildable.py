"""How long the buildable check takes: python -m tests.benchmarks.buildable [KINGDOMS]"""

import random
import statistics
import sys
import time
from dataclasses import replace
from itertools import islice, pairwise

from kingdom_gui.games.kingdomino.sheet.buildable import search
from tests.games.kingdomino.rules.random_kingdoms import (
    clumped,
    played,
    sized,
    swapped,
    tiled,
    with_box,
)

ENOUGH_STEPS = 400
PLENTY = ["W0 W0"] * 30 + ["F0 F0"] * 30 + ["W0 F0"] * 8 + ["L0 L0"] * 10 + ["F0 L0", "W0 L0"] * 2


def timed(kingdom, rules):
    """CPU milliseconds in all and for the longest step, and whether it is buildable."""
    clock = [time.process_time()]
    for found in search(kingdom, rules):  # noqa: B007
        clock.append(time.process_time())
    longest = max(after - before for before, after in pairwise(clock))
    return 1000 * (clock[-1] - clock[0]), 1000 * longest, found.order is not None


def hardened(rules, rng, tries=1000):
    """A played kingdom, with every small change kept that gives the search more to do."""

    def effort(kingdom):
        return sum(1 for _ in islice(search(kingdom, rules), ENOUGH_STEPS))

    most = effort(kingdom := played(rules, rng))
    halves = [half for domino in rules.tiles.box.values() for half in (domino.a, domino.b)]
    for _ in range(tries):
        change = {rng.choice(sorted(kingdom.squares)): rng.choice(halves)}
        repainted = replace(kingdom, squares={**kingdom.squares, **change})
        trial = rng.choice([swapped(kingdom, rng), repainted])
        if (steps := effort(trial)) >= most:
            kingdom, most = trial, steps
        if most == ENOUGH_STEPS:
            break
    return kingdom


FAMILIES = {
    "played": (played, 1),
    "played, two squares swapped": (lambda rules, rng: swapped(played(rules, rng), rng), 1),
    "tiled at random": (tiled, 1),
    "large regions": (lambda rules, rng: clumped(tiled(rules, rng), rng), 2),
    "bred to be hard": (hardened, 20),
}


def main(count):
    print(f"{'':48} buildable  median ms  worst ms  longest step")
    boxes = {"7x7": sized(7), "9x9": sized(9), "9x9, 82 plain dominoes": with_box(9, PLENTY)}
    for box, rules in boxes.items():
        for family, (make, cost) in FAMILIES.items():
            rng = random.Random(1)
            runs = [timed(make(rules, rng), rules) for _ in range(count // cost)]
            total, step, buildable = zip(*runs, strict=True)
            print(
                f"{box + ': ' + family:52}{sum(buildable):3}/{len(runs):<3}"
                f"{statistics.median(total):10.1f}{max(total):10.1f}{max(step):14.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
