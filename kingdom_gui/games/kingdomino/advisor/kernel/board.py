"""One kingdom on bit masks: where a domino fits, laying it, and the score."""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count, lowest
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    B_JOINS,
    DIRECTION_SHIFT,
    DISCARD,
    DOWN,
    LEFT,
    RIGHT,
    TAX_JOINING,
    TAX_OTHER,
    UP,
    Array,
    Record,
)

COLUMN = 0x0101010101010101
ROW = 0xFF
# Masks are signed, so these also clear what a right shift drags in.
_NOT_LAST_COLUMN = 0x7F7F7F7F7F7F7F7F
_NOT_LAST_ROW = 0x00FFFFFFFFFFFFFF


@inner
def facing(cells: int, direction: int) -> int:
    """The cells whose neighbour in that direction is one of `cells`."""
    if direction == LEFT:
        return (cells & _NOT_LAST_COLUMN) << 1
    if direction == RIGHT:
        return (cells >> 1) & _NOT_LAST_COLUMN
    if direction == UP:
        return cells << 8
    return (cells >> 8) & _NOT_LAST_ROW


@inner
def beside(cells: int) -> int:
    """The cells that share an edge with one of `cells`."""
    across = ((cells & _NOT_LAST_COLUMN) << 1) | ((cells >> 1) & _NOT_LAST_COLUMN)
    return across | (cells << 8) | ((cells >> 8) & _NOT_LAST_ROW)


@inner
def box(left: int, top: int, right: int, bottom: int) -> int:
    columns = ((2 << right) - (1 << left)) * COLUMN
    return columns & (-1 << (8 * top)) & ~(-256 << (8 * bottom))


@inner
def leading_out(kingdom: Record, direction: int) -> int:
    """The free cells just outside the kingdom's box that have another free cell beyond them."""
    if kingdom.room[direction] < 2:
        return 0
    edge = COLUMN if direction == LEFT else ROW
    if direction == RIGHT:
        edge = COLUMN << (kingdom.width + 1)
    elif direction == DOWN:
        edge = ROW << (8 * kingdom.height + 8)
    free: int = kingdom.free
    return edge & free


@inner
def placements(rules: Record, kingdom: Record, domino: int, moves: Array) -> int:
    """Lists every legal move with the domino, each once, and returns how many there are."""
    friends_a = friends_b = kingdom.castle
    for region in range(kingdom.regions):
        if kingdom.terrain[region] == rules.terrain[domino, 0]:
            friends_a |= kingdom.cells[region]
        if kingdom.terrain[region] == rules.terrain[domino, 1]:
            friends_b |= kingdom.cells[region]
    joins_a = beside(friends_a) & kingdom.free
    joins_b = beside(friends_b) & kingdom.free
    alike = (
        rules.terrain[domino, 0] == rules.terrain[domino, 1]
        and rules.crowns[domino, 0] == rules.crowns[domino, 1]
    )
    found = 0
    for way in range(8):
        direction, b_joins = way & 3, way >> 2
        cells = facing(kingdom.free, direction) | leading_out(kingdom, direction)
        cells &= joins_b if b_joins else joins_a
        if b_joins and alike:
            break
        if b_joins or (alike and direction & 1):
            cells &= ~facing(joins_a, direction)  # already listed from the other end
        while cells:
            moves[found] = lowest(cells) | way << DIRECTION_SHIFT
            found += 1
            cells &= cells - 1
    if found == 0:
        moves[0] = DISCARD
        return 1
    if kingdom.collectors == 0:
        return found
    for index in range(found):
        moves[found + index] = moves[index] | TAX_JOINING
        moves[2 * found + index] = moves[index] | TAX_OTHER
    return 3 * found


@inner
def _add_square(kingdom: Record, cell: int, terrain: int, crowns: int, taxed: int) -> None:
    """Adds a square, merging the regions that it joins."""
    around = beside(cell)
    cells = cell
    region = 0
    while region < kingdom.regions:
        if kingdom.terrain[region] != terrain or not kingdom.cells[region] & around:
            region += 1
            continue
        cells |= kingdom.cells[region]
        crowns += kingdom.crowns[region]
        taxed |= kingdom.taxed[region]
        kingdom.points -= (
            count(kingdom.cells[region]) * kingdom.crowns[region] * kingdom.taxed[region]
        )
        last = kingdom.regions = kingdom.regions - 1
        kingdom.cells[region] = kingdom.cells[last]
        kingdom.terrain[region] = kingdom.terrain[last]
        kingdom.crowns[region] = kingdom.crowns[last]
        kingdom.taxed[region] = kingdom.taxed[last]
    kingdom.cells[region] = cells
    kingdom.terrain[region] = terrain
    kingdom.crowns[region] = crowns
    kingdom.taxed[region] = taxed
    kingdom.regions += 1
    kingdom.points += count(cells) * crowns * taxed


@inner
def _measure(rules: Record, kingdom: Record) -> None:
    """Works out the room on each side, and from it the free cells."""
    room = kingdom.room
    if rules.centred:
        reach, castle = rules.size // 2, lowest(kingdom.castle)
        x, y = castle & 7, castle >> 3
        room[LEFT], room[RIGHT] = reach - x + 1, reach - kingdom.width + x
        room[UP], room[DOWN] = reach - y + 1, reach - kingdom.height + y
    else:
        room[LEFT] = room[RIGHT] = rules.size - kingdom.width
        room[UP] = room[DOWN] = rules.size - kingdom.height
    left, right = 1 - min(room[LEFT], 1), kingdom.width + min(room[RIGHT], 1)
    top, bottom = 1 - min(room[UP], 1), kingdom.height + min(room[DOWN], 1)
    kingdom.free = box(left, top, right, bottom) & ~kingdom.taken


@inner
def place(rules: Record, old: Record, domino: int, move: int, new: Record) -> None:
    """Writes the kingdom after a legal move into `new`, which may be `old` itself."""
    new.points, new.collectors = old.points, old.collectors
    new.discards = old.discards + (move == DISCARD)
    x1 = y1 = x2 = y2 = 1
    if move != DISCARD:
        direction = (move >> DIRECTION_SHIFT) & 3
        x1, y1 = move & 7, (move >> 3) & 7
        x2 = x1 + (direction == RIGHT) - (direction == LEFT)
        y2 = y1 + (direction == DOWN) - (direction == UP)
    dx, dy = 1 - min(x1, x2, 1), 1 - min(y1, y2, 1)
    shift = dx + 8 * dy
    new.width, new.height = max(old.width, x1, x2) + dx, max(old.height, y1, y2) + dy
    new.taken, new.castle = old.taken << shift, old.castle << shift
    kept = 0
    for region in range(old.regions):
        new.cells[kept] = old.cells[region] << shift if beside(old.cells[region]) & old.free else 0
        new.terrain[kept] = old.terrain[region]
        new.crowns[kept] = old.crowns[region]
        new.taxed[kept] = old.taxed[region]
        kept += new.cells[kept] != 0
    new.regions = kept
    for other in range(0 if move == DISCARD else 2):
        cell = 1 << ((x2 + 8 * y2 if other else x1 + 8 * y1) + shift)
        half = other ^ (move & B_JOINS != 0)
        collector = 1 if move & (TAX_OTHER if other else TAX_JOINING) else 0
        new.collectors -= collector
        new.taken |= cell
        taxed = collector if rules.collectors else 1
        _add_square(new, cell, rules.terrain[domino, half], rules.crowns[domino, half], taxed)
    _measure(rules, new)


@inner
def overreach(rules: Record, kingdom: Record) -> int:
    """How far the kingdom's longest side is past where a centred castle allows; 0 is just there."""
    castle = lowest(kingdom.castle)
    x, y = castle & 7, castle >> 3
    past: int = max(x - 1, kingdom.width - x, y - 1, kingdom.height - y) - (rules.size - 1) // 2
    return past


@inner
def score(rules: Record, kingdom: Record, finished: bool) -> int:
    """The score; before the end, with the bonuses that are still in reach."""
    if not kingdom.castle:
        return int(kingdom.points)
    total: int = kingdom.points + rules.per_discard * kingdom.discards
    if kingdom.discards == 0:
        total += rules.harmony
    if rules.middle_kingdom and overreach(rules, kingdom) <= 0:
        spans = min(kingdom.width, kingdom.height) == rules.size
        if spans or not (finished and rules.needs_full_span):
            total += rules.middle_kingdom
    return total
