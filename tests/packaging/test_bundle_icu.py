"""Qt with the bundle's smaller ICU data."""

import os
import shutil
import sys
from pathlib import Path

import PySide6
import pytest

import bundle_icu
from checkout import run

ASK_QT = """
from functools import cmp_to_key
from pathlib import Path
from PySide6.QtCore import QCollator, QDate, QLocale
for name in ("de_DE", "sv_SE"):
    collator = QCollator(QLocale(name))
    collator.setNumericMode(True)
    print(*sorted(["z", "ä", "B", "a10", "a9"], key=cmp_to_key(collator.compare)))
print(QLocale("fr_FR").toString(QDate(2027, 8, 1)), QLocale("de_DE").toUpper("straße"))
print(*{line.split()[-1] for line in Path("/proc/self/maps").open() if "libicudata" in line})
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("ld"), reason="needs binutils")
def test_qt_still_sorts_and_writes_in_each_language(tmp_path):
    (whole,) = Path(PySide6.__file__).parent.glob("Qt/lib/libicudata.so.*")
    library = Path(shutil.copy(whole, tmp_path))
    bundle_icu.trim(library)
    assert library.stat().st_size < whole.stat().st_size / 4
    env = os.environ | {"LD_PRELOAD": str(library), "PYTHONUTF8": "1"}
    assert run(sys.executable, "-c", ASK_QT, env=env).splitlines() == [
        "ä a9 a10 B z",
        "a9 a10 B z ä",
        "dimanche 1 août 2027 STRASSE",
        str(library),
    ]
