"""Waiting for the advisor's process."""

import time

from PySide6.QtCore import QSignalBlocker, QTimer

from kingdom_gui import game_list
from kingdom_gui.ui.page.thinker import shared_worker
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


def slow_thinking():
    """A context in which no answer arrives, so that a test need not be quicker than the worker."""
    return QSignalBlocker(shared_worker().findChild(QTimer))


def overhear_answers(monkeypatch):
    """A list that gets each answer of the worker, to hold what is shown against."""
    answers, ask = [], shared_worker().ask

    def noting(call, then, **keys):
        return ask(call, lambda answer: (answers.append(answer), then(answer)), **keys)

    monkeypatch.setattr(shared_worker(), "ask", noting)
    return answers
