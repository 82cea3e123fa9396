"""A state as arrays, for the compiled search. Card `8 * species + value - 1` indexes them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kingdom_gui.core.play.cells import Cell
from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.state import DRAWS, Phase, State

Ints = NDArray[np.int64]
Grid = NDArray[np.int8]

UNSEEN, IN_HAND, IN_PILE, WITH_Q, LAID = range(5)
DRAWING, GIVING, DEALING, FINISHED = range(4)

# The table wraps round, so no step needs a bounds check; no game is long enough to meet itself.
WIDTH = 64
CELLS = WIDTH * WIDTH
STEPS = (1, WIDTH, CELLS - 1, CELLS - WIDTH)
NOWHERE = -1

_STAGES = {Phase.GIVE: GIVING, Phase.DEAL_TO_PILE: DEALING, Phase.OVER: FINISHED}


class Position(NamedTuple):
    where: Ints
    cells: Ints
    pile: Ints
    # Per card, for one species, from how many, for a 1, for an 8.
    scoring: tuple[int, int, int, int, int]
    stage: int
    from_deck: bool
    full_hand: int
    last_turn_from_pile: bool


def cell_index(cell: Cell) -> int:
    return (cell[1] * WIDTH + cell[0]) % CELLS


def cell_at(index: int) -> Cell:
    half = WIDTH // 2
    y, x = divmod((index + half * WIDTH + half) % CELLS, WIDTH)
    return x - half, y - half


def card_index(state: State, card: Card) -> int:
    return 8 * state.rules.species.index(card.species) + card.value - 1


def position_of(state: State) -> Position:
    """Holds nothing but what the player can see."""
    rules, paths = state.rules, state.rules.paths
    where = np.full(len(rules.deck), UNSEEN, np.int64)
    cells = np.full(len(rules.deck), NOWHERE, np.int64)
    for place, cards in ((IN_HAND, state.hand), (IN_PILE, state.pile), (WITH_Q, state.q_hand)):
        for card in cards:
            where[card_index(state, card)] = place
    for cell, card in state.grove.items():
        where[card_index(state, card)] = LAID
        cells[card_index(state, card)] = cell_index(cell)
    return Position(
        where,
        cells,
        np.array([card_index(state, card) for card in state.pile], np.int64),
        (
            paths.per_card,
            paths.one_species,
            paths.one_species_from,
            paths.starts_with_1,
            paths.ends_with_8,
        ),
        _STAGES.get(state.phase, DRAWING),
        state.phase is Phase.DEAL_TO_HAND,
        rules.hand + DRAWS,
        rules.last_turn_from_pile,
    )
