"""What the search aims at: with rivals, the chance to finish ahead of them all."""

import math
from collections.abc import Sequence

import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel.layout import Array

# How far a lead may still swing: a share of the final scores, and some points besides.
_SWING, _LEAST_SWING = 0.12, 0.6
_CARE_FOR_POINTS = 0.03  # beside the 0.25 that a point is worth in an even game


class Aim:
    """Scores have a row for each playout and a column for each seat.

    `earlier` has each seat's finished kingdoms, and `now` is a first guess at the scores. `left` is
    the share of the dominoes that nobody has seen yet, and `left_then` that at a playout's end.
    """

    def __init__(
        self,
        seat: int,
        rivals: Sequence[int],
        earlier: Array,
        now: Array,
        left: float,
        left_then: float,
    ) -> None:
        self.seat, self._rivals, self._earlier = seat, list(rivals), earlier
        size = _SWING * float(np.abs(now + earlier)[0, [seat, *rivals]].mean())
        self._swing = size * math.sqrt(left) + _LEAST_SWING
        self._swing_then = size * math.sqrt(left_then) + _LEAST_SWING
        chance = float(_logistic(self.leads(now) / self._swing)[0])
        self._chance_of_a_point = chance * (1 - chance)

    def leads(self, scores: Array) -> Array:
        """Points ahead of the rivals, of whom the leaders count most."""
        return self._leads(scores, self._swing)

    def merits(self, scores: Array) -> Array:
        """The chance to win, scaled to points. In a game that is decided, the lead takes over."""
        leads = self.leads(scores)
        if not self._rivals:
            return leads
        chances = _logistic(self._leads(scores, self._swing_then) / self._swing_then)
        weight = self._chance_of_a_point + _CARE_FOR_POINTS
        return (chances * self._swing + _CARE_FOR_POINTS * leads) / weight

    def _leads(self, scores: Array, swing: float) -> Array:
        if not self._rivals:
            return scores[:, self.seat]
        totals = scores + self._earlier
        best = swing * np.logaddexp.reduce(totals[:, self._rivals] / swing, axis=1)
        return totals[:, self.seat] - best


def _logistic(x: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(x / 2)
