"""Making plans, and improving them by trial."""

import numpy as np

from kingdom_gui.core.thinking.compiling import allocating, allocating_entry, inner
from kingdom_gui.games.arboretum.advisor.kernel.playout import CELL, DEARNESS, play_all, play_out
from kingdom_gui.games.arboretum.advisor.kernel.position import (
    CELLS,
    IN_HAND,
    LAID,
    NOWHERE,
    STEPS,
    WITH_Q,
    Grid,
    Ints,
    Position,
)
from kingdom_gui.games.arboretum.advisor.kernel.scoring import EMPTY, grid_of, lead, path_points

# A card that the plan needs is dearer than any spare card, whose dearness is at most its value.
_NEEDED = 10
# A change is dropped once it trails by this many points times the root of the games played.
_PATIENCE = 2.0
_NO_CARD = -1


@allocating_entry
def improve(position: Position, plan: Ints, decks: Ints, playouts: int, seed: int) -> int:
    """Keeps each random change that does no worse over the decks; returns the playouts used."""
    np.random.seed(seed)
    scores = play_all(position, plan, decks)
    trial_scores = scores.copy()
    used, total = len(decks), scores.sum()
    while used < playouts:
        trial = plan.copy()
        used += 1
        if _change(position, trial) * len(decks) < total:
            continue
        gain, first = 0, _below(len(decks))
        for played in range(len(decks)):
            at = (first + played) % len(decks)
            trial_scores[at] = play_out(position, trial, decks[at])
            gain += trial_scores[at] - scores[at]
            used += 1
            if gain < -_PATIENCE * np.sqrt(played + 1) or (
                played == 3 and gain <= 0 and _chance(0.7)
            ):
                gain = -1
                break
        if gain >= 0:
            _adopt(plan, trial)
            scores, trial_scores, total = trial_scores, scores, total + gain
    return used


@inner
def _adopt(plan: Ints, trial: Ints) -> None:
    for card in range(plan.shape[1]):
        plan[CELL, card], plan[DEARNESS, card] = trial[CELL, card], trial[DEARNESS, card]


@allocating_entry
def price(position: Position, plan: Ints) -> int:
    """Sets each card's dearness from the plan's cells; returns the score if all goes well."""
    cells = plan[CELL]
    worth = path_points(grid_of(cells), cells, position.scoring)
    for card in range(len(cells)):
        plan[DEARNESS, card] = 0 if cells[card] == NOWHERE else _NEEDED + worth[card >> 3]
    room, hoped = position.full_hand - 2, 0
    for _ in range(len(worth)):
        species = int(worth.argmax())
        points, worth[species] = worth[species], 0
        keep, count = _cards_to_keep(position, cells, species)
        if points == 0 or count > room:
            continue
        room, hoped = room - count, hoped + points
        for rank in range(8):
            if cells[8 * species + rank] == NOWHERE:
                plan[DEARNESS, 8 * species + rank] = (
                    rank + 1 + (keep >> rank & 1) * (_NEEDED + points)
                )
    return hoped


@inner
def _cards_to_keep(position: Position, cells: Ints, species: int) -> tuple[int, int]:
    """Few cards that win the right to score though Q gets all others, and how many they are."""
    spare = qs = keep = 0
    for rank in range(8):
        if cells[8 * species + rank] == NOWHERE:
            qs |= 1 << rank
            spare |= (position.where[8 * species + rank] != WITH_Q) << rank
    count = 0
    while lead(keep, qs ^ keep) < 0:
        if keep == spare:
            return 0, position.full_hand
        best = keep
        for rank in range(8):
            more = keep | spare & 1 << rank
            if lead(more, qs ^ more) > lead(best, qs ^ best):
                best = more
        keep, count = best, count + 1
    return keep, count


@inner
def _change(position: Position, plan: Ints) -> int:
    """One random change; returns a score that the changed plan is unlikely to beat."""
    cells = plan[CELL]
    if _chance(0.1):
        plan[DEARNESS, _below(len(cells))] = _below(4 * _NEEDED)
        return 10**6
    species = _below(len(cells) // 8)
    if _chance(0.5):
        _unplan(position, cells, species, 0, 8)
    if _chance(0.3):
        low = _below(8)
        _unplan(position, cells, _below(len(cells) // 8), low - _below(4), low + 1 + _below(4))
    if _chance(0.9):
        _lay_path(position, cells, species)
    return price(position, plan) + 2


@inner
def _unplan(position: Position, cells: Ints, species: int, low: int, high: int) -> None:
    for card in range(8 * species + max(low, 0), 8 * species + min(high, 8)):
        cells[card] = position.cells[card]


@allocating
def _lay_path(position: Position, cells: Ints, species: int) -> None:
    """Plans a random path through one card, upwards and downwards from it."""
    grid = grid_of(cells)
    is_mixed = _chance(0.5)
    start = _placed_card(cells, 0, len(cells)) if is_mixed else _placed_card(cells, 8 * species, 8)
    if start == _NO_CARD or _chance(0.15):
        start = _plant(position, grid, cells, species)
    if start != _NO_CARD:
        way = 1 if _chance(0.5) else -1
        _walk(position, grid, cells, start, species, way, is_mixed)
        _walk(position, grid, cells, start, species, -way, is_mixed)


@inner
def _placed_card(cells: Ints, first: int, count: int) -> int:
    chosen, seen = _NO_CARD, 0
    for card in range(first, first + count):
        if cells[card] != NOWHERE:
            seen += 1
            chosen = card if _below(seen) == 0 else chosen
    return chosen


@inner
def _plant(position: Position, grid: Grid, cells: Ints, species: int) -> int:
    """Plans a card of the species, one in hand for choice, beside some other card."""
    card = 8 * species + _below(8)
    for _ in range(6):
        if position.where[card] != IN_HAND or cells[card] != NOWHERE:
            card = 8 * species + _below(8)
    beside = _placed_card(position.cells if _chance(0.7) else cells, 0, len(cells))
    cell = 0 if grid[0] == EMPTY else (cells[beside] + STEPS[_below(4)]) % CELLS
    if not _is_free(position, cells, card) or grid[cell] != EMPTY:
        return _NO_CARD
    grid[cell], cells[card] = card, cell
    return card


@inner
def _walk(
    position: Position, grid: Grid, cells: Ints, card: int, species: int, way: int, is_mixed: bool
) -> None:
    """Goes from card to card while the values rise (or fall), planning new ones in empty cells."""
    snugness = np.random.random()
    while _chance(0.95):
        new = _next_free(position, cells, card & 7, species, way, is_mixed)
        best, to = 0.0, NOWHERE
        for step in STEPS:
            cell = (cells[card] + step) % CELLS
            there, appeal = grid[cell], 0.0
            gap = ((there & 7) - (card & 7)) * way
            if there == EMPTY and new != _NO_CARD:
                appeal = np.random.random() + snugness * _company(position, grid, cell)
            elif there != EMPTY and gap > 0 and (is_mixed or there >> 3 == species):
                appeal = 6 * np.random.random() / gap + 1
            if appeal > best:
                best, to = appeal, cell
        if to == NOWHERE:
            return
        if grid[to] == EMPTY:
            grid[to], cells[new] = new, to
        card = grid[to]
        if is_mixed and card == new and card >> 3 == species and _chance(0.7):
            return


@inner
def _company(position: Position, grid: Grid, cell: int) -> float:
    """How soon the cell is likely to be open: laid neighbours count more than planned ones."""
    company = 0.0
    for step in STEPS:
        card = grid[(cell + step) % CELLS]
        if card != EMPTY:
            company += 0.6 if position.where[card] == LAID else 0.3
    return company


@inner
def _next_free(
    position: Position, cells: Ints, rank: int, species: int, way: int, is_mixed: bool
) -> int:
    """A free card beyond the rank: mostly the nearest; a mixed path may jump to its 1 or 8."""
    end = 8 * species + (7 if way > 0 else 0)
    if is_mixed and end & 7 != rank and _is_free(position, cells, end) and _chance(0.4):
        return end
    if is_mixed and _chance(0.25):
        species = _below(len(cells) // 8)
    rank += way
    while 0 <= rank < 8:
        if _is_free(position, cells, 8 * species + rank) and _chance(0.92):
            return 8 * species + rank
        rank += way
    return _NO_CARD


@inner
def _is_free(position: Position, cells: Ints, card: int) -> bool:
    return bool(cells[card] == NOWHERE and position.where[card] != WITH_Q)


@inner
def _chance(share: float) -> bool:
    return np.random.random() < share


@inner
def _below(limit: int) -> int:
    return int(np.random.random() * limit)
