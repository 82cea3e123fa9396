"""What each placement of a domino would add, found from the regions that it touches."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Placement, neighbours
from kingdom_gui.games.kingdomino.rules.scoring import Region, Score
from kingdom_gui.games.kingdomino.rules.tiles import Domino, Square


class Gain(NamedTuple):
    """`by_region` credits each grown region's points to the best of those that it joins."""

    points: int
    by_region: Mapping[Region, int]


def gains(
    score: Score, domino: Domino, placements: Iterable[Placement], *, needs_collector: bool
) -> dict[Placement, Gain]:
    """With no new collector. Much quicker than scoring each kingdom afresh."""
    region_at = {cell: region for region in score.regions for cell in region.cells}
    return {each: _gain(region_at, domino, each, needs_collector) for each in placements}


def _gain(
    region_at: Mapping[Cell, Region], domino: Domino, placement: Placement, needs_collector: bool
) -> Gain:
    added: dict[str, list[tuple[Cell, Square]]] = {}
    for cell, square in zip(placement, (domino.a, domino.b), strict=True):
        added.setdefault(square.terrain, []).append((cell, square))
    points, by_region = 0, {}
    for terrain, halves in added.items():
        beside = (region_at.get(other) for cell, _ in halves for other in neighbours(cell))
        joined = {region for region in beside if region and region.terrain == terrain}
        if needs_collector and not any(region.counts for region in joined):
            continue
        size = len(halves) + sum(region.size for region in joined)
        crowns = sum(square.crowns for _, square in halves) + sum(r.crowns for r in joined)
        more = size * crowns - sum(region.points for region in joined)
        points += more
        if joined and more:
            by_region[max(joined, key=lambda r: (r.points, r.size, min(r.cells)))] = more
    return Gain(points, by_region)
