"""What one more domino would add, found from the regions that it touches."""

from collections.abc import Mapping
from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Placement, neighbours
from kingdom_gui.games.kingdomino.rules.board.pieces import crowns_with
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.scoring import Region, Score


class Gain(NamedTuple):
    """`by_region` credits each grown region's points to the best of those that it joins."""

    points: int
    by_region: Mapping[Region, int]


def gain(
    score: Score, domino: Domino, at: Placement, tax: Cell | None = None, *, needs_collector: bool
) -> Gain:
    """With a new collector on `tax`. Much quicker than scoring the kingdom afresh."""
    a, b = domino.a, domino.b
    on_a, on_b = a.crowns, b.crowns
    if any(domino.marks):
        on_a, on_b = map(crowns_with, (on_a, on_b), domino.marks)
    added: list[tuple[str, int, tuple[Cell, ...]]] = (
        [(a.terrain, on_a + on_b, at)]
        if a.terrain == b.terrain
        else [(a.terrain, on_a, (at.a,)), (b.terrain, on_b, (at.b,))]
    )
    points, by_region = 0, {}
    for terrain, crowns, cells in added:
        beside = (score.region_at(other) for cell in cells for other in neighbours(cell))
        joined = {region for region in beside if region and region.terrain == terrain}
        if needs_collector and tax not in cells and not any(region.counts for region in joined):
            continue
        size, before = len(cells), 0
        for region in joined:
            size += region.size
            crowns += region.crowns
            before += region.points
        points += (more := size * crowns - before)
        if joined and more:
            by_region[max(joined, key=lambda r: (r.points, r.size, min(r.cells)))] = more
    return Gain(points, by_region)
