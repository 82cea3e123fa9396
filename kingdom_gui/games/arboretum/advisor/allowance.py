"""A budget of seconds or playouts, always told as playouts."""

import math
import time

from kingdom_gui.core.thinking.advice import Budget

_FIRST_GUESS = 100_000  # playouts a second, until some have been timed


class Allowance:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._started = time.perf_counter()
        self.used = 0

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def left(self) -> int:
        """Raises Cancelled if the answer is no longer wanted."""
        self._budget.check()
        left = math.inf if self._budget.playouts is None else self._budget.playouts - self.used
        if self._budget.seconds is not None:
            spent = self.seconds
            pace = self.used / spent if self.used and spent else _FIRST_GUESS
            left = min(left, (self._budget.seconds - spent) * pace)
        return max(0, int(left))
