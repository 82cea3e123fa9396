"""What the window asks of the advisors. It runs in the worker process, so it imports no Qt."""

from functools import cache
from threading import Thread
from typing import Any, Generic, NamedTuple

from kingdom_gui.core.play.game import GameState, M
from kingdom_gui.core.play.record import SEARCHERS
from kingdom_gui.core.thinking.advice import Advice, AdvisorType, Budget, Compiled, shared_advisor
from kingdom_gui.core.thinking.worker_loop import is_cancelled

STAND_IN = "greedy"
_GLANCE_SECONDS = 0.05


class Answer(NamedTuple, Generic[M]):
    """If `is_stand_in`, the simpler player spoke, as the search is still being compiled."""

    advice: Advice[M]
    is_stand_in: bool = False


def advise(kind: AdvisorType, state: GameState, player: str, seed: int = 0) -> Answer[Any]:
    is_stand_in = player in SEARCHERS and _compiling(kind) is not None
    budget = Budget(seed=seed, cancelled=is_cancelled)
    advice = shared_advisor(kind).advise(state, STAND_IN if is_stand_in else player, budget)
    return Answer(advice, is_stand_in)


def once_compiled(kind: AdvisorType) -> Budget:
    """Waits in a way that can be cancelled; the compiling itself then goes on."""
    budget = Budget(cancelled=is_cancelled)
    while (compiler := _compiling(kind)) is not None and compiler.is_alive():
        budget.check()
        compiler.join(_GLANCE_SECONDS)
    return budget


def _compiling(kind: AdvisorType) -> Thread | None:
    """The thread that compiles the game's search, unless that is ready."""
    advisor = shared_advisor(kind)
    return _compiler(advisor) if isinstance(advisor, Compiled) and not advisor.is_ready() else None


@cache
def _compiler(advisor: Compiled) -> Thread:
    thread = Thread(target=advisor.prepare, daemon=True)
    thread.start()
    return thread
