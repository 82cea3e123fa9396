"""Mixes the sounds that overlap, and feeds them to the audio device."""

import os
import sys
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from queue import Empty, SimpleQueue

import miniaudio
import numpy as np

from kingdom_gui.core.system.tones import RATE, Samples, tone

_PERIOD_MS = 20
# A running device keeps a laptop awake, so it rests between the moves of a slow game.
_REST_AFTER_SECONDS = 20


def serve(wanted: SimpleQueue[tuple[str, float] | None]) -> None:
    """Plays each name at its gain until None comes; or returns at once if no device works."""
    new: deque[Samples] = deque()
    try:
        with _without_driver_chatter():
            device = miniaudio.PlaybackDevice(miniaudio.SampleFormat.FLOAT32, 1, RATE, _PERIOD_MS)
        with device:
            while True:
                try:
                    sound = wanted.get(timeout=_REST_AFTER_SECONDS if device.running else None)
                except Empty:
                    device.stop()
                    continue
                if sound is None:
                    return
                new.append(tone(sound[0]) * np.float32(sound[1]))
                if not device.running:
                    stream = mixed(new)
                    next(stream)
                    device.start(stream)
    except miniaudio.MiniaudioError:
        return


def mixed(new: deque[Samples]) -> Generator[bytes, int, None]:
    """Is sent a number of frames, and gives that many of all that is sounding."""
    sounding: list[Samples] = []
    frames = yield b""
    while True:
        while new:
            sounding.append(new.popleft())
        block = np.zeros(frames, np.float32)
        for each in sounding:
            block[: len(each)] += each[:frames]
        sounding = [each[frames:] for each in sounding if len(each) > frames]
        frames = yield block.clip(-1, 1).tobytes()


@contextmanager
def _without_driver_chatter() -> Iterator[None]:
    """With no sound card, ALSA prints dozens of lines."""
    with ExitStack() as stack:
        if sys.platform == "linux" and sys.__stderr__ is not None:
            usual, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
            stack.callback(os.close, usual)
            stack.callback(os.dup2, usual, 2)
            os.dup2(nowhere, 2)
            os.close(nowhere)
        yield
