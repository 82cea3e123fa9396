"""From launch to a painted game, beside an empty Qt window: python -m tests.benchmarks.start_up

Each child ends as soon as its window has been painted. Set QT_QPA_PLATFORM to choose the platform.
"""

import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import kingdom_gui
from kingdom_gui.core.storage.record_file import record_text
from tests.helpers import played_out, timeline_of

RUNS = 15
QUIT_WHEN_PAINTED = """
import os, sys

def painted(self, event):
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, self.report)

def report(self):
    with open("/proc/self/status") as status:
        print(next(line.split()[1] for line in status if line.startswith("VmHWM")), flush=True)
    os._exit(0)
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
QWidget = type("Empty", (QWidget,), {"paintEvent": painted, "report": report})
app = QApplication([])
window = QWidget()
window.resize(1440, 900)
window.show()
app.exec()
"""
# The least that our libraries ask before they are of use, with nothing of ours.
LIBRARIES = """
import gc; gc.disable()
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
import pydantic, yaml
from PySide6.QtCore import Qt

class One(pydantic.BaseModel):
    number: int = pydantic.Field(ge=0)
"""
# The top bar is patched only when the program asks for its window, so that everything is imported
# in the usual order.
OURS = """
class Watcher:
    def find_spec(name, path, target=None):
        if name == "kingdom_gui.app.window":
            from kingdom_gui.app.top_bar import TopBar
            paint = TopBar.paintEvent
            TopBar.report = report
            TopBar.paintEvent = lambda bar, event: (paint(bar, event), painted(bar, event)) and None

sys.meta_path.insert(0, Watcher)
from kingdom_gui.__main__ import main
main()
"""


def launch(code, *arguments):
    """Wall seconds, processor seconds and peak megabytes."""
    command = [sys.executable, "-c", QUIT_WHEN_PAINTED + code, *arguments]
    before, start = os.times(), time.perf_counter()
    peak = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    wall, after = time.perf_counter() - start, os.times()
    return wall, sum(after[2:4]) - sum(before[2:4]), int(peak) / 1024


def main():
    compileall.compile_dir(Path(kingdom_gui.__file__).parent, quiet=1)  # as an installer does
    with tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOM_GUI_HOME"] = home
        game = played_out(timeline_of("crown-of-thorns", deal_number=7), random.Random(1), 13)
        record = Path(home) / "game.yaml"
        record.write_text(record_text(game.record))
        cases = {
            "empty window": [EMPTY],
            "libraries alone": [LIBRARIES + EMPTY],
            "start page": [OURS],
            "game in progress": [OURS, record],
        }
        runs = [[launch(*case) for case in cases.values()] for _ in range(RUNS)]
    medians = [
        [statistics.median(part) for part in zip(*case, strict=True)]
        for case in zip(*runs, strict=True)
    ]
    for name, figures in zip(cases, medians, strict=True):
        (wall, cpu, peak), ratios = (
            figures,
            (a / b for a, b in zip(figures, medians[0], strict=True)),
        )
        shown = ", ".join(f"{ratio:.2f}x" for ratio in ratios)
        print(
            f"{name:17} {wall * 1000:5.0f} ms  {cpu * 1000:5.0f} ms CPU  {peak:4.0f} MB  ({shown})"
        )


if __name__ == "__main__":
    main()
