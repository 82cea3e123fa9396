"""What a kingdom is worth: its regions, its bonuses and its discards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kingdom_gui.core.wording import tr_later
from kingdom_gui.games.kingdomino.rules.board.areas import connected
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Attempt, earned
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import TieBreak

TIE_BREAK_NAMES = {
    "largest_region": tr_later("the largest region"),
    "crowns": tr_later("most crowns"),
}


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
    stated: int | None = None  # a total that came without its kingdom

    @property
    def total(self) -> int:
        regions = sum(region.points for region in self.regions)
        return regions + sum(self.bonuses.values()) + self.for_discards + (self.stated or 0)

    @property
    def largest(self) -> int:
        return max((region.size for region in self.regions), default=0)

    @property
    def crowns(self) -> int:
        return sum(region.crowns for region in self.regions)

    def region_at(self, cell: Cell) -> Region | None:
        return self._regions_by_cell.get(cell)

    @cached_property
    def _regions_by_cell(self) -> dict[Cell, Region]:
        return {cell: region for region in self.regions for cell in region.cells}


def regions(kingdom: Kingdom, *, needs_collector: bool = False) -> tuple[Region, ...]:
    """The most valuable first."""
    found = [
        Region(
            terrain,
            cells,
            crowns=sum(map(kingdom.crowns_at, cells)),
            counts=not needs_collector or not cells.isdisjoint(kingdom.collectors),
        )
        for terrain, cells in connected(kingdom)
    ]
    return tuple(sorted(found, key=lambda r: (-r.points, -r.worth, -r.size, min(r.cells))))


def live_score(kingdom: Kingdom, rules: KingdominoRules, discards: int = 0) -> Score:
    """The score during a game, which bonuses have not joined yet."""
    found = regions(kingdom, needs_collector=rules.scoring.collectors > 0)
    return Score(found, for_discards=discards * rules.scoring.per_discard)


def final_score(kingdom: Kingdom, rules: KingdominoRules, discards: int | None = None) -> Score:
    """The discards are unknown for a kingdom that comes as text."""
    bonuses = earned(attempt(kingdom, rules, discards), rules.scoring.bonus_points)
    live = live_score(kingdom, rules, discards or 0)
    return Score(live.regions, bonuses, live.for_discards)


def attempt(kingdom: Kingdom, rules: KingdominoRules, discards: int | None = None) -> Attempt:
    frame, full_span = rules.kingdom.frame, rules.scoring.centre_needs_full_span
    return Attempt(kingdom, frame, full_span, discards, own_readings=rules.readings)


def bonuses_in_reach(kingdom: Kingdom, rules: KingdominoRules, discards: int) -> dict[str, bool]:
    """At a glance, blind to the dominoes to come. `results.bonus_status` looks further."""
    so_far = attempt(kingdom, rules, discards)
    return {name: BONUSES[name].in_reach(so_far) for name in rules.scoring.bonus_points}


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
        if step and any(score.stated is not None for seat in best for score in scores[seat]):
            break  # a tie-break needs the kingdoms
        top = max(measures[step][seat] for seat in best)
        narrowed = [seat for seat in best if measures[step][seat] == top]
        if narrowed != best:
            best, decided_by = narrowed, step
    return tuple(best), decided_by
