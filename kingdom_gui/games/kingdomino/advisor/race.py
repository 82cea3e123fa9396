"""Successive halving: the contenders meet the same futures, and the worse half drops out."""

import math
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from kingdom_gui.core.thinking.advice import Allowance
from kingdom_gui.games.kingdomino.advisor.kernel.layout import Array
from kingdom_gui.games.kingdomino.advisor.position import Position
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS

_PRIOR_PLAYOUTS = 9  # what the network's first opinion counts for
_LONE_PLAYOUTS = 32  # with nothing to compare, only the expected score is wanted
_MOST_IN_A_HEAT = 50_000  # for one contender; more would change nothing
_BATCH_SECONDS = 0.03
_SAFETY = 0.9  # the share of the time that is planned for


@dataclass(eq=False)
class Contender:
    """A way to play the turn. `prior` is its lead at first sight.

    `scores` has every seat's in each playout, and `merits` what the race makes of them.
    """

    code: int
    position: Position
    settled: Position  # once the round is played out
    prior: float
    prior_score: float
    merits: Array = field(default_factory=lambda: np.zeros(0))
    scores: Array = field(default_factory=lambda: np.zeros((0, MAX_SEATS)))

    def standing(self, outcomes: Array) -> float:
        """The mean of its playouts' outcomes, with the network's first opinion among them."""
        total = float(outcomes.sum()) + _PRIOR_PLAYOUTS * self.prior
        return total / (len(outcomes) + _PRIOR_PLAYOUTS)


class Futures:
    """Orders of the unseen dominoes. A shuffle is rotated until every domino has come first."""

    def __init__(self, unseen: Array, line: int, seed: int) -> None:
        self._unseen = unseen
        self._random = np.random.default_rng(seed % 2**64)
        size = len(unseen)
        self._turns = (np.arange(0, max(size, 1), line)[:, None] + np.arange(size)) % max(size, 1)
        self._spare = np.zeros((0, size), np.int16)

    def take(self, count: int) -> Array:
        blocks: list[Array] = [self._spare]
        for _ in range(math.ceil((count - len(self._spare)) / len(self._turns))):
            blocks.append(self._random.permutation(self._unseen)[self._turns])
        stacks = np.concatenate(blocks)
        self._spare = stacks[count:]
        return stacks[:count]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, "advisor")


@dataclass
class Race:
    """`play` gives the merits and the scores of a position, one for each stack."""

    play: Callable[[Position, Array], tuple[Array, Array]]
    futures: Futures
    allowance: Allowance
    cores: int
    pace: float = 0.0  # playouts a second, lately

    def run(self, contenders: Sequence[Contender], kept: Contender | None) -> Contender:
        """The winner. `kept` stays in to the end, however it does."""
        running = list(contenders)
        heats = max(1, math.ceil(math.log2(len(running))))
        for heat in range(heats):
            self._heat(running, heats - heat)
            running.sort(key=lambda contender: -contender.standing(contender.merits))
            half = max(2, (len(running) + 1) // 2)
            running = [each for at, each in enumerate(running) if at < half or each is kept]
        return running[0]

    def _heat(self, running: list[Contender], heats_left: int) -> None:
        each = _MOST_IN_A_HEAT if len(running) > 1 else _LONE_PLAYOUTS
        allowance, budget = self.allowance, self.allowance.budget
        each = int(min(each, allowance.playouts_left / (heats_left * len(running))))
        deadline = math.inf
        if budget.seconds is not None:
            spent = allowance.seconds
            deadline = spent + (_SAFETY * budget.seconds - spent) / heats_left
        while each > 0:
            budget.check()
            left, futures_a_second = deadline - allowance.seconds, self.pace / len(running)
            if left < math.inf and left * futures_a_second < 1:
                return
            size = min(each, max(int(futures_a_second * min(_BATCH_SECONDS, left / 2)), 1))
            self._batch(running, self.futures.take(size))
            each -= size

    def _batch(self, running: list[Contender], stacks: Array) -> None:
        began = time.perf_counter()
        pieces = np.array_split(stacks, min(math.ceil(self.cores / len(running)), len(stacks)))
        jobs = [(contender, piece) for contender in running for piece in pieces]
        spread = map if self.cores == 1 else _pool(self.cores).map
        results = list(spread(lambda job: self.play(job[0].settled, job[1]), jobs))
        for (contender, _), (merits, scores) in zip(jobs, results, strict=True):
            contender.merits = np.concatenate([contender.merits, merits])
            contender.scores = np.concatenate([contender.scores, scores])
        done = len(running) * len(stacks)
        self.allowance.used += done
        self.pace = done / max(time.perf_counter() - began, 1e-6)
