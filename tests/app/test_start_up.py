"""The window opens without what it does not show."""

import re
import sys

from checkout import run

OPEN = """
import sys
from kingdom_gui.cli.program import program
program(sys.argv[1:], standalone_mode=False)
print(*sys.modules)
"""
SLOW = re.compile(
    r"^(numpy|numba|cv2|PIL|miniaudio|cheroot|openskill|fsrs|babel)$"
    r"|\.app\.(history|review|variants)\.|\.ui\.(editor|photo|phone|variant_form)\."
)


def test_the_start_page_loads_no_slow_library_and_no_large_page(tmp_path):
    loaded = run(sys.executable, "-c", OPEN, "--screenshot", tmp_path / "start.png").split()
    assert "kingdom_gui.app.window" in loaded
    assert list(filter(SLOW.search, loaded)) == []
