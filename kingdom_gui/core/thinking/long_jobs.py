"""The worker's jobs that go over whole games. They wait until the search is compiled."""

from typing import Any

from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking import difficulty, review
from kingdom_gui.core.thinking.advice import AdvisorType, shared_advisor
from kingdom_gui.core.thinking.jobs import once_compiled
from kingdom_gui.core.thinking.worker_loop import report


def review_move(
    game: AnyGame, kind: AdvisorType, record: Record, index: int
) -> review.ReviewedMove[Any]:
    timeline, budget = Timeline.replay(game, record), once_compiled(kind)
    return review.review_move(timeline, index, shared_advisor(kind), budget)


def play_for_par(game: AnyGame, kind: AdvisorType, record: Record) -> tuple[int, ...]:
    timeline, budget = Timeline.replay(game, record), once_compiled(kind)
    return review.pars(timeline, shared_advisor(kind), budget, lambda _: None)


def rate_variant(
    game: AnyGame, kind: AdvisorType, ruleset: Ruleset, seats: int
) -> difficulty.Difficulty:
    advisor, budget = shared_advisor(kind), once_compiled(kind)
    return difficulty.estimate(game, ruleset, advisor, budget, seats=seats, progress=report)
