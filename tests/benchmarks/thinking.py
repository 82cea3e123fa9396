"""The worker's memory, and dragging while it thinks: python -m tests.benchmarks.thinking

Linux only. The worker starts with an empty cache, so its peak includes the first compile. Frames
are also timed by the wall clock, since waiting for a core is what thinking could cost them.
"""

import os
import random
import re
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from kingdom_gui import game_list

LAPS, FRAMES, FRAME_SECONDS = 20, 60, 1 / 120


def memory(pid):
    """The peak resident size in MB, and whether Qt is among the libraries."""
    status, maps = (Path(f"/proc/{pid}/{name}").read_text() for name in ("status", "maps"))
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024, "Qt6Core" in maps


def paced_frames(user):
    """Milliseconds from when each pointer event is due until it is painted, and of work."""
    from PySide6.QtCore import QPoint
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from tests.games.kingdomino.ui.player import mat, own_slot

    view, measured = mat(user), []
    corner = view.mapTo(user.window, view.rect().center()) - QPoint(4 * FRAMES, 4 * FRAMES)
    user.press(own_slot(user))
    for step in range(FRAMES):
        due, work = time.perf_counter() + FRAME_SECONDS, time.process_time()
        time.sleep(FRAME_SECONDS)
        QTest.mouseMove(user.window.windowHandle(), corner + QPoint(8 * step, 8 * step))
        QApplication.processEvents()
        measured.append(((time.perf_counter() - due) * 1000, (time.process_time() - work) * 1000))
    user.key("Escape")
    user.release(own_slot(user))
    return measured


def whole_review(record):
    from kingdom_gui.core.play.timeline import Timeline
    from kingdom_gui.core.thinking.jobs import once_compiled
    from kingdom_gui.core.thinking.review import review
    from kingdom_gui.core.thinking.worker_loop import report

    timeline = Timeline.replay(game_list.game(record.game), record)
    budget = once_compiled(game_list.advisor_type(record.game))
    review(timeline, game_list.advisor(record.game), budget, progress=report)


def measure():
    # The worker imports this module too, and must not get Qt with it.
    from PySide6.QtWidgets import QApplication

    from kingdom_gui.ui.page.thinker import shared_worker
    from tests.benchmarks import dragging
    from tests.helpers import played_out, timeline_of
    from tests.ui.thinking import wait_for, wait_until

    QApplication([])
    user, worker, heard = dragging.driver(), shared_worker(), []
    started = time.perf_counter()
    user.key("H")
    wait_until(lambda: "hint" in user.prompt.lower() and "Thinking" not in user.prompt)
    print(f"first hint after {time.perf_counter() - started:.1f} s: {user.prompt}")
    wait_for(user.page)
    duel = played_out(timeline_of("mighty-duel", deal_number=1, seats=["A", "B"]), random.Random(1))
    review = partial(whole_review, duel.record)
    frames = {"idle": [], "thinking": []}
    for _ in range(LAPS):
        heard.clear()
        worker.ask(review, print, progress=lambda *at: heard.append(at))
        wait_until(lambda: heard)
        frames["thinking"] += paced_frames(user)
        assert worker.busy
        worker.ask(os.getpid, heard.append)
        wait_for(worker)
        frames["idle"] += paced_frames(user)
    for name, pairs in frames.items():
        times, work = zip(*pairs, strict=True)
        print(f"{name}: median work for a frame {statistics.median(work):.2f} ms")
        median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{name}: median frame {median:.2f} ms, 99th percentile {worst:.2f} ms")
    print("worker: peak {:.0f} MB, Qt loaded: {}".format(*memory(worker.pid)))
    heard.clear()
    trees = played_out(timeline_of("arboretum-solo", deal_number=1), random.Random(1))
    review = partial(whole_review, trees.record)
    worker.ask(review, print, progress=lambda *at: heard.append(at))
    wait_until(lambda: len(heard) > 3)
    print("with Arboretum's search too: peak {:.0f} MB, Qt loaded: {}".format(*memory(worker.pid)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOM_GUI_HOME"] = os.environ["XDG_CACHE_HOME"] = home
        measure()
