"""Dorothy's line: where her priorities put a domino, and what the network sees of it."""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    REACHES,
    SHAPE_FEATURES,
    TERRAIN_FEATURES,
    Record,
)


@inner
def _columns(line: Record, row: int, terrain: int) -> int:
    """Which of a row's two squares have the terrain, as a mask."""
    if not 0 <= row < line.height:
        return 0
    return (1 if line.terrain[2 * row] == terrain else 0) + (
        2 if line.terrain[2 * row + 1] == terrain else 0
    )


@inner
def _run(line: Record, row: int, step: int, terrain: int) -> tuple[int, int]:
    """The size and crowns of the terrain's region in a row, followed only up or only down."""
    size = crowns = 0
    joined = columns = _columns(line, row, terrain)
    while columns & joined:
        size += count(columns)
        crowns += (columns & 1) * line.crowns[2 * row] + (columns >> 1) * line.crowns[2 * row + 1]
        row += step
        joined, columns = columns, _columns(line, row, terrain)
    return size, crowns


@inner
def _fit(rules: Record, line: Record, domino: int, row: int, turned: int) -> tuple[int, int, int]:
    """The points that an insertion adds, the largest region it joins, and the regions it breaks."""
    points = largest = broken = met = 0
    for which in range(4 if row else 2):
        terrain = rules.terrain[domino, which] if which < 2 else line.terrain[2 * row + which - 4]
        if met >> terrain & 1:
            continue
        met |= 1 << terrain
        new = size = crowns = 0
        for half in range(2):
            if rules.terrain[domino, half] == terrain:
                new |= 1 << (half ^ turned)
                size, crowns = size + 1, crowns + rules.crowns[domino, half]
        above, below = _columns(line, row - 1, terrain), _columns(line, row, terrain)
        if above & below:
            upper, lower = _run(line, row - 1, -1, terrain), _run(line, row, 1, terrain)
            points -= upper[0] * lower[1] + lower[0] * upper[1]
            broken += not (above & new and below & new)
        for side in range(2):
            if new & (below if side else above):
                more, more_crowns = _run(line, row - 1 + side, 2 * side - 1, terrain)
                size, crowns, points = (
                    size + more,
                    crowns + more_crowns,
                    points - more * more_crowns,
                )
        points, largest = points + size * crowns, max(largest, size)
    return points, largest, broken


@inner
def _best_fit(rules: Record, line: Record, domino: int) -> tuple[int, int, int]:
    """Her choice, as twice the row plus one if turned, with its points and its size."""
    weights, any_points = rules.place_weights, False
    best = best_if_no_points = (-(1 << 62), 0, 0, 0)
    for way in range(2 * line.height + 2):
        points, size, broken = _fit(rules, line, domino, way >> 1, way & 1)
        any_points |= points > 0
        merit = weights[0] * points + weights[1] * size - weights[3] * broken
        merit += (weights[5] - weights[4]) * (way >> 1)
        if merit > best[0]:
            best = (merit, way, points, size)
        if merit + weights[2] * size > best_if_no_points[0]:
            best_if_no_points = (merit + weights[2] * size, way, points, size)
    return (best if any_points else best_if_no_points)[1:]


@inner
def insert(rules: Record, line: Record, domino: int) -> None:
    way, points, _ = _best_fit(rules, line, domino)
    for square in range(2 * line.height - 1, (way & ~1) - 1, -1):
        line.terrain[square + 2], line.crowns[square + 2] = (
            line.terrain[square],
            line.crowns[square],
        )
    for half in range(2):
        line.terrain[way ^ half] = rules.terrain[domino, half]
        line.crowns[way ^ half] = rules.crowns[domino, half]
    line.height += 1
    line.points += points


@inner
def wish(rules: Record, line: Record, domino: int, position: int) -> int:
    """She picks the domino for which this is highest."""
    weights = rules.pick_weights
    merit = weights[2] * (rules.crowns[domino, 0] + rules.crowns[domino, 1])
    merit += weights[3] * (rules.terrain[domino, 0] == rules.terrain[domino, 1])
    merit += (weights[5] - weights[4]) * position
    if weights[0] or weights[1]:
        _, points, size = _best_fit(rules, line, domino)
        merit += weights[0] * points + weights[1] * size
    return int(merit)


@inner
def describe_line(rules: Record, line: Record, work: Record) -> None:
    """Each terrain's best region and the rest, in the places that a kingdom's have."""
    work.spots = 0
    for feature in range(SHAPE_FEATURES):
        work.shape[feature] = 0
    for terrain in range(rules.terrains):
        features, best = work.terrain[terrain], 0
        work.filled[terrain] = TERRAIN_FEATURES
        for feature in range(TERRAIN_FEATURES):
            features[feature] = 0
        for kind in range(REACHES):
            work.reach[terrain, kind] = 0
        for row in range(line.height):
            columns = _columns(line, row, terrain)
            if not columns or columns & _columns(line, row - 1, terrain):
                continue
            size, crowns = _run(line, row, 1, terrain)
            features[24] += size * 0.3
            features[25] += crowns * rules.scale * 0.5
            if (size + 1) * (3 * crowns + 2) > best:
                best = (size + 1) * (3 * crowns + 2)
                features[3], features[4] = size * 0.25, crowns * rules.scale * 0.4
                features[5] = row == 0 or row + size >= line.height
        features[24] -= features[3] * 1.2
        features[25] -= features[4] * 1.25
