"""The start page with no games and with many: python -m tests.benchmarks.start_page"""

import os
import statistics
import tempfile
from datetime import date, timedelta

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.play.medals import Medals
from tests.benchmarks.history import SET_UPS, cpu_ms, fill
from tests.finished_games import finished
from tests.ui.driver import new_window

SIZES = (0, 10_000)
REPEATS = 15


def open_and_paint(window):
    window.go_home()
    window.grab()


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KINGDOM_GUI_CACHE"] = f"{folder}/cache"

        def use(size):
            os.environ["KINGDOM_GUI_HOME"] = f"{folder}/{size}"

        use(SIZES[-1])
        games = [finished(name, day, **keys) for day, (name, keys) in enumerate(SET_UPS)]
        medals, long_ago = Medals(bronze=40, silver=50, gold=60), date.today() - timedelta(days=30)
        fill([*games, finished("crown-of-thorns", 99, daily=long_ago, medals=medals)], SIZES[-1])
        window = new_window()
        tasks = {
            "open and paint the page": lambda: open_and_paint(window),
            "then add the bests and the streak": lambda: window.page.follow_history(),
        }
        print(f"{'median CPU ms':36}", *(f"{size:8,}" for size in SIZES))
        times = {(name, size): [] for name in tasks for size in SIZES}
        for size in SIZES * REPEATS:
            use(size)
            for name, task in tasks.items():
                times[name, size].append(cpu_ms(task))
                window.page.leave()
        for name in tasks:
            print(f"{name:36}", *(f"{statistics.median(times[name, n]):8.0f}" for n in SIZES))
        window.close()
    app.quit()


if __name__ == "__main__":
    main()
