"""The scoring rules again, compiled. A set of one species' cards is a mask, bit 0 for the 1."""

import numpy as np

from kingdom_gui.core.thinking.compiling import allocating, inner
from kingdom_gui.games.arboretum.advisor.kernel.position import CELLS, NOWHERE, STEPS, Grid, Ints

EMPTY = -1
_NO_RUN = -(10**6)
_SUMS = np.array([sum(bit + 1 for bit in range(8) if mask >> bit & 1) for mask in range(256)])


@inner
def lead(yours: int, qs: int) -> int:
    """Your sum less Q's, with the 1-and-8 rule."""
    margin: int = _SUMS[yours] - _SUMS[qs]
    return margin - 8 * (yours >> 7 & qs & 1) + 8 * (qs >> 7 & yours & 1)


@allocating
def grid_of(cells: Ints) -> Grid:
    grid = np.full(CELLS, EMPTY, np.int8)
    for card in range(len(cells)):
        if cells[card] != NOWHERE:
            grid[cells[card]] = card
    return grid


@allocating
def path_points(grid: Grid, cells: Ints, scoring: tuple[int, int, int, int, int]) -> Ints:
    """What each species' best path is worth."""
    per_card, one_species, one_species_from, for_1, for_8 = scoring
    count = len(cells) // 8
    best = np.zeros(count, np.int64)
    # For runs that end at a card: the most points from a start of each species; then the length
    # of the longest run of the card's own species, and of the longest such run from the 1.
    runs = np.full((len(cells), count + 2), _NO_RUN, np.int64)
    pure, pure_from_1 = count, count + 1
    for rank in range(8):
        for species in range(count):
            card = 8 * species + rank
            if cells[card] == NOWHERE:
                continue
            _extend_runs(grid, cells[card], card, runs, per_card)
            points = runs[card, species]
            for kind, start in ((pure, 0), (pure_from_1, for_1)):
                if runs[card, kind] >= one_species_from:
                    points = max(points, runs[card, kind] * (per_card + one_species) + start)
            best[species] = max(best[species], points + for_8 * (rank == 7))
            runs[card, species] = max(runs[card, species], per_card + for_1 * (rank == 0))
            runs[card, pure] = max(runs[card, pure], 1)
            if rank == 0:
                runs[card, pure_from_1] = 1
    return best


@inner
def _extend_runs(grid: Grid, cell: int, card: int, runs: Ints, per_card: int) -> None:
    count = runs.shape[1] - 2
    for step in STEPS:
        before = grid[(cell + step) % CELLS]
        if before < 0 or before & 7 >= card & 7:
            continue
        for start in range(count):
            runs[card, start] = max(runs[card, start], runs[before, start] + per_card)
        if before >> 3 == card >> 3:
            for kind in range(count, count + 2):
                runs[card, kind] = max(runs[card, kind], runs[before, kind] + 1)
