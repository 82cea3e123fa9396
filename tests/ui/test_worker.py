"""Thinking in another process."""

import os
from functools import partial

import pytest

from kingdom_gui.ui.worker import Worker


@pytest.fixture
def worker(qapp):
    made = Worker(qapp)
    yield made
    made.stop()
    made.deleteLater()


def test_only_the_latest_question_is_answered(worker, qtbot):
    answers = []
    worker.ask(partial(pow, 2, 3), answers.append)
    qtbot.wait(30)
    answers.clear()
    worker.ask(os.getpid, answers.append)
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    assert len(answers) == 1
    assert answers[0] not in (8, os.getpid())


def test_it_goes_on_after_its_process_has_died(worker, qtbot):
    answers = []
    with qtbot.waitSignal(worker.failed, timeout=30_000):
        worker.ask(partial(os._exit, 1), answers.append)
    with qtbot.waitSignal(worker.failed, timeout=30_000) as failure:
        worker.ask(partial(divmod, 1, 0), answers.append)
    assert (answers, "zero" in failure.args[0]) == ([], True)
