"""The program's sounds, made from decaying sine waves: knocks on wood, and small bells."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Samples = NDArray[np.float32]
# Each overtone's pitch and loudness, as multiples of the note's.
_Timbre = tuple[tuple[float, float], ...]

_WOOD: _Timbre = ((1, 1), (2.32, 0.55), (4.25, 0.3), (6.63, 0.15))
_MALLET: _Timbre = ((1, 1), (2, 0.35), (4, 0.2))
_BELL: _Timbre = ((1, 1), (2, 0.3), (3.01, 0.14), (5.4, 0.05))

_G4, _C5, _E5, _G5, _C6, _E6 = 392.0, 523.3, 659.3, 784.0, 1046.5, 1318.5
_ATTACK_SECONDS = 0.002


class _Note(NamedTuple):
    start: float
    seconds: float
    hertz: float
    loudness: float
    timbre: _Timbre


def _fanfare(*pitches: float) -> list[_Note]:
    """A rising run that ends on a chord. It waits for the last drop to die away."""
    starts = [0.2 + 0.11 * place for place in range(len(pitches))]
    run = [_Note(at, 0.8, hertz, 0.26, _BELL) for at, hertz in zip(starts, pitches, strict=True)]
    return run + [_Note(starts[-1], 1.4, hertz, 0.12, _BELL) for hertz in pitches[-3:]]


_NOTES = {
    "lift": [_Note(0, 0.07, 520, 0.16, _WOOD), _Note(0.03, 0.07, 700, 0.1, _WOOD)],
    "turn": [_Note(0, 0.045, 950, 0.14, _WOOD)],
    "drop": [_Note(0, 0.13, 240, 0.4, _WOOD), _Note(0.022, 0.06, 430, 0.14, _WOOD)],
    "refusal": [_Note(0, 0.2, 233.1, 0.3, _MALLET), _Note(0.11, 0.3, 196, 0.3, _MALLET)],
    "crowns": [_Note(0.06, 0.35, _C6, 0.12, _BELL), _Note(0.13, 0.55, _E6, 0.12, _BELL)],
    "bronze": _fanfare(_G4, _C5),
    "silver": _fanfare(_C5, _E5, _G5),
    "gold": _fanfare(_G4, _C5, _E5, _G5, _C6),
}


@cache
def tone(name: str) -> Samples:
    """One channel, between -1 and 1."""
    parts = [(round(note.start * RATE), _struck(note)) for note in _NOTES[name]]
    whole = np.zeros(max(start + len(part) for start, part in parts), np.float32)
    for start, part in parts:
        whole[start : start + len(part)] += part
    return whole


def _struck(note: _Note) -> Samples:
    """Higher overtones die sooner, as they do in a real bar or bell."""
    time = np.arange(round(note.seconds * RATE)) / RATE
    passed = time / note.seconds
    wave = sum(
        loudness * np.sin(2 * np.pi * note.hertz * pitch * time) * np.exp(-5 * passed * pitch**0.5)
        for pitch, loudness in note.timbre
    )
    no_click = np.minimum(time / _ATTACK_SECONDS, 1) * (1 - passed)
    return np.asarray(note.loudness * wave * no_click, np.float32)
