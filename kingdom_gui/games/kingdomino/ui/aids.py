"""The player's settings for Kingdomino: aids to planning, and the pace of play."""

from typing import NamedTuple

from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.forms.preference_list import Preference, Preferences

_PAUSES_MS = {"slow": 1100, "normal": 400, "fast": 0}


class Aids(NamedTuple):
    """The settings as they stood when they were last read, with their defaults."""

    supply: bool = True
    trying: bool = True
    dead_holes: bool = True
    bonus_guides: bool = True
    dorothys_answer: bool = True
    last_moves: bool = True
    live_points: bool = True
    still_mat: bool = True
    forced_picks: bool = False
    speed: str = "normal"

    @classmethod
    def chosen(cls) -> "Aids":
        return cls._make(SETTINGS[name].get() for name in cls._fields)

    @property
    def pause_ms(self) -> int:
        """Before each move that makes itself."""
        return _PAUSES_MS.get(self.speed, _PAUSES_MS["normal"])


SETTINGS = {name: Setting(f"kingdomino {name}", usual) for name, usual in Aids()._asdict().items()}


def preferences() -> Preferences:
    aids = {
        "live_points": tr("Show the points that a place would add"),
        "supply": tr("Count the squares and crowns still to come"),
        "trying": tr("Try a domino on the mat before picking it"),
        "dead_holes": tr("Mark holes that no domino can fill"),
        "bonus_guides": tr("Draw a bonus’s frame, and warn before a bonus is lost"),
        "dorothys_answer": tr("Show what a pick leaves to Dorothy"),
        "last_moves": tr("Mark the rivals’ last moves"),
    }
    speeds = [("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast"))]
    return {
        tr("Playing Kingdomino"): [
            Preference(tr("Computer players"), SETTINGS["speed"], speeds),
            Preference(tr("Make a pick for me when only one is open"), SETTINGS["forced_picks"]),
            Preference(tr("Hold the mat still, in place of zooming in"), SETTINGS["still_mat"]),
        ],
        tr("Aids to planning"): [Preference(text, SETTINGS[name]) for name, text in aids.items()],
    }
