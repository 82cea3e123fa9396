"""What a kingdom is worth: its regions, its bonuses and its discards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kingdom_gui.games.kingdomino.rules.kingdom import Cell, Frame, Kingdom, neighbours
from kingdom_gui.games.kingdomino.rules.ruleset import (
    HARMONY,
    MIDDLE_KINGDOM,
    KingdominoRules,
    TieBreak,
)

TIE_BREAK_NAMES = {"largest_region": "the largest region", "crowns": "most crowns"}


@dataclass(frozen=True)
class Region:
    """Edge-connected squares of one terrain. It does not count if it lacks a needed collector."""

    terrain: str
    cells: frozenset[Cell]
    crowns: int
    counts: bool = True

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def worth(self) -> int:
        return self.size * self.crowns

    @property
    def points(self) -> int:
        return self.worth if self.counts else 0


@dataclass(frozen=True)
class Score:
    """`bonuses` has every bonus that is being counted, with 0 for one that was missed."""

    regions: tuple[Region, ...]
    bonuses: Mapping[str, int] = field(default_factory=dict)
    for_discards: int = 0

    @property
    def total(self) -> int:
        regions = sum(region.points for region in self.regions)
        return regions + sum(self.bonuses.values()) + self.for_discards

    @property
    def largest(self) -> int:
        return max((region.size for region in self.regions), default=0)

    @property
    def crowns(self) -> int:
        return sum(region.crowns for region in self.regions)

    def region_at(self, cell: Cell) -> Region | None:
        return next((region for region in self.regions if cell in region.cells), None)


def regions(kingdom: Kingdom, *, needs_collector: bool = False) -> tuple[Region, ...]:
    """The most valuable first."""
    found = [
        Region(
            terrain,
            cells,
            crowns=sum(kingdom.squares[cell].crowns for cell in cells),
            counts=not needs_collector or not cells.isdisjoint(kingdom.collectors),
        )
        for terrain, cells in _connected(kingdom)
    ]
    return tuple(sorted(found, key=lambda r: (-r.points, -r.worth, -r.size, min(r.cells))))


def _connected(kingdom: Kingdom) -> Iterator[tuple[str, frozenset[Cell]]]:
    left = dict(kingdom.squares)
    while left:
        start, square = left.popitem()
        cells = [start]
        for cell in cells:
            for other in neighbours(cell):
                if other in left and left[other].terrain == square.terrain:
                    del left[other]
                    cells.append(other)
        yield square.terrain, frozenset(cells)


def live_score(kingdom: Kingdom, rules: KingdominoRules, discards: int = 0) -> Score:
    """The score during a game, which bonuses have not joined yet."""
    found = regions(kingdom, needs_collector=rules.scoring.collectors > 0)
    return Score(found, for_discards=discards * rules.scoring.per_discard)


def final_score(kingdom: Kingdom, rules: KingdominoRules, discards: int | None = None) -> Score:
    """With the discards unknown, as for kingdom text, Harmony asks for a full grid."""
    frame = rules.kingdom.frame
    is_full = len(kingdom.cells) == frame.size**2 and kingdom.fits(Frame(frame.size))
    earned = {
        MIDDLE_KINGDOM: _is_centred(kingdom, frame, rules.scoring.centre_needs_full_span),
        HARMONY: is_full if discards is None else discards == 0,
    }
    bonuses = {name: points * earned[name] for name, points in bonus_points(rules).items()}
    live = live_score(kingdom, rules, discards or 0)
    return Score(live.regions, bonuses, live.for_discards)


def bonus_points(rules: KingdominoRules) -> dict[str, int]:
    """The bonuses that are switched on."""
    points = {MIDDLE_KINGDOM: rules.scoring.middle_kingdom, HARMONY: rules.scoring.harmony}
    return {name: worth for name, worth in points.items() if worth}


def bonuses_in_reach(kingdom: Kingdom, rules: KingdominoRules, discards: int) -> dict[str, bool]:
    """For each bonus that is switched on, whether nothing so far has ruled it out."""
    frame = rules.kingdom.frame
    has_centre = frame.size % 2 == 1 or not rules.scoring.centre_needs_full_span
    possible = {
        MIDDLE_KINGDOM: has_centre and _is_centred(kingdom, frame, full_span=False),
        HARMONY: discards == 0,
    }
    return {name: possible[name] for name in bonus_points(rules)}


def _is_centred(kingdom: Kingdom, frame: Frame, full_span: bool) -> bool:
    if kingdom.castle is None:
        return False
    centred = frame.around(kingdom.castle)
    if full_span:
        return frame.size % 2 == 1 and kingdom.bounds == centred
    return all(map(centred.holds, kingdom.squares))


def leaders(
    scores: Sequence[Sequence[Score]], tie_breaks: Sequence[TieBreak]
) -> tuple[tuple[int, ...], TieBreak | None]:
    """Who wins, given each seat's kingdoms, and the tie-break that last narrowed the field."""
    measures = {
        None: [sum(score.total for score in seat) for seat in scores],
        "largest_region": [max(score.largest for score in seat) for seat in scores],
        "crowns": [sum(score.crowns for score in seat) for seat in scores],
    }
    best, decided_by = list(range(len(scores))), None
    for step in (None, *tie_breaks):
        top = max(measures[step][seat] for seat in best)
        narrowed = [seat for seat in best if measures[step][seat] == top]
        if narrowed != best:
            best, decided_by = narrowed, step
    return tuple(best), decided_by
