import pytest

from kingdom_gui.games.kingdomino.ui.photo import reader
from kingdom_gui.ui.page.worker import Worker


class _KeptWorker(Worker):
    """Stopped while it has nothing to do, it keeps its process for the next sheet."""

    def __init__(self, idle):
        super().__init__(None)
        self._idle = idle

    def stop(self):
        if self.busy:
            super().stop()
        else:
            self._idle.add(self)


@pytest.fixture(scope="session")
def idle_readers():
    idle = set()
    yield idle
    for worker in idle:
        Worker.stop(worker)


@pytest.fixture(autouse=True)
def keep_the_photo_reader(monkeypatch, idle_readers):
    """Starting its process takes several times as long as reading a photo."""
    monkeypatch.setattr(
        reader,
        "Worker",
        lambda _: idle_readers.pop() if idle_readers else _KeptWorker(idle_readers),
    )


@pytest.fixture
def new_photo_reader(monkeypatch, keep_the_photo_reader):
    """With its process still to start, so that a test has time to see it at work."""
    monkeypatch.setattr(reader, "Worker", Worker)
