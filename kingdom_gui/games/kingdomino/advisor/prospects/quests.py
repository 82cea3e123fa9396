"""How often each kind of quest can be expected to score. With no domino to come, it is exact."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from kingdom_gui.games.kingdomino.advisor.prospects.outlook import Outlook, filled
from kingdom_gui.games.kingdomino.advisor.prospects.sketch import (
    CASTLE,
    ROW,
    Sketch,
    beside,
    mask,
    regions_in,
    ring,
)
from kingdom_gui.games.kingdomino.rules.board.kingdom import ORIGIN, Bounds, Frame
from kingdom_gui.games.kingdomino.rules.expansions.quests import Quest
from kingdom_gui.games.kingdomino.rules.expansions.readings import Readings

CastleAim = Literal["corner", "centre"] | None

# Of the squares to come that would serve a quest, the share that can be laid where they do.
_RING_CATCH, _CORNER_CATCH, _LINE_CATCH, _BARE_CATCH = 1.0, 0.55, 0.55, 0.9
_HARD_TO_REACH = 0.65  # an empty cell that a square of the terrain could not join by itself
_WHILE_THE_FRAME_SLIDES = 0.85
_RISK_OF_AN_OPEN_SIDE = 0.03  # for each row or column missing: a domino that fits must be laid
_ONE_SHORT, _TWO_SHORT = 0.65, 0.1  # the odds of a line that lacks so many crowned squares
_LINES_NOT_BEGUN = 0.3  # for each crowned square to come
_STAYS_BARE = 0.5  # the network hopes to crown the same region
_OPENINGS_WANTED = 3


class Future(NamedTuple):
    """`left` dominoes are to come, and another bonus may say where the castle should end up."""

    left: int
    outlook: Outlook
    readings: Readings
    aim: CastleAim

    def supply(self, rates: Mapping[str, float], terrains: tuple[str, ...]) -> float:
        return self.left * sum(rates.get(terrain, 0) for terrain in terrains)


def _around_castle(sketch: Sketch, quest: Quest, future: Future) -> float:
    own, cells = sketch.of_terrains(quest.terrains), ring(ORIGIN)
    earned = (own & cells).bit_count()
    if not future.left:
        return earned
    supply = _RING_CATCH * future.supply(future.outlook.squares, quest.terrains)
    return earned + filled(_room(cells & sketch.usable, beside(own | CASTLE)), supply)


def _room(cells: int, joining: int) -> float:
    return (cells & joining).bit_count() + _HARD_TO_REACH * (cells & ~joining).bit_count()


@cache
def _frames(box: Bounds, frame: Frame, aim: CastleAim) -> tuple[int, ...]:
    """The corners, for each place where the frame may lie and the aim be met, if it can be."""
    left, top, right, bottom = frame.reach(box)
    span = frame.size - 1
    starts = Bounds(left, top, right - span, bottom - span).cells()
    every = tuple(_corners_of(Bounds(x, y, x + span, y + span)) for x, y in starts)
    if aim == "corner":
        return tuple(corners for corners in every if corners & CASTLE) or every
    centred = _corners_of(frame.around(ORIGIN))
    return (centred,) if aim == "centre" and centred in every else every


@cache
def _corners_of(box: Bounds) -> int:
    return mask((x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))


def _corner_sets(sketch: Sketch, future: Future) -> tuple[int, ...]:
    if not future.left and future.readings.corners == "kingdom":
        return (_corners_of(sketch.box),)
    return _frames(sketch.box, sketch.frame, future.aim)


def _corners(sketch: Sketch, quest: Quest, future: Future) -> float:
    own, frames = sketch.of_terrains(quest.terrains), _corner_sets(sketch, future)
    if not future.left:
        return max((own & corners).bit_count() for corners in frames)
    sure = 1 if len(frames) == 1 else _WHILE_THE_FRAME_SLIDES
    supply = _CORNER_CATCH * future.supply(future.outlook.squares, quest.terrains)
    usable, joining = sketch.usable, beside(own)
    return max(
        sure * (own & corners).bit_count() + filled(_room(corners & usable, joining), supply)
        for corners in frames
    )


def _castle_in_corner(sketch: Sketch, _quest: Quest, future: Future) -> float:
    if not any(corners & CASTLE for corners in _corner_sets(sketch, future)):
        return 0
    missing = 2 * sketch.frame.size - sketch.box.width - sketch.box.height
    return 1 - _RISK_OF_AN_OPEN_SIDE * min(missing, future.left)


def _crown_lines(sketch: Sketch, quest: Quest, future: Future) -> float:
    crowned, lines, begun = sketch.crowned, 0, 0.0
    usable = sketch.usable if future.left else 0
    for step in (1, ROW - 1, ROW, ROW + 1):
        ends, length = crowned & ~(crowned << step), 1
        while ends := ends << step & crowned:
            length += 1
            if future.readings.crown_lines == "runs":
                lines += ends.bit_count() * (length == quest.size)
            elif (length - 1) % (quest.size - 1) == 0:
                lines += ends.bit_count()
        if usable:
            spare = crowned & ~(crowned << step & crowned >> step)
            whole, one_short, two_short = spare, usable, 0
            for _ in range(quest.size - 1):
                two_short = two_short << step & spare | one_short << step & usable
                one_short = one_short << step & spare | whole << step & usable
                whole = whole << step & spare
            begun += _ONE_SHORT * one_short.bit_count() + _TWO_SHORT * two_short.bit_count()
    supply = future.left * future.outlook.crowned
    return lines + filled(begun, _LINE_CATCH * supply) + _LINES_NOT_BEGUN * supply


def _crownless_regions(sketch: Sketch, quest: Quest, future: Future) -> float:
    total, usable = 0.0, sketch.usable if future.left else 0
    for terrain in quest.terrains:
        own = sketch.land.get(terrain, 0)
        if not usable and (own & ~sketch.crowned).bit_count() < quest.size:
            continue
        supply = _BARE_CATCH * future.supply(future.outlook.bare, (terrain,))
        best = _chance_to_grow(0, quest.size, supply)
        for region in regions_in(own):
            if region & sketch.crowned:
                continue
            if (size := region.bit_count()) >= quest.size:
                total += 1
            elif openings := min((beside(region) & usable).bit_count(), _OPENINGS_WANTED):
                openness = math.sqrt(openings / _OPENINGS_WANTED)
                best = max(best, openness * _chance_to_grow(size, quest.size, supply))
        total += best
    return total


def _chance_to_grow(size: int, wanted: int, supply: float) -> float:
    if not supply:
        return 0.0
    return _STAYS_BARE * (size + 1) / wanted / (1 + math.exp(wanted - size - supply - 0.5))


# By `Quest.kind`. The kernel itself plays for the base game’s bonuses.
KINDS: dict[str, Callable[[Sketch, Quest, Future], float]] = {
    "around-castle": _around_castle,
    "corners": _corners,
    "castle-in-corner": _castle_in_corner,
    "crown-lines": _crown_lines,
    "crownless-regions": _crownless_regions,
}
