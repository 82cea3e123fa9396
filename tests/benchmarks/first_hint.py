"""The first expert hint after installing: python -m tests.benchmarks.first_hint [PROGRAM]

PROGRAM is the built bundle's unless one is named. Every run has a new home and an empty cache.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
BUNDLE = Path(__file__).parents[2] / "dist" / "kingdom-gui" / "kingdom-gui"
GAMES = {"kingdomino": "crown-of-thorns", "arboretum": "arboretum-solo"}


def first_run(program, command, game):
    """Wall seconds and processor seconds."""
    with tempfile.TemporaryDirectory() as home:
        record = Path(home) / "game.yaml"
        record.write_text(f"game: {game}\nruleset: {GAMES[game]}\ndeal_number: 7\n")
        env = os.environ | {"KINGDOM_GUI_HOME": home, "KINGDOM_GUI_CACHE": f"{home}/cache"}
        before, start = os.times(), time.perf_counter()
        subprocess.run([program, command, record], env=env, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])


def main(program=BUNDLE):
    cases = [(command, game) for game in GAMES for command in ("replay", "hint")]
    runs = [[first_run(program, *case) for case in cases] for _ in range(RUNS)]
    for (command, game), times in zip(cases, zip(*runs, strict=True), strict=True):
        wall, cpu = map(statistics.median, zip(*times, strict=True))
        print(f"{game:10} {command:6} {wall:5.2f} s  {cpu:5.2f} s CPU")


if __name__ == "__main__":
    main(*sys.argv[1:])
