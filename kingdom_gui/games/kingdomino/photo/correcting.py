"""Correcting a reading by the rules: the likeliest kingdom that real, distinct dominoes can make.

A cost is minus the log of a probability, above that of the square's likeliest cell. The search
covers the grid with dominoes, a castle and gaps, cheapest first. It will pay only so much for a
kingdom that keeps the rules, so one that plainly breaks them is read as it lies.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, EMPTY, Floats

Piece = tuple[int, ...]  # indexes of CELLS in order: a domino's two, or the castle or a gap alone

# Cheap corrections are tried first, since each rise in the budget widens the search.
_BUDGETS = (0.01, 2.5, 4.5, 6.5)
_MISLAID = 3.0  # real dominoes laid where they match nothing: players do that
_NO_CASTLE = 3.5  # on top of that, since nothing can then join up
_MOST_STEPS = 700  # for each budget


class _Laying(NamedTuple):
    """One piece on some squares, which `mask` has as bits."""

    cost: float
    mask: int
    piece: Piece
    squares: tuple[int, ...]
    cells: tuple[int, ...]


class Fit(NamedTuple):
    """Rows x columns of indexes of CELLS, and what it cost to read them so."""

    cells: Floats
    cost: float


def correct(
    chances: Floats, dominoes: Iterable[tuple[int, int]], spare: Floats | None = None
) -> Fit | None:
    """From rows x columns x CELLS of probabilities; None if no likely kingdom fits.

    `spare` has, for each of CELLS, the most that the kingdom may have.
    """
    costs = np.log(chances.max(axis=2, keepdims=True) / np.maximum(chances, 1e-9))
    stock = Counter[Piece](tuple(sorted(domino)) for domino in dominoes)
    stock.update({(CASTLE,): 1, (EMPTY,): costs.size})
    search = _Search(costs, stock, [costs.size] * len(CELLS) if spare is None else spare.tolist())
    for budget in _BUDGETS:
        search.run(budget)
        if search.best_cost <= budget:
            break
    if search.best is None:
        return None
    cells = np.empty(costs.shape[:2], int)
    for laying in search.best:
        cells.flat[list(laying.squares)] = laying.cells
    return Fit(cells, search.best_cost)


class _Search:
    """Branch and bound, always on the square with the fewest ways left to cover it."""

    def __init__(self, costs: Floats, stock: Counter[Piece], spare: list[int]) -> None:
        rows, self._columns, _ = costs.shape
        self._count = rows * self._columns
        self._stock, self._spare = stock, spare
        self._layings = sorted(self._every_laying(costs.reshape(self._count, -1)))
        self._laid: list[_Laying] = []
        self._budget = self._steps = 0.0
        self.best: list[_Laying] | None = None
        self.best_cost = _BUDGETS[-1] + _MISLAID

    def run(self, budget: float) -> None:
        self._budget, self._steps = budget, 0
        self._cover(set(range(self._count)), [x for x in self._layings if x.cost < budget], 0.0)

    def _cover(self, bare: set[int], layings: list[_Laying], cost: float) -> None:
        if not bare:
            cost += 0 if self._joins_up() else _MISLAID + _NO_CASTLE * self._stock[CASTLE,]
            if cost < self.best_cost:
                self.best, self.best_cost = list(self._laid), cost
            return
        self._steps += 1
        ways: dict[int, list[_Laying]] = {square: [] for square in bare}
        for laying in layings:
            for square in laying.squares:
                ways[square].append(laying)
        for laying in min(ways.values(), key=len):
            left = min(self._budget, self.best_cost) - cost - laying.cost
            if left <= 0 or self._steps > _MOST_STEPS:
                return
            if any(laying.piece.count(cell) > self._spare[cell] for cell in laying.piece):
                continue
            self._count_out(laying.piece, 1)
            self._laid.append(laying)
            rest = [
                other
                for other in layings
                if not other.mask & laying.mask and other.cost < left and self._stock[other.piece]
            ]
            self._cover(bare.difference(laying.squares), rest, cost + laying.cost)
            self._laid.pop()
            self._count_out(laying.piece, -1)

    def _count_out(self, piece: Piece, count: int) -> None:
        self._stock[piece] -= count
        for cell in piece:
            self._spare[cell] -= count

    def _every_laying(self, costs: Floats) -> Iterator[_Laying]:
        likely = [
            [(cell, cost) for cell, cost in enumerate(row) if cost < _BUDGETS[-1]]
            for row in costs.tolist()
        ]
        for square, options in enumerate(likely):
            for cell, cost in options:
                if cell in (CASTLE, EMPTY):
                    yield _Laying(cost, 1 << square, (cell,), (square,), (cell,))
                for other in self._beside(square):
                    mask = 1 << square | 1 << other
                    for partner, more in likely[other]:
                        piece = (min(cell, partner), max(cell, partner))
                        if other > square and piece in self._stock:
                            yield _Laying(
                                cost + more, mask, piece, (square, other), (cell, partner)
                            )

    def _beside(self, square: int) -> list[int]:
        column = square % self._columns
        across = [square + step for step in (-1, 1) if 0 <= column + step < self._columns]
        down = [square - self._columns, square + self._columns]
        return across + [other for other in down if 0 <= other < self._count]

    def _joins_up(self) -> bool:
        """Can the dominoes be laid in some order, each touching the castle or its own terrain?"""
        terrain = {
            s: CELLS[c][0] for x in self._laid for s, c in zip(x.squares, x.cells, strict=True)
        }
        waiting = {s: x.squares for x in self._laid if len(x.piece) == 2 for s in x.squares}
        reached = [square for square, letter in terrain.items() if letter == "C"]
        for square in reached:
            for other in self._beside(square):
                if other in waiting and terrain[square] in ("C", terrain[other]):
                    for half in waiting[other]:
                        del waiting[half]
                        reached.append(half)
        return not waiting
