"""Time to score the densest 80-card arboretum, and what Arboretum costs the window's start."""

import os
import subprocess
import sys
import tempfile
import time
import timeit

from kingdom_gui import game_list
from kingdom_gui.core.play.cells import neighbours
from kingdom_gui.games.arboretum.rules.cards import Card, deck_of
from kingdom_gui.games.arboretum.rules.scoring import Layout

SPECIES = "abcdefghij"
START = """
import sys, time
from PySide6.QtWidgets import QApplication
application = QApplication(["", "-platform", "offscreen"])
from kingdom_gui import games
from tests.ui.driver import new_window
if sys.argv[1] == "without":
    del games.ENTRIES["arboretum"]
new_window().grab()
print(time.process_time(), sum(".arboretum" in name for name in sys.modules))
"""


def densest():
    """Values rise along the diagonals of 8 rows of 10, so nearly every edge continues a run."""
    unused = {value: list(SPECIES) for value in range(1, 9)}
    values = {(x, y): (x + y) % 8 + 1 for x in range(10) for y in range(8)}
    grove = {cell: Card(unused[value].pop(), value) for cell, value in values.items()}
    assert sorted(grove.values()) == list(deck_of(SPECIES))
    return grove


def runs_from(grove, cell):
    higher = (near for near in neighbours(cell) if near in grove)
    return sum(1 + runs_from(grove, n) for n in higher if grove[n].value > grove[cell].value)


def start(how):
    command = [sys.executable, "-c", START, how]
    with tempfile.TemporaryDirectory() as home:
        output = subprocess.check_output(command, env=os.environ | {"KINGDOM_GUI_HOME": home})
    seconds, modules = output.split()
    return float(seconds), int(modules)


def main():
    grove, scoring = densest(), game_list.CATALOGUE.load("arboretum-solo").paths
    timer = timeit.Timer(lambda: Layout(grove).total(scoring), timer=time.process_time)
    runs = sum(runs_from(grove, cell) for cell in grove)
    print(f"80 cards, {runs} rising runs: {min(timer.repeat(5, 20)) / 20 * 1000:.1f} ms")
    starts = [{how: start(how) for how in ("with", "without")} for _ in range(5)]
    for how in ("with", "without"):
        seconds, modules = min(each[how] for each in starts)
        print(f"start page {how} Arboretum: {seconds:.2f} s of CPU, {modules} of its modules")


if __name__ == "__main__":
    main()
