import os

import pytest

from kingdom_gui.core.system.files import write_atomically

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


def test_a_link_goes_on_pointing_at_the_file(write, tmp_path):
    target, link = write("elsewhere/game.yaml", "old"), tmp_path / "link.yaml"
    link.symlink_to(target)
    write_atomically(link, "new")
    assert (link.is_symlink(), target.read_text()) == (True, "new")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, "new")
        assert (pipe.is_fifo(), reader.read()) == (True, b"new")
