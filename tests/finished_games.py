"""Finished games in the history folder, for tests and benchmarks."""

import random
from datetime import datetime, timedelta

from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.record_file import record_text
from tests.helpers import played_out, timeline_of, variant

FIRST_DAY = datetime(2026, 1, 1, 18, 30)


def short_variant(keys=""):
    """Three rounds, so that a game is soon played."""
    seats = "{1: {dominoes: 12}, 2: {dominoes: 12}}"
    return variant(f"format: 1\ngame: kingdomino\ntable: {seats}\n{keys}")


def finished(ruleset=None, day=0, **keys):
    """A game of random moves that ended that many days after FIRST_DAY."""
    keys = {"deal_number": day, "finished": FIRST_DAY + timedelta(days=day)} | keys
    return played_out(timeline_of(ruleset or short_variant(), **keys), random.Random(day))


def filed(timeline, name=None):
    """Writes the game to the history folder without telling the index, and gives its path."""
    folder = saves.history_folder()
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name or len(list(folder.iterdir()))}.yaml"
    path.write_text(record_text(timeline.record), encoding="utf-8")
    return path


def score_of(timeline, seat=0):
    return timeline.summary.standings[seat].score
