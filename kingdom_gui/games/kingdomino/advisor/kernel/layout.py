"""The records that the kernel works on, and how much they hold."""

from typing import Any

import numpy as np

from kingdom_gui.games.kingdomino.advisor.limits import MAX_SIZE, MAX_TERRAINS
from kingdom_gui.games.kingdomino.rules.board.tiles import MAX_DOMINOES
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import MAX_LINE

# numba's records and arrays have no types that mypy could check.
Record = Any
Array = Any

MAX_KINGS = 16
MAX_REGIONS = MAX_SIZE * MAX_SIZE - 1
MAX_MOVES = 3 * 4 * 2 * 56  # tax choices x directions x faces x empty cells
MAX_BEAM = 8
MAX_ROWS = MAX_REGIONS // 2  # of Dorothy's line

# A placement is the cell of a half that joins, the direction of the other half, and flags.
LEFT, RIGHT, UP, DOWN = range(4)
DIRECTION_SHIFT = 6
B_JOINS = 1 << 8
TAX_JOINING = 1 << 9
TAX_OTHER = 1 << 10
DISCARD = -1

DRAW, PLACE, PICK, OVER = range(4)
NOBODY = -1
AS_IT_STANDS = -1  # as a number of draws: value a position without even finishing its round

# What Dorothy can go by, in the order of their weights in RULES.
PLACE_MEASURES = ("points", "size", "size_if_no_points", "unbroken", "topmost", "bottommost")
PICK_MEASURES = ("points", "size", "crowns", "one_terrain", "earliest", "latest")

UNITS = 64
TERRAIN_FEATURES = 32
SHAPE_FEATURES = 24
TABLE_FEATURES = 30
SUPPLY_FEATURES = 12
PATTERNS = 48
REACHES = 3  # a main region's openings, the cells beyond them, and the other regions' openings
POINTS_PER_UNIT = 10.0
_CACHE_LINE = 64


def _record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


RULES = _record(
    size="i8",
    centred="i8",
    seats="i8",
    kings="i8",
    drafts="i8",
    line="i8",
    once_per_phase="i8",
    middle_kingdom="i8",
    needs_full_span="i8",
    harmony="i8",
    per_discard="i8",
    collectors="i8",
    terrains="i8",
    dominoes="i8",
    scale="f8",  # below 1, brings a box rich in crowns down to what the network has met
    next_after=("i8", MAX_KINGS),  # a mask of the positions that each position leaves open
    seat_of=("i8", MAX_KINGS),
    builds=("i8", MAX_SEATS),  # 0 for Dorothy, and for a seat whose kingdom is not followed
    dorothy="i8",  # her seat, or NOBODY
    place_weights=("i8", len(PLACE_MEASURES)),
    pick_weights=("i8", len(PICK_MEASURES)),
    terrain=("i4", (MAX_DOMINOES, 2)),  # dominoes are numbered from 0, in the order of a line
    crowns=("i4", (MAX_DOMINOES, 2)),
)

# Masks are 8 cells wide and follow the kingdom: its top left corner is always at column 1, row 1.
# Dorothy's line has only `points`, `height`, and each square's `terrain` and `crowns`, by rows.
KINGDOM = _record(
    taken="i8",
    castle="i8",
    free="i8",  # empty cells within the frame, up to one step outside the kingdom's box
    width="i8",
    height="i8",
    room=("i8", 4),  # how far the box may still grow in each direction
    points="i8",
    discards="i8",
    collectors="i8",
    regions="i8",  # only those that can still grow are listed
    cells=("i8", MAX_REGIONS),
    terrain=("i1", MAX_REGIONS),
    crowns=("i2", MAX_REGIONS),
    taxed=("i1", MAX_REGIONS),
)

GAME = _record(
    phase="i8",
    turn="i8",  # an index into the held dominoes
    draws_left="i8",
    unseen="i8",
    held_count="i8",
    line_count="i8",
    held=("i2", MAX_KINGS),  # NOBODY before the first picks
    held_by=("i2", MAX_KINGS),
    line=("i2", MAX_KINGS),
    picked_by=("i2", MAX_KINGS),
    last=("i2", MAX_KINGS),  # for each king, the position it took last
    spent=("i2", MAX_KINGS),  # for each king, a mask of the positions taken in this phase
    picks=("i2", MAX_KINGS),
    to_come=("i2", MAX_SEATS),  # dominoes that each seat has yet to pick or turn up
    stack=("i2", MAX_DOMINOES),  # the unseen dominoes, drawn from the end
    kingdoms=(KINGDOM, MAX_SEATS),
    appraised="i8",  # a mask of the seats whose `appeal` and `first_move` still hold
    appeal=("f8", (MAX_SEATS, MAX_LINE)),  # a seat's value if it picks that position
    first_move=("i2", (MAX_SEATS, MAX_LINE)),  # how it would then lay its next domino
    valued="i8",  # a mask of the seats whose `worth` still holds
    worth=("f8", MAX_SEATS),
)

NETWORK = _record(
    context=("f4", (TABLE_FEATURES, UNITS)),
    supply=("f4", (SUPPLY_FEATURES, UNITS)),
    offset=("f4", (UNITS, UNITS)),
    gate=("f4", (UNITS, UNITS)),
    terrain=("f4", (TERRAIN_FEATURES, UNITS)),
    pattern=("f4", (PATTERNS, UNITS)),
    reach=("f4", (REACHES, UNITS)),
    spot_offset=("f4", (TABLE_FEATURES, UNITS)),
    spot_gate=("f4", (TABLE_FEATURES, UNITS)),
    whole=("f4", (UNITS, UNITS)),
    shape=("f4", (SHAPE_FEATURES, UNITS)),
    whole_offset=("f4", (TABLE_FEATURES, UNITS)),
    whole_gate=("f4", (TABLE_FEATURES, UNITS)),
    direct=("f4", (1, UNITS)),
)

# One thread's scratch space: the kernel allocates nothing. The layers come first, to be aligned.
WORK = _record(
    zeros=("f4", UNITS),
    ones=("f4", UNITS),
    passing=("f4", UNITS),
    context=("f4", (MAX_TERRAINS, UNITS)),
    offset=("f4", (MAX_TERRAINS, UNITS)),
    gate=("f4", (MAX_TERRAINS, UNITS)),
    hidden=("f4", (MAX_TERRAINS, UNITS)),
    spot_offset=("f4", UNITS),
    spot_gate=("f4", UNITS),
    spot=("f4", (64, UNITS)),
    all_spots=("f4", UNITS),
    pooled=("f4", UNITS),
    whole_offset=("f4", UNITS),
    whole_gate=("f4", UNITS),
    whole=("f4", UNITS),
    to_come="i8",
    beam_start="i8",
    beam_size="i8",
    moves=("i8", MAX_MOVES),
    hand=("i8", MAX_KINGS),
    start=(GAME, 1),
    game=(GAME, 1),
    trial=(KINGDOM, 1),
    goal=(KINGDOM, 1),
    beam=(KINGDOM, 2 * MAX_BEAM),
    first_move=("i8", 2 * MAX_BEAM),
    best_value=("f8", MAX_BEAM),
    best_parent=("i8", MAX_BEAM),
    best_move=("i8", MAX_BEAM),
    openings=("i8", MAX_REGIONS),
    main=("i8", MAX_TERRAINS),
    second=("i8", MAX_TERRAINS),
    all_openings=("i8", MAX_TERRAINS),
    main_openings=("i8", MAX_TERRAINS),
    stake=("f4", MAX_TERRAINS),
    pairs=("f4", (MAX_TERRAINS, MAX_TERRAINS)),
    table=("f4", TABLE_FEATURES),
    supply=("f4", (MAX_TERRAINS, SUPPLY_FEATURES)),
    terrain=("f4", (MAX_TERRAINS, TERRAIN_FEATURES)),
    shape=("f4", SHAPE_FEATURES),
    filled=("i8", MAX_TERRAINS),
    spots="i8",
    pattern=("i8", 64),
    reach=("i8", (MAX_TERRAINS, REACHES)),
    wish=("f8", (MAX_SEATS, MAX_LINE)),
    outcome=("f8", (1 << MAX_LINE, MAX_SEATS)),
)

# A position on the way to an exact ending.
NODE = _record(branches="i8", tried="i8", worth="f8", moves=("i8", MAX_MOVES), game=(GAME, 1))


def blank(layout: np.dtype[np.void]) -> Record:
    """A record full of zeros. It starts on a cache line, or vectors would load at half speed."""
    room = np.zeros(layout.itemsize + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return room[start : start + layout.itemsize].view(layout)[0]


def new_work() -> Record:
    work = blank(WORK)
    work["ones"] = 1
    return work
