"""What the bundle leaves out must not be something that the program needs."""

import sys

import bundle_contents
from checkout import run

IMPORT_ALL = """
import importlib, sys, bundle_contents
sys.modules.update(dict.fromkeys(bundle_contents.UNUSED_MODULES))
for name in bundle_contents.hidden_imports():
    if ".kernel" not in name:
        importlib.import_module(name)
print(*(name for name, module in sys.modules.items() if module))
"""


def test_every_module_imports_without_those_that_are_left_out():
    loaded = run(sys.executable, "-c", IMPORT_ALL, cwd=bundle_contents.ROOT / "packaging").split()
    assert "miniaudio" in loaded
    assert "pillow_heif" in bundle_contents.UNUSED_MODULES


def test_qts_own_words_come_only_in_the_languages_that_we_have(write, tmp_path, monkeypatch):
    write("assets/translations/de.mo", b"")
    monkeypatch.setattr(bundle_contents, "ROOT", tmp_path)
    files = ["qtbase_de.qm", "qtbase_ja.qm", "designer_de.qm"]
    used = [bundle_contents.is_used(f"PySide6/Qt/translations/{each}") for each in files]
    assert used == [True, False, False]
