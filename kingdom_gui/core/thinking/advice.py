"""What a game's computer players give: a choice, and how every move was rated."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from kingdom_gui.core.play.game import M

S_contra = TypeVar("S_contra", contravariant=True)


# Told how much of a long job is done, and of how much.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """The answer is no longer wanted."""


@dataclass(frozen=True)
class Budget:
    """How long to think. With neither limit, the player takes its own usual number of playouts."""

    seconds: float | None = None
    playouts: int | None = None
    seed: int = 0
    # The text of a move to weigh as carefully as the best, however poor it looks.
    focus: str | None = None
    cancelled: Callable[[], bool] | None = None

    def check(self) -> None:
        """Raises Cancelled once the answer is no longer wanted."""
        if self.cancelled is not None and self.cancelled():
            raise Cancelled


class Allowance:
    """A budget as it is spent. The clock runs from its making; the search adds to `used`."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.used = 0
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def seconds_left(self) -> float:
        return math.inf if self.budget.seconds is None else self.budget.seconds - self.seconds

    @property
    def playouts_left(self) -> float:
        return math.inf if self.budget.playouts is None else self.budget.playouts - self.used


@dataclass(frozen=True)
class RatedMove(Generic[M]):
    """A move with the final score that its seat can expect after it, and that figure's noise."""

    move: M
    expected: float
    stderr: float = 0.0


@dataclass(frozen=True)
class Advice(Generic[M]):
    """`moves` has the best first. It is empty where the moves cannot be rated."""

    best: M
    moves: tuple[RatedMove[M], ...]
    playouts: int = 0
    seconds: float = 0.0
    why: str = ""
    # Says so when a simpler player stood in for the one asked for.
    caveat: str = ""


class Advisor(Protocol[S_contra, M]):
    def advise(self, state: S_contra, player: str, budget: Budget) -> Advice[M]:
        """What `player` (one of COMPUTER_PLAYERS) would do for the seat to move."""


AnyAdvisor = Advisor[Any, Any]
# An advisor's class. It stands for the advisor in a job, as it can be sent to the worker.
AdvisorType = Callable[[], AnyAdvisor]


@cache
def shared_advisor(kind: AdvisorType) -> AnyAdvisor:
    """The process's one, so that its search is loaded only once."""
    return kind()


@runtime_checkable
class Compiled(Protocol):
    """An advisor whose search is compiled on first use."""

    def is_ready(self) -> bool:
        """Whether the search would start in a moment, with no compiling."""

    def prepare(self) -> None:
        """Compiles the search, or loads it from the cache."""
