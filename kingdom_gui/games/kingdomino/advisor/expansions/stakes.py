"""How much the rivals' points count when a giant is sent."""

import math
from collections.abc import Mapping

RIVALRY = 0.5  # what a point of the leading rivals costs, in the advised seat's own
LEAD_THAT_MATTERS = 8.0


def stakes(scores: Mapping[int, float]) -> dict[int, float]:
    """What a point of each rival costs, given their scores by seat."""
    top = max(scores.values(), default=0)
    shares = {seat: math.exp((score - top) / LEAD_THAT_MATTERS) for seat, score in scores.items()}
    return {seat: RIVALRY * share / sum(shares.values()) for seat, share in shares.items()}
