"""One game played to its end by following a plan.

A plan has two rows: the cell meant for each card, and how dear each card is to part with.
"""

import numpy as np

from kingdom_gui.core.thinking.compiling import allocating, allocating_entry, inner
from kingdom_gui.games.arboretum.advisor.kernel.position import (
    CELLS,
    DEALING,
    DRAWING,
    FINISHED,
    GIVING,
    IN_HAND,
    NOWHERE,
    STEPS,
    WITH_Q,
    Grid,
    Ints,
    Position,
)
from kingdom_gui.games.arboretum.advisor.kernel.scoring import EMPTY, grid_of, lead, path_points

CELL, DEARNESS = 0, 1
_RESERVED = -2
_NO_CARD = -1


@allocating_entry
def play_all(position: Position, plan: Ints, decks: Ints) -> Ints:
    """The final score for each order of the deck."""
    scores = np.empty(len(decks), np.int64)
    for index in range(len(decks)):
        scores[index] = play_out(position, plan, decks[index])
    return scores


@allocating
def play_out(position: Position, plan: Ints, deck: Ints) -> int:
    cells = position.cells.copy()
    grid = grid_of(cells)
    hand = np.empty(position.full_hand, np.int64)
    qs = np.zeros(len(cells) // 8, np.int64)
    held = _set_out(position, plan, grid, hand, qs)
    # The pile and the deck share one row: the pile's top is at `top - 1`, the deck's at `next_up`.
    cards = np.concatenate((position.pile, deck))
    top = next_up = len(position.pile)
    stage, from_deck = position.stage, position.from_deck
    turn_needs = 2 if position.last_turn_from_pile else 3
    while stage != FINISHED:
        if stage == DRAWING:
            while held < len(hand):
                if from_deck or top == 0:
                    hand[held], next_up, from_deck = cards[next_up], next_up + 1, False
                else:
                    hand[held], top = cards[top - 1], top - 1
                held += 1
            _play(plan, grid, cells, hand)
            held -= 1
        if len(cards) - next_up < turn_needs:
            break
        if stage != DEALING:
            given = _take(hand, held, _cheapest(plan, hand, held, _NO_CARD))
            qs[given >> 3] |= 1 << (given & 7)
            held -= 1
        cards[top], cards[top + 1] = cards[next_up], cards[next_up + 1]
        top, next_up, stage = top + 2, next_up + 2, DRAWING
    points = path_points(grid, cells, position.scoring)
    return _final_score(points, hand, held, qs, stage <= GIVING)


@inner
def _set_out(position: Position, plan: Ints, grid: Grid, hand: Ints, qs: Ints) -> int:
    held = 0
    for card in range(len(position.where)):
        if position.where[card] == IN_HAND:
            hand[held] = card
            held += 1
        elif position.where[card] == WITH_Q:
            qs[card >> 3] |= 1 << (card & 7)
        if plan[CELL, card] != NOWHERE and grid[plan[CELL, card]] == EMPTY:
            grid[plan[CELL, card]] = _RESERVED
    return held


@inner
def _play(plan: Ints, grid: Grid, cells: Ints, hand: Ints) -> None:
    """Lays the dearest card whose cell is open, or else a spare card as a stepping stone."""
    chosen, dearest = _NO_CARD, -1
    for at in range(len(hand)):
        cell, dearness = plan[CELL, hand[at]], plan[DEARNESS, hand[at]]
        if cell != NOWHERE and dearness > dearest and grid[cell] < 0 and _is_open(grid, cell):
            chosen, dearest = at, dearness
    if chosen == _NO_CARD:
        # The cheapest of all is left for Q.
        chosen = _cheapest(plan, hand, len(hand), _cheapest(plan, hand, len(hand), _NO_CARD))
        cell = _stepping_stone(plan, grid, cells, hand)
    else:
        cell = plan[CELL, hand[chosen]]
    card = _take(hand, len(hand), chosen)
    grid[cell], cells[card] = card, cell


@inner
def _is_open(grid: Grid, cell: int) -> bool:
    is_open = cell == 0
    for step in STEPS:
        is_open |= grid[(cell + step) % CELLS] >= 0
    return is_open


@inner
def _stepping_stone(plan: Ints, grid: Grid, cells: Ints, hand: Ints) -> int:
    """An open cell that opens the way for a card in hand, or else for most cards to come."""
    if grid[0] < 0:
        return 0
    for card in hand:
        if plan[CELL, card] != NOWHERE and grid[plan[CELL, card]] == _RESERVED:
            for step in STEPS:
                cell: int = (plan[CELL, card] + step) % CELLS
                if grid[cell] == EMPTY and _is_open(grid, cell):
                    return cell
    best, most = 0, -9
    for laid in cells:
        if laid != NOWHERE:
            for step in STEPS:
                cell = (laid + step) % CELLS
                if grid[cell] < 0:
                    use = _use_of(grid, cell)
                    if use > most:
                        best, most = cell, use
    return best


@inner
def _use_of(grid: Grid, cell: int) -> int:
    if grid[cell] == _RESERVED:
        return -1
    use = 0
    for step in STEPS:
        near = (cell + step) % CELLS
        use += grid[near] == _RESERVED and not _is_open(grid, near)
    return use


@inner
def _cheapest(plan: Ints, hand: Ints, held: int, but: int) -> int:
    best = 1 if but == 0 else 0
    for at in range(held):
        if at != but and plan[DEARNESS, hand[at]] < plan[DEARNESS, hand[best]]:
            best = at
    return best


@inner
def _take(hand: Ints, held: int, at: int) -> int:
    card: int = hand[at]
    hand[at] = hand[held - 1]
    return card


@allocating
def _final_score(points: Ints, hand: Ints, held: int, qs: Ints, must_give: bool) -> int:
    """The score, after the last gift that costs least if one is still due."""
    yours = np.zeros(len(qs), np.int64)
    for at in range(held):
        yours[hand[at] >> 3] |= 1 << (hand[at] & 7)
    total = 0
    for species in range(len(qs)):
        total += points[species] * (lead(yours[species], qs[species]) >= 0)
    if not must_give:
        return total
    best = 0
    for at in range(held):
        species, bit = hand[at] >> 3, 1 << (hand[at] & 7)
        had = int(lead(yours[species], qs[species]) >= 0)
        has = int(lead(yours[species] ^ bit, qs[species] | bit) >= 0)
        best = max(best, total + points[species] * (has - had))
    return best
