"""The learned value of a kingdom: the score that it can be expected to end on.

Every terrain goes through the same layer, and tells the free cells that it reaches what it is
worth. Terrains and cells are summed into a last layer. The outlook shifts and scales all three,
and is worked out once for all the kingdoms that are compared under it.
"""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import score
from kingdom_gui.games.kingdomino.advisor.kernel.dorothy import describe_line
from kingdom_gui.games.kingdomino.advisor.kernel.features import describe
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import (
    add,
    dense,
    larger,
    lowest,
    multiply,
    sum_of,
)
from kingdom_gui.games.kingdomino.advisor.kernel.layout import POINTS_PER_UNIT, REACHES, Record
from kingdom_gui.games.kingdomino.advisor.kernel.outlook import describe_table


@inner
def take_in_outlook(rules: Record, net: Record, work: Record) -> None:
    dense(work.table, net.whole_offset, work.zeros, work.whole_offset)
    dense(work.table, net.whole_gate, work.zeros, work.whole_gate)
    dense(work.table, net.spot_offset, work.zeros, work.spot_offset)
    dense(work.table, net.spot_gate, work.zeros, work.spot_gate)
    dense(work.table, net.context, work.zeros, work.passing)
    for terrain in range(rules.terrains):
        context = work.context[terrain]
        dense(work.supply[terrain], net.supply, work.passing, context)
        larger(context, work.zeros, context)
        dense(context, net.offset, work.zeros, work.offset[terrain])
        dense(context, net.gate, work.ones, work.gate[terrain])


@inner
def look_ahead(
    rules: Record, net: Record, game: Record, king: int, pick: int, work: Record
) -> None:
    """Sets the outlook under which `value` judges kingdoms."""
    if work.to_come:
        describe_table(rules, game, king, pick, work)
        take_in_outlook(rules, net, work)


@inner
def _weigh_spots(rules: Record, net: Record, work: Record) -> None:
    cells = work.spots
    while cells:
        cell = lowest(cells)
        cells &= cells - 1
        add(net.pattern[work.pattern[cell]], work.spot_offset, work.spot[cell])
    for terrain in range(rules.terrains):
        for kind in range(REACHES):
            cells = work.reach[terrain, kind]
            multiply(work.hidden[terrain], net.reach[kind], work.passing)
            while cells:
                spot = work.spot[lowest(cells)]
                cells &= cells - 1
                add(spot, work.passing, spot)
    add(work.zeros, work.zeros, work.all_spots)
    cells = work.spots
    while cells:
        larger(work.spot[lowest(cells)], work.zeros, work.passing)
        cells &= cells - 1
        add(work.all_spots, work.passing, work.all_spots)


@inner
def gain(rules: Record, net: Record, kingdom: Record, work: Record) -> float:
    """What the network expects to be added, in its own units. Its layers are left in `work`."""
    if kingdom.castle:
        describe(rules, kingdom, work)
    else:
        describe_line(rules, kingdom, work)
    for terrain in range(rules.terrains):
        hidden, features = work.hidden[terrain], work.terrain[terrain, : work.filled[terrain]]
        dense(features, net.terrain, work.offset[terrain], hidden)
        larger(hidden, work.zeros, hidden)
    _weigh_spots(rules, net, work)
    multiply(work.all_spots, work.spot_gate, work.pooled)
    for terrain in range(rules.terrains):
        multiply(work.hidden[terrain], work.gate[terrain], work.passing)
        add(work.pooled, work.passing, work.pooled)
    dense(work.shape, net.shape, work.whole_offset, work.whole)
    dense(work.pooled, net.whole, work.whole, work.whole)
    larger(work.whole, work.zeros, work.whole)
    multiply(work.whole, work.whole_gate, work.passing)
    from_the_whole = sum_of(work.passing)
    multiply(work.pooled, net.direct[0], work.passing)
    return float(from_the_whole + sum_of(work.passing))


@inner
def value(rules: Record, net: Record, kingdom: Record, work: Record) -> float:
    now = float(score(rules, kingdom, work.to_come == 0))
    if work.to_come == 0:
        return now
    return now + POINTS_PER_UNIT * gain(rules, net, kingdom, work) / float(rules.scale)
