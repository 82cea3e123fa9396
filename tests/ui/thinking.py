"""Waiting for the advisor's process."""

import time

from kingdom_gui import game_list
from tests.ui.driver import settle

PATIENCE = 300  # seconds


def compile_search():
    """Once for the whole suite: the worker then finds the machine code in the cache."""
    game_list.advisor("kingdomino").prepare()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        settle()


def wait_for(page):
    wait_until(lambda: not page.busy)
