"""Finished games in the history folder, for tests and benchmarks."""

import random
from datetime import datetime, timedelta

from kingdom_gui.core.progress.kept_reviews import KeptReview, keep_review
from kingdom_gui.core.storage import saves
from kingdom_gui.core.storage.history.entries import moves_id
from kingdom_gui.core.storage.record_file import record_text
from kingdom_gui.core.thinking.review import ReviewedMove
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


def made_up_review(timeline, losses):
    """Keeps a review in which the moves with these indices lost so much to the last legal one."""
    moves = []
    for at, step in enumerate(timeline.played):
        loss = losses.get(at, 0.0)
        others = [move for move in timeline.game.legal_moves(step.before) if move != step.move]
        best = str(others[-1] if loss and others else step.move)
        seat = step.before.actor
        moves.append(ReviewedMove(at, seat, str(step.move), best, 20.0, loss, better=(best,)))
    picks = tuple(each.index for each in moves if each.move.startswith("pick"))
    keep_review(moves_id(timeline.record), KeptReview(tuple(moves), picks, True, (30, 31)))


def score_of(timeline, seat=0):
    return timeline.summary.standings[seat].score


def totals(day=0, note=None, **scores):
    """A game that was logged with each player's total alone."""
    moves = [f"total {seat} {score}" for seat, score in enumerate(scores.values(), 1)]
    keys = {"finished": FIRST_DAY + timedelta(days=day), "note": note, "id": f"game-{day}"}
    return timeline_of("classic", track="score", seats=list(scores), moves=moves, **keys)
