"""Thinking in another process."""

import os
import subprocess
import sys
from functools import partial

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from kingdom_gui.core.system.language import use_translation
from kingdom_gui.ui.page.worker import Worker
from tests.ui.page import worker_jobs

PATIENCE = 60_000

BUSY_WINDOW = """
from PySide6.QtCore import QCoreApplication
from kingdom_gui.ui.page.worker import Worker
from tests.ui.page import worker_jobs
app = QCoreApplication()
worker = Worker(app)
worker.ask(worker_jobs.until_cancelled, print, progress=lambda *_: print("busy", flush=True))
app.exec()
"""


@pytest.fixture
def worker(qapp):
    made = Worker(qapp)
    yield made
    made.stop()
    made.deleteLater()


@pytest.fixture
def answer(worker, qtbot):
    def answer_to(call):
        answers = []
        worker.ask(call, answers.append)
        qtbot.waitUntil(lambda: not worker.busy, timeout=PATIENCE)
        (only,) = answers
        return only

    return answer_to


def test_a_new_job_stops_the_old_one_and_keeps_the_process(worker, answer, qtbot):
    heard = []
    worker.failed.connect(heard.append)
    worker.ask(worker_jobs.until_cancelled, heard.append, progress=lambda *at: heard.append(at))
    qtbot.waitUntil(lambda: bool(heard), timeout=PATIENCE)
    first = worker.pid
    assert answer(os.getpid) == first != os.getpid()
    assert heard == [(1, 2)]


@pytest.mark.skipif(sys.platform == "win32", reason="priorities have classes there")
def test_it_gives_way_to_the_window_and_loads_no_qt(answer):
    assert answer(partial(os.nice, 0)) == min(19, os.nice(0) + 10)
    assert "PySide6" not in answer(worker_jobs.loaded)


def test_a_job_is_done_again_when_its_process_dies(answer, tmp_path):
    assert answer(partial(worker_jobs.die_once, tmp_path / "died")) == "second time"


def test_a_hopeless_job_is_given_up_with_its_reason(worker, qtbot):
    answers = []
    with qtbot.waitSignal(worker.failed, timeout=PATIENCE):
        worker.ask(partial(os._exit, 1), answers.append)
    with qtbot.waitSignal(worker.failed, timeout=PATIENCE) as failure:
        worker.ask(partial(divmod, 1, 0), answers.append)
    assert (answers, "zero" in failure.args[0]) == ([], True)


def test_a_busy_worker_ends_with_a_window_that_is_killed(pytestconfig):
    command = [sys.executable, "-c", BUSY_WINDOW]
    window = subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath)
    assert window.stdout.readline().strip() == b"busy"
    window.kill()
    # The worker shares this pipe, which therefore ends only when both have gone.
    assert window.communicate(timeout=PATIENCE / 1000)[0] == b""


def test_the_worker_speaks_the_windows_language(answer, tmp_path):
    german = Catalog("de")
    german.add("Undo", "Rückgängig")
    with (tmp_path / "de.mo").open("wb") as file:
        write_mo(file, german)
    use_translation(tmp_path / "de.mo")
    try:
        assert answer(worker_jobs.word_for_undo) == "Rückgängig"
    finally:
        use_translation(None)
