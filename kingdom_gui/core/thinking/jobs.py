"""What the window asks of the advisors. It runs in the worker process, so it imports no Qt."""

from collections.abc import Collection
from functools import cache
from threading import Thread
from typing import Any, Generic, NamedTuple

from kingdom_gui import game_list
from kingdom_gui.core.play.game import GameState, M
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking import difficulty, review
from kingdom_gui.core.thinking.advice import Advice, Budget, Compiled
from kingdom_gui.core.thinking.worker_loop import is_cancelled, report

STAND_IN = "greedy"
_SEARCHERS = ("strong", "expert")
_GLANCE_SECONDS = 0.05


class Counsel(NamedTuple, Generic[M]):
    """If `is_stand_in`, the simpler player spoke, as the search is still being compiled."""

    advice: Advice[M]
    is_stand_in: bool = False


def counsel(
    game_id: str, state: GameState, player: str, seed: int = 0, focus: str | None = None
) -> Counsel[Any]:
    is_stand_in = player in _SEARCHERS and _compiling(game_id) is not None
    budget = Budget(seed=seed, focus=focus, cancelled=is_cancelled)
    advice = game_list.advisor(game_id).advise(state, STAND_IN if is_stand_in else player, budget)
    return Counsel(advice, is_stand_in)


def review_game(record: Record, seats: Collection[int]) -> review.Review[Any]:
    timeline = Timeline.replay(game_list.game(record.game), record)
    budget = _once_compiled(record.game)
    return review.review(
        timeline, game_list.advisor(record.game), budget, seats=seats, progress=report
    )


def rate_variant(ruleset: Ruleset, seats: int) -> difficulty.Difficulty:
    game, advisor = game_list.game(ruleset.game), game_list.advisor(ruleset.game)
    budget = _once_compiled(ruleset.game)
    return difficulty.estimate(game, ruleset, advisor, budget, seats=seats, progress=report)


def _once_compiled(game_id: str) -> Budget:
    """Waits in a way that can be cancelled; the compiling itself then goes on."""
    budget = Budget(cancelled=is_cancelled)
    while (compiler := _compiling(game_id)) is not None and compiler.is_alive():
        budget.check()
        compiler.join(_GLANCE_SECONDS)
    return budget


def _compiling(game_id: str) -> Thread | None:
    """The thread that compiles the game's search, unless that is ready."""
    advisor = game_list.advisor(game_id)
    return _compiler(advisor) if isinstance(advisor, Compiled) and not advisor.is_ready() else None


@cache
def _compiler(advisor: Compiled) -> Thread:
    thread = Thread(target=advisor.prepare, daemon=True)
    thread.start()
    return thread
