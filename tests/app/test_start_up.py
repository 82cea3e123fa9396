"""The window opens without what it does not show."""

import re
import subprocess
import sys

import pytest

from checkout import run
from kingdom_gui import game_list
from kingdom_gui.app.run import compile_in_background
from kingdom_gui.core.thinking.kernels import machine_code

COMPILING_MS = 600_000
OPEN = """
import os, sys
from PySide6.QtWidgets import QApplication
from kingdom_gui.__main__ import main

def paint_and_quit(app):
    for window in app.topLevelWidgets():
        window.grab()
    print(*sys.modules, flush=True)
    os._exit(0)

QApplication.exec = paint_and_quit
main()
"""
SLOW = re.compile(
    r"^(numpy|numba|PIL|miniaudio|cheroot|openskill|fsrs|babel|click|multiprocessing)$"
    r"|\.app\.(history|review|variants)\.|\.ui\.(editor|photo|phone|variant_form)\.|\.advisor\."
)


def slow_modules(*files, slow=SLOW):
    loaded = run(sys.executable, "-c", OPEN, *files).split()
    assert "kingdom_gui.app.window" in loaded
    return list(filter(slow.search, loaded))


def test_the_start_page_loads_no_slow_library_and_no_large_page():
    assert slow_modules() == []


def test_the_start_page_is_painted_before_the_rules_are_loaded():
    assert slow_modules(slow=re.compile(r"\.rules\.(game|ruleset|state)$")) == []


def test_nor_does_a_game(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text("game: kingdomino\nruleset: crown-of-thorns\ndeal_number: 7\n")
    assert slow_modules(game) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_is_refused_in_words(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    ended = subprocess.run([sys.executable, "-m", "kingdom_gui"], capture_output=True, text=True)
    assert ended.returncode == 1
    assert ended.stderr.startswith("Error: there is no display")


def test_the_searches_are_compiled_by_a_process_that_then_ends(qtbot, qapp):
    worker = compile_in_background(qapp)
    qtbot.waitUntil(lambda: worker.pid is not None)
    qtbot.waitUntil(lambda: worker.pid is None, timeout=COMPILING_MS)
    codes = [machine_code(each.kernel) for each in game_list.compiled_advisors()]
    assert [code.is_whole() for code in codes] == [True, True]
