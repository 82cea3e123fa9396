"""Waiting for the advisor's process."""

import time

from kingdom_gui import game_list
from tests.ui.driver import settle

PATIENCE = 30  # seconds
PATIENCE_TO_COMPILE = 120


def compile_search():
    """Once for the whole suite: the worker then finds the machine code in the cache."""
    game_list.advisor("kingdomino").prepare()


def wait_until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline, f"still waiting after {patience} s"
        time.sleep(0.01)
        settle()


def wait_for(page):
    wait_until(lambda: not page.busy, PATIENCE_TO_COMPILE)
