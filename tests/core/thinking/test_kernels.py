"""The cache of compiled code."""

import os
import time

from kingdom_gui.core.thinking.kernels import cache_folder, is_compiled, note_compiled

DAY = 24 * 3600


def test_code_that_has_long_been_unused_is_deleted(tmp_path, monkeypatch):
    monkeypatch.setenv("KINGDOM_GUI_CACHE", str(tmp_path))
    for name, days in (("old", 90), ("another release's", 10)):
        note_compiled(tmp_path / name)
        folder = cache_folder(tmp_path / name)
        os.utime(folder / "compiled", (time.time() - days * DAY,) * 2)
        os.utime(folder, (time.time() - 90 * DAY,) * 2)
        note_compiled(tmp_path / "ours")
    kept = [is_compiled(tmp_path / name) for name in ("old", "another release's", "ours")]
    assert kept == [False, True, True]
