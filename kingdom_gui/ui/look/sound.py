"""Short sounds for what the player does. All is silent until `switch_on` is called."""

import time
from collections.abc import Callable, Iterable
from enum import StrEnum

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.system.speaker import Speaker


class Sound(StrEnum):
    """Each is made in core/system/tones.py. An event whose `kind` is one of these plays it."""

    LIFT = "lift"
    TURN = "turn"
    DROP = "drop"
    REFUSAL = "refusal"
    CROWNS = "crowns"
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


VOLUME = Setting("volume", "medium")

_GAINS = {"off": 0.0, "quiet": 0.2, "medium": 0.5, "loud": 1.0}
_SAME_MOMENT_SECONDS = 0.06

_output: Callable[[str, float], object] | None = None
_last_played: dict[Sound, float] = {}


def switch_on() -> None:
    """Opens the audio device in the background, unless the volume is off."""
    global _output
    speaker = Speaker()
    _output = speaker.play
    if _gain():
        speaker.open()


def play(sound: Sound) -> None:
    """Returns at once. A hand and a move may both report one drop, which is heard once."""
    if _output is None:
        return
    now = time.monotonic()
    if now - _last_played.get(sound, 0) > _SAME_MOMENT_SECONDS and (gain := _gain()):
        _last_played[sound] = now
        _output(sound, gain)


def play_move(event_kinds: Iterable[str]) -> None:
    kinds = {Sound.DROP, *event_kinds}
    for sound in Sound:
        if sound in kinds:
            play(sound)


def play_medal(rank: int) -> None:
    """1 is bronze or one star, and 3 is gold or three stars; 0 is silent."""
    if rank > 0:
        play((Sound.BRONZE, Sound.SILVER, Sound.GOLD)[min(rank, 3) - 1])


def _gain() -> float:
    return _GAINS.get(VOLUME.get(), _GAINS[VOLUME.default])
