"""Which placement a pointer or a key means. Plain geometry: the choices are handed in."""

import math
from collections.abc import Iterable

from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Placement

Spot = tuple[float, float]

# From half a to half b, turning clockwise.
DIRECTIONS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
_PULL = 0.95  # how far, in squares, a legal place draws the ghost
# Under the 0.71 between crosswise neighbours, so that pointing straight at a place always wins.
_COST_OF_TURNING = 0.55
_STEADY = 0.6


def middle(placement: Placement) -> Spot:
    (ax, ay), (bx, by) = placement
    return (ax + bx) / 2, (ay + by) / 2


def facing(placement: Placement) -> int:
    (ax, ay), (bx, by) = placement
    return DIRECTIONS.index((bx - ax, by - ay))


class Aim:
    """Where the middle of the domino is held, and which way round."""

    def __init__(self, choices: Iterable[Placement], turn: int = 0) -> None:
        self._choices = [(each, middle(each), facing(each)) for each in choices]
        self.facing = turn
        self.spot: Spot | None = None
        self._turned_at: Spot | None = None

    @property
    def placement(self) -> Placement | None:
        """The nearest choice, turned if need be; but a turn made by hand here is kept."""
        if self.spot is None:
            return None
        is_steady = self._turned_at is not None and math.dist(self._turned_at, self.spot) < _STEADY
        turning = 2 * _PULL if is_steady else _COST_OF_TURNING
        costs = [
            (distance + turning * (way != self.facing), each)
            for each, at, way in self._choices
            if (distance := math.dist(at, self.spot)) <= _PULL
        ]
        return min(costs)[1] if costs else None

    @property
    def as_held(self) -> Placement | None:
        """The squares under the domino, whether or not it may lie there."""
        if self.spot is None:
            return None
        dx, dy = DIRECTIONS[self.facing]
        x, y = round(self.spot[0] - dx / 2), round(self.spot[1] - dy / 2)
        return Placement((x, y), (x + dx, y + dy))

    def go_to(self, placement: Placement) -> None:
        self.facing = facing(placement)
        self.spot = self._turned_at = middle(placement)

    def turn(self, quarters: int) -> None:
        """To the next way round that fits here, or by one quarter where none does."""
        shown = self.placement
        start = self.facing if shown is None else facing(shown)
        ways = [(start + quarters * step) % 4 for step in (1, 2, 3, 4)]
        near = {
            way for _, at, way in self._choices if self.spot and math.dist(at, self.spot) <= _PULL
        }
        self.facing = next((way for way in ways if way in near), ways[0])
        self._turned_at = self.spot

    def step(self, direction: Cell) -> None:
        """To the nearest choice in that direction."""
        shown = self.placement
        if shown is None:
            self.next()
            return
        (x, y), (dx, dy) = middle(shown), direction
        costs = []
        for each, (to_x, to_y), way in self._choices:
            along = (to_x - x) * dx + (to_y - y) * dy
            across = abs((to_x - x) * dy - (to_y - y) * dx)
            if along > 0:
                costs.append((along + 2 * across + 0.1 * (way != facing(shown)), each))
        if costs:
            self.go_to(min(costs)[1])

    def next(self) -> None:
        """Through all the choices in turn."""
        order, shown = [each for each, _, _ in self._choices], self.placement
        if order:
            self.go_to(order[0 if shown is None else (order.index(shown) + 1) % len(order)])
