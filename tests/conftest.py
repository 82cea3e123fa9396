"""Every test gets an empty home folder, and an offscreen Qt in English."""

import gc
import os
import shutil

import pytest
from hypothesis import settings

from checkout import ROOT
from kingdom_gui.core.system import paths

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["KINGDOM_GUI_LANGUAGE"] = "en"
# Tests run on every core already, and a waiting thread of NumPy's would spin on one.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Not the user's own cache, but a lasting one: compiling the advisors takes half a minute.
os.environ["KINGDOM_GUI_CACHE"] = str(ROOT / "build" / "test-cache")

# Compiling and building pages make many objects and little garbage.
gc.set_threshold(50_000)

pytest_plugins = ["tests.ui.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The list is cut into a share for each process, and a long test should begin its share."""
    long, count = [item for item in items if item.get_closest_marker("long")], len(items)
    items[:] = [item for item in items if item not in long]
    for at, item in enumerate(long):
        items.insert(at * count // len(long), item)


def pytest_collection_finish():
    """What has been imported stays, so no search for garbage need go through it again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """No test cuts the power."""
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("KINGDOM_GUI_HOME", str(folder))
    cached = paths.home_cache()
    yield folder
    shutil.rmtree(cached, ignore_errors=True)


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file of that name, and gives its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file
