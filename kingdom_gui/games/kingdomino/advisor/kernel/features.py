"""What the network sees of a kingdom: each terrain's open regions, and the shape of the space.

No feature names a terrain, so the network plays any box of dominoes.
"""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import (
    beside,
    box,
    facing,
    leading_out,
    overreach,
)
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count, lowest
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    DOWN,
    LEFT,
    NOBODY,
    REACHES,
    RIGHT,
    TERRAIN_FEATURES,
    UP,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.rivalry import describe_rivalry

_CHESSBOARD = 0x55AA55AA55AA55AA
# A terrain's later features are zero unless it has one open region, or two.
_WITH_NO_REGION, _WITH_ONE_REGION = 3, 24


@inner
def _flood(seed: int, within: int) -> int:
    while True:
        grown = (seed | beside(seed)) & within
        if grown == seed:
            return seed
        seed = grown


@inner
def wasted_cells(kingdom: Record) -> int:
    """Enclosed cells that no dominoes can fill: each covers one cell of each chessboard colour."""
    outside = kingdom.free & ~box(1, 1, kingdom.width, kingdom.height)
    enclosed = kingdom.free & ~_flood(outside, kingdom.free)
    wasted = 0
    while enclosed:
        pocket = _flood(enclosed & -enclosed, enclosed)
        wasted += abs(count(pocket) - 2 * count(pocket & _CHESSBOARD))
        enclosed &= ~pocket
    return wasted


@inner
def _promise(kingdom: Record, region: int) -> int:
    if region == NOBODY:
        return 0
    worth: int = (count(kingdom.cells[region]) + 1) * (3 * kingdom.crowns[region] + 2)
    return worth * 4 if kingdom.taxed[region] else worth


@inner
def _rank_regions(rules: Record, kingdom: Record, usable: int, work: Record) -> None:
    """Finds each region's openings, and each terrain's two most promising open regions."""
    for terrain in range(rules.terrains):
        work.main[terrain] = work.second[terrain] = NOBODY
        work.all_openings[terrain] = 0
        for kind in range(REACHES):
            work.reach[terrain, kind] = 0
        for feature in range(TERRAIN_FEATURES):
            work.terrain[terrain, feature] = 0
    for region in range(kingdom.regions):
        openings = work.openings[region] = beside(kingdom.cells[region]) & usable
        if openings == 0:
            continue
        terrain, promise = kingdom.terrain[region], _promise(kingdom, region)
        work.all_openings[terrain] |= openings
        if promise > _promise(kingdom, work.main[terrain]):
            work.main[terrain], work.second[terrain] = region, work.main[terrain]
        elif promise > _promise(kingdom, work.second[terrain]):
            work.second[terrain] = region


@inner
def _describe_lesser(rules: Record, kingdom: Record, region: int, work: Record) -> None:
    """A region that is not its terrain's main one, and what joining the two would gain."""
    terrain = kingdom.terrain[region]
    main, openings = work.main[terrain], work.openings[region]
    size, crowns = count(kingdom.cells[region]), kingdom.crowns[region] * rules.scale
    gain = size * kingdom.crowns[main] * rules.scale + crowns * count(kingdom.cells[main])
    untaxed = 0 if kingdom.taxed[region] else size * crowns
    row = work.terrain[terrain]
    if region == work.second[terrain]:
        row[24] = size * 0.3
        row[25] = crowns * 0.5
        row[26] = min(count(openings), 4) * 0.3
        row[27] = kingdom.taxed[region]
    else:
        row[28] += size * 0.2 + crowns * 0.4
    bridges = openings & work.openings[main]
    if bridges:
        row[29] += (gain + untaxed) * 0.15
        row[30] += min(count(bridges), 2) * 0.5
    elif beside(openings) & work.openings[main]:
        row[31] += (gain + untaxed) * 0.15


@inner
def _describe_terrains(
    rules: Record, kingdom: Record, usable: int, outward: int, work: Record
) -> None:
    wanted = contested = 0
    for region in range(kingdom.regions):
        if work.openings[region] == 0:
            continue
        if region != work.main[kingdom.terrain[region]]:
            _describe_lesser(rules, kingdom, region, work)
        elif kingdom.crowns[region] or count(kingdom.cells[region]) > 2:
            contested |= wanted & work.openings[region]
            wanted |= work.openings[region]
    by_castle = beside(kingdom.castle) & usable
    for terrain in range(rules.terrains):
        row, main = work.terrain[terrain], work.main[terrain]
        row[0] = min(count(work.all_openings[terrain] | by_castle), 6) * 0.25
        row[1] = (work.all_openings[terrain] | by_castle) == 0
        row[2] = min(kingdom.collectors, 4) * 0.4
        if main == NOBODY:
            work.filled[terrain] = _WITH_NO_REGION
            continue
        is_alone = work.second[terrain] == NOBODY
        work.filled[terrain] = _WITH_ONE_REGION if is_alone else TERRAIN_FEATURES
        size, crowns = count(kingdom.cells[main]), kingdom.crowns[main] * rules.scale
        openings = work.openings[main]
        near = (openings | beside(openings)) & usable
        far = (near | beside(near)) & usable
        far = (far | beside(far)) & usable
        row[3] = size * 0.25
        row[4] = crowns * 0.4
        row[5] = min(count(openings), 6) * 0.3
        row[6] = count(openings) == 1
        row[7] = count(near) * 0.15
        row[8] = count(far) * 0.1
        row[9] = min(count(openings & ~contested), 4) * 0.4
        row[10] = min(count(openings & outward), 3) * 0.4
        row[11] = min(count(near & ~openings & ~wanted), 4) * 0.3
        row[12] = kingdom.taxed[main]
        row[13] = 0 if kingdom.taxed[main] else size * crowns * 0.1
        row[14] = (openings & beside(openings)) != 0
        row[23] = min(size * crowns, 100) * 0.03
        work.reach[terrain, 0] = openings
        work.reach[terrain, 1] = near & ~openings
        work.reach[terrain, 2] = work.all_openings[terrain] & ~openings


@inner
def _describe_bonuses(rules: Record, kingdom: Record, wasted: int, work: Record) -> None:
    shape = work.shape
    middle = min(rules.middle_kingdom * rules.scale, 25) * 0.1 * (overreach(rules, kingdom) <= 0)
    reach, castle = (rules.size - 1) // 2, lowest(kingdom.castle)
    x, y = castle & 7, castle >> 3
    left, top = max(x - reach, 0), max(y - reach, 0)
    centred = box(left, top, min(x + reach, 7), min(y + reach, 7))
    harmony = min(rules.harmony * rules.scale, 15) * 0.2 * (kingdom.discards == 0)
    shape[14] = middle
    shape[15] = middle * count(kingdom.free & ~centred) * 0.1
    shape[16] = middle * count(kingdom.free & centred & ~beside(kingdom.free & centred))
    shape[17] = harmony
    shape[18] = harmony * (wasted == 0)
    shape[19] = min(kingdom.collectors, 6) * 0.4


@inner
def _describe_spots(kingdom: Record, usable: int, inside: int, work: Record) -> None:
    """Each usable cell's pattern: the ways that a domino can lie on it, and where it is."""
    left = facing(usable, LEFT) | leading_out(kingdom, LEFT)
    right = facing(usable, RIGHT) | leading_out(kingdom, RIGHT)
    up = facing(usable, UP) | leading_out(kingdom, UP)
    down = facing(usable, DOWN) | leading_out(kingdom, DOWN)
    bends, by_castle = (left | right) & (up | down), beside(kingdom.castle)
    touching = beside(kingdom.taken)
    work.spots = usable
    while usable:
        cell = lowest(usable)
        usable &= usable - 1
        ways = (left >> cell & 1) + (right >> cell & 1) + (up >> cell & 1) + (down >> cell & 1)
        place = (touching >> cell & 1) + (by_castle >> cell & 1)
        work.pattern[cell] = place * 16 + (inside >> cell & 1) * 8 + (bends >> cell & 1) * 4
        work.pattern[cell] += ways - 1


@inner
def describe(rules: Record, kingdom: Record, work: Record) -> None:
    """Fills `work.terrain`, `work.shape`, and the spots with what reaches them."""
    outward = usable = branching = 0
    for direction in range(4):
        out = leading_out(kingdom, direction)
        onward = (facing(kingdom.free, direction) & kingdom.free) | out
        branching |= usable & onward
        usable |= onward
        outward |= out
    _rank_regions(rules, kingdom, usable, work)
    _describe_terrains(rules, kingdom, usable, outward, work)
    describe_rivalry(rules, kingdom, usable, work)
    wasted = wasted_cells(kingdom)
    spare = rules.size * rules.size - count(kingdom.taken) - wasted - 2 * work.to_come
    across, down = rules.size - kingdom.width, rules.size - kingdom.height
    inside = usable & box(1, 1, kingdom.width, kingdom.height)
    room, shape = kingdom.room, work.shape
    shape[0] = wasted * 0.5
    shape[1] = wasted & 1
    shape[2] = max(min(spare, 4), -6) * 0.3
    shape[3] = min(across, down) * 0.4
    shape[4] = max(across, down) * 0.4
    shape[5] = (across == 0) * 0.7 + (down == 0) * 0.7
    shape[6] = count(usable & beside(kingdom.taken)) * 0.1
    shape[7] = count(inside) * 0.15
    shape[8] = count(usable & ~branching) * 0.3
    shape[9] = count(usable & beside(kingdom.castle)) * 0.5
    shape[10] = (usable & beside(kingdom.castle)) != 0
    shape[11] = (
        count(usable & facing(usable, RIGHT) & facing(usable & facing(usable, RIGHT), DOWN)) * 0.2
    )
    shape[12] = (
        min(room[LEFT], 1) + min(room[RIGHT], 1) + min(room[UP], 1) + min(room[DOWN], 1)
    ) * 0.3
    shape[13] = kingdom.collectors > 0
    _describe_bonuses(rules, kingdom, wasted, work)
    _describe_spots(kingdom, usable, inside, work)
