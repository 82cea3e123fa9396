"""The learned value of a kingdom: the score that it can be expected to end on.

Every terrain goes through the same small layer, and their sum through another. The outlook shifts
and scales both layers, and is worked out once for all the kingdoms that are compared under it.
"""

import numpy as np

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import score
from kingdom_gui.games.kingdomino.advisor.kernel.features import describe, wasted_cells
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import dense
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    POINTS_PER_UNIT,
    TABLE_FEATURES,
    UNITS,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.outlook import describe_table

_ZERO, _ONE = np.float32(0), np.float32(1)
_QUICK_COST_OF_A_HOLE = 3


@inner
def look_ahead(rules: Record, net: Record, last: int, spent: int, work: Record) -> None:
    """Sets the outlook under which `value` judges kingdoms."""
    if work.quick or work.to_come == 0:
        return
    describe_table(rules, last, spent, work)
    dense(work.table, net.whole_offset, work.zeros, work.whole_offset)
    dense(work.table, net.whole_gate, work.zeros, work.whole_gate)
    dense(work.table, net.context, work.zeros, work.shared)
    for terrain in range(rules.terrains):
        dense(work.supply[terrain], net.context[TABLE_FEATURES], work.shared, work.hidden)
        for unit in range(UNITS):
            work.hidden[unit] = max(work.hidden[unit], _ZERO)
        dense(work.hidden, net.offset, work.zeros, work.offset[terrain])
        dense(work.hidden, net.gate, work.zeros, work.gate[terrain])


@inner
def value(rules: Record, net: Record, kingdom: Record, work: Record) -> float:
    now = float(score(rules, kingdom, work.to_come == 0))
    if work.to_come == 0:
        return now
    if work.quick:
        return now - _QUICK_COST_OF_A_HOLE * wasted_cells(kingdom)
    describe(rules, kingdom, work)
    for unit in range(UNITS):
        work.pooled[unit] = 0
    for terrain in range(rules.terrains):
        dense(work.terrain[terrain], net.terrain, work.offset[terrain], work.hidden)
        for unit in range(UNITS):
            work.pooled[unit] += max(work.hidden[unit], _ZERO) * (_ONE + work.gate[terrain, unit])
    dense(work.shape, net.whole[UNITS], work.whole_offset, work.hidden)
    dense(work.pooled, net.whole, work.hidden, work.hidden)
    for unit in range(UNITS):
        work.hidden[unit] = (
            max(work.hidden[unit], _ZERO) * work.whole_gate[unit]
            + work.pooled[unit] * net.direct[unit]
        )
    gain = _ZERO
    for unit in range(UNITS):
        gain += work.hidden[unit]
    return now + POINTS_PER_UNIT * float(gain / rules.scale)
