"""Compiles the advisors' searches for the bundle, for kingdom-gui.spec."""

import os
from pathlib import Path

from checkout import ROOT
from kingdom_gui import game_list
from kingdom_gui.core.thinking import processor
from kingdom_gui.core.thinking.kernels import SHIPPED, machine_code


def compiled(cache: Path) -> list[tuple[str, str]]:
    """Each file, with its folder in the bundle. numba reads its target once, as it is loaded."""
    os.environ["NUMBA_CPU_NAME"] = processor.SHIPPED_FOR
    os.environ["NUMBA_CPU_FEATURES"] = ""  # or else it adds this processor's
    os.environ["KINGDOM_GUI_CACHE"] = str(cache)
    files = []
    for advisor in game_list.compiled_advisors():
        advisor.prepare()
        code, place = machine_code(advisor.kernel), advisor.kernel.relative_to(ROOT) / SHIPPED
        files += [(str(code.folder / name), str(place)) for name in code.files()]
    return files
