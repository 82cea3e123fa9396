"""How the history's speed depends on its size: python -m tests.benchmarks.history"""

import os
import statistics
import tempfile
import time
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.history.entries import EVERYTHING, Indexed
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.spreadsheet import csv_bytes
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.page.commands import Command
from tests.finished_games import filed, finished
from tests.ui.driver import new_window, settle

SIZES = (100, 10_000)
REPEATS = 9
SET_UPS = [
    *[("crown-of-thorns", {})] * 6,
    ("islands", {}),
    ("princess-dorothy", {}),
    ("classic", {"seats": ["Ann", "Ben", "Cem", "Dee"]}),
    ("classic", {"seats": ["Ann", "Ben"], "options": ["dynasty"]}),
]


def fill(games, size):
    """Repeats a few real games' files, and indexes them without replaying each."""
    history = History(CATALOGUE)
    texts = {path.name: path.read_bytes() for path in map(filed, games)}
    history.catch_up()
    entries, added = history.index.entries(EVERYTHING), []
    for number in range(len(games), size):
        entry = entries[number % len(entries)]
        path = saves.history_folder() / f"{number}.yaml"
        path.write_bytes(texts[entry.file])
        stamp = f"{path.stat().st_mtime_ns} {path.stat().st_size}"
        copy = replace(
            entry,
            file=path.name,
            identity=path.name,
            deal_number=number,
            finished=entry.finished - 9000 * number,
        )
        added.append(Indexed(path.name, stamp, copy))
    history.index.change(added)
    history.survey()
    assert history.catch_up(0) == 0
    assert len(history.index.entries(EVERYTHING)) == size


def open_page(window):
    window.run(Command.HISTORY)
    window.grab()
    window.go_back()


def end_game(game):
    History(CATALOGUE).add(saves.history_folder() / "0.yaml", game.record, game.summary)
    History(CATALOGUE).personal_scores(game.record, "You")


def cpu_ms(task):
    start = time.process_time()
    task()
    spent = time.process_time() - start
    settle()
    return 1000 * spent


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:

        def use(size):
            os.environ["KINGDOM_GUI_HOME"] = f"{folder}/{size}"

        use(0)
        games = [finished(name, day, **keys) for day, (name, keys) in enumerate(SET_UPS)]
        window = new_window()
        for size in SIZES:
            use(size)
            fill(games, size)
        tasks = {
            "open and paint the page": lambda: open_page(window),
            "then look for changed files": lambda: History(CATALOGUE).survey(),
            "add a game, find best and mean": lambda: end_game(games[0]),
            "make the CSV": lambda: csv_bytes(History(CATALOGUE).index.entries(EVERYTHING)),
        }
        print(f"{'median CPU ms':32}", *(f"{size:8,}" for size in SIZES))
        for name, task in tasks.items():
            times = {size: [] for size in SIZES}
            for size in SIZES * REPEATS:
                use(size)
                times[size].append(cpu_ms(task))
            print(f"{name:32}", *(f"{statistics.median(times[size]):8.0f}" for size in SIZES))
        use(SIZES[0])
        history = History(CATALOGUE)
        history.index.change(removed=history.index.stamps())
        print(f"rebuilding takes {cpu_ms(history.catch_up) / SIZES[0]:.0f} ms a game")
        window.close()
    app.quit()


if __name__ == "__main__":
    main()
