"""Memory over 100 games in one window: python -m tests.benchmarks.memory"""

import gc
import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.games.kingdomino.ui.player import play_to_the_end, start
from tests.ui.driver import Driver, new_window

RULESETS = (
    "crown-of-thorns",
    "dwindling-choices",
    "princess-dorothy",
    "crown-of-thorns",
    "islands",
)


def megabytes():
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def main():
    QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["KINGDOM_GUI_HOME"] = home
        user = Driver(new_window())
        for game in range(1, 101):
            start(user, RULESETS[game % len(RULESETS)], deal_number=game)
            play_to_the_end(user, lambda: user.key("Return"))
            if game % 10 == 0:
                widgets = len(QApplication.allWidgets())
                print(f"after {game:3} games: {megabytes():.1f} MB, {widgets} widgets", flush=True)


if __name__ == "__main__":
    main()
