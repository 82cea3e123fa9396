"""The sounds themselves, and the way to the device."""

import threading
from collections import deque
from functools import partial

import miniaudio
import numpy as np
import pytest

from kingdom_gui.core.system import mixer
from kingdom_gui.core.system.speaker import Speaker
from kingdom_gui.core.system.tones import RATE, tone
from kingdom_gui.ui.look.sound import Sound


@pytest.mark.parametrize("name", Sound)
def test_a_sound_is_short_audible_and_free_of_clicks(name):
    samples = tone(name)
    assert len(samples) < 2.1 * RATE
    assert 0.1 < abs(samples).max() < 1
    assert abs(samples[[0, -1]]).max() < 0.001


def test_sounds_that_overlap_are_added():
    new = deque([np.float32([0.25, 0.25, 0.25])])
    stream = mixer.mixed(new)
    next(stream)
    first = stream.send(2)
    new.append(np.float32([0.5, 2]))
    assert list(np.frombuffer(first + stream.send(3), np.float32)) == [0.25, 0.25, 0.75, 1, 0]


def test_a_sound_reaches_the_device(monkeypatch):
    device = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
    sounded, mixed = threading.Event(), mixer.mixed

    def listening(new):
        stream = mixed(new)
        block = next(stream)
        while True:
            block = stream.send((yield block))
            if any(block):
                sounded.set()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", device)
    monkeypatch.setattr(mixer, "mixed", listening)
    speaker = Speaker()
    speaker.play("gold", 1)
    assert sounded.wait(30)
    speaker.close()


def test_a_missing_device_is_tried_once_and_in_silence(monkeypatch, capfd):
    tries = []

    def missing(*_):
        tries.append(1)
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", missing)
    speaker = Speaker()
    speaker.play("drop", 1)
    speaker.close()
    speaker.play("drop", 1)
    assert tries == [1]
    assert capfd.readouterr().err == ""
