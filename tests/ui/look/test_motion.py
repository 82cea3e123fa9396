"""Animations, and the switch that turns them off."""

import pytest

from kingdom_gui.ui.look import motion


@pytest.fixture
def glide(qapp):
    was_enabled = motion.is_enabled()
    seen = []
    animation = motion.Motion(qapp, seen.append, lambda: seen.append("done"), 5000)
    yield animation, seen
    animation.deleteLater()
    motion.set_enabled(was_enabled)


def test_switched_off_it_jumps_to_the_end(glide):
    animation, seen = glide
    motion.set_enabled(False)
    animation.play()
    assert seen == [1.0, "done"]


def test_it_moves_and_can_be_cut_short(glide, qtbot):
    animation, seen = glide
    motion.set_enabled(True)
    animation.play()
    qtbot.waitUntil(lambda: len(seen) > 1)
    animation.finish()
    animation.finish()
    assert seen[0] == 0 < seen[1] < 1
    assert seen[seen.index(1.0) :] == [1.0, "done"]
