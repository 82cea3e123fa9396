"""The gradient of the network of `kernel.value`, through the layers that it leaves behind."""

from typing import Any

import numpy as np

from kingdom_gui.core.thinking.compiling import inner, uncached_entry
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import (
    add,
    dense,
    lowest,
    multiply,
    unit_by_unit,
)
from kingdom_gui.games.kingdomino.advisor.kernel.layout import REACHES, UNITS, Array, Record
from kingdom_gui.games.kingdomino.advisor.kernel.value import gain, take_in_outlook
from training.advisor.lessons import GROUP, copy_outlook

# What a group's errors share is mostly the luck of the draw, and changes no choice.
_SHARED_ERROR_IGNORED = 0.85
_LAYERS = ("pooled", "hidden", "gate", "context", "passing", "total")
# The slope of the loss at each layer.
SLOPES = np.dtype([*((name, "f4", UNITS) for name in _LAYERS), ("errors", "f4", GROUP)])


def _where_positive(builder: Any, slope: Any, layer: Any) -> Any:
    zeros = layer.type(None)
    return builder.select(builder.fcmp_ordered(">", layer, zeros), slope, zeros)


_through = unit_by_unit(_where_positive)


@inner
def _credit(inputs: Array, slope: Array, weights: Array) -> None:
    for at in range(len(inputs)):
        dense(inputs[at : at + 1], slope, weights[at], weights[at])


@inner
def _sum_spots(cells: int, work: Record, total: Array) -> None:
    add(work.zeros, work.zeros, total)
    while cells:
        add(total, work.spot[lowest(cells)], total)
        cells &= cells - 1


@inner
def _back_through_spots(work: Record, at: Record, slope: Record) -> None:
    """Leaves each spot's slope in its place."""
    multiply(at.pooled, work.all_spots, at.passing)
    _credit(work.table, at.passing, slope.spot_gate)
    multiply(at.pooled, work.spot_gate, at.passing)
    cells = work.spots
    while cells:
        spot, pattern = work.spot[lowest(cells)], slope.pattern[work.pattern[lowest(cells)]]
        cells &= cells - 1
        _through(at.passing, spot, spot)
        add(pattern, spot, pattern)
    _sum_spots(work.spots, work, at.total)
    _credit(work.table, at.total, slope.spot_offset)


@inner
def _back_through_terrain(
    terrain: int, turned: Record, work: Record, at: Record, slope: Record
) -> None:
    hidden, context = work.hidden[terrain], work.context[terrain]
    multiply(at.pooled, work.gate[terrain], at.hidden)
    multiply(at.pooled, hidden, at.gate)
    for kind in range(REACHES):
        _sum_spots(work.reach[terrain, kind], work, at.total)
        multiply(at.total, hidden, at.passing)
        add(slope.reach[kind], at.passing, slope.reach[kind])
        multiply(at.total, turned.reach[kind], at.passing)
        add(at.hidden, at.passing, at.hidden)
    _through(at.hidden, hidden, at.hidden)
    _credit(work.terrain[terrain, : work.filled[terrain]], at.hidden, slope.terrain)
    _credit(context, at.hidden, slope.offset)
    _credit(context, at.gate, slope.gate)
    dense(at.hidden, turned.offset, work.zeros, at.passing)
    dense(at.gate, turned.gate, at.passing, at.passing)
    _through(at.passing, context, at.passing)
    _credit(work.supply[terrain], at.passing, slope.supply)
    add(at.context, at.passing, at.context)


@inner
def _back(
    rules: Record, turned: Record, error: Array, work: Record, at: Record, slope: Record
) -> None:
    dense(error, work.whole, work.zeros, at.passing)
    _credit(work.table, at.passing, slope.whole_gate)
    _credit(error, work.pooled, slope.direct)
    dense(error, work.whole_gate, work.zeros, at.passing)
    _through(at.passing, work.whole, at.passing)
    _credit(work.table, at.passing, slope.whole_offset)
    _credit(work.shape, at.passing, slope.shape)
    _credit(work.pooled, at.passing, slope.whole)
    dense(error, turned.direct, work.zeros, at.pooled)
    dense(at.passing, turned.whole, at.pooled, at.pooled)
    _back_through_spots(work, at, slope)
    add(work.zeros, work.zeros, at.context)
    for terrain in range(rules.terrains):
        _back_through_terrain(terrain, turned, work, at, slope)
    _credit(work.table, at.context, slope.context)


@uncached_entry
def add_gradient(
    rules: Array,
    net: Record,
    turned: Record,
    groups: Array,
    chosen: Array,
    works: tuple[Record, ...],
    at: Record,
    slope: Record,
) -> float:
    """Returns the loss on the chosen groups. `turned` is `net`, its square layers transposed."""
    loss = 0.0
    for index in chosen:
        group = groups[index]
        own, shared = rules[group[0].exercise], 0.0
        for other in range(GROUP):
            lesson, work = group[other], works[other]
            copy_outlook(own, lesson, work)
            take_in_outlook(own, net, work)
            at.errors[other] = gain(own, net, lesson.kingdom[0], work) - lesson.gain
            shared += _SHARED_ERROR_IGNORED * at.errors[other] / GROUP
        for other in range(GROUP):
            loss += at.errors[other] * (at.errors[other] - shared) / 2
            at.errors[other] -= shared
            _back(own, turned, at.errors[other : other + 1], works[other], at, slope)
    return loss
