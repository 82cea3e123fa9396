"""What one more domino would do to a kingdom, worked out without building the new one."""

from kingdom_gui.games.kingdomino.rules.kingdom import (
    ORIGIN,
    Bounds,
    Cell,
    Kingdom,
    Placement,
    neighbours,
)
from kingdom_gui.games.kingdomino.rules.ruleset import HARMONY, MIDDLE_KINGDOM, KingdominoRules
from kingdom_gui.games.kingdomino.rules.scoring import bonus_points, bonuses_in_reach, live_score
from kingdom_gui.games.kingdomino.rules.state import Holding
from kingdom_gui.games.kingdomino.rules.tiles import Domino


class Survey:
    """Scores count the bonuses that are still in reach."""

    def __init__(self, holding: Holding, rules: KingdominoRules) -> None:
        self.kingdom = holding.kingdom
        self.frame = rules.kingdom.frame
        live = live_score(holding.kingdom, rules, holding.discards)
        in_reach = bonuses_in_reach(holding.kingdom, rules, holding.discards)
        self.regions = live.regions
        self.bonuses = {name: worth * in_reach[name] for name, worth in bonus_points(rules).items()}
        self.score = live.total + sum(self.bonuses.values())
        self._scoring = rules.scoring
        self._centred = self.frame.around(ORIGIN)
        self._region_at = {
            cell: index for index, region in enumerate(self.regions) for cell in region.cells
        }

    def score_after_discard(self) -> int:
        return self.score + self._scoring.per_discard - self.bonuses.get(HARMONY, 0)

    def score_after(self, domino: Domino, placement: Placement, tax: Cell | None = None) -> int:
        a, b = placement
        if domino.a.terrain == domino.b.terrain:
            gain = self._gain(domino.a.terrain, domino.crowns, placement, tax)
        else:
            gain = self._gain(*domino.a, (a,), tax) + self._gain(*domino.b, (b,), tax)
        if MIDDLE_KINGDOM in self.bonuses and not self._is_centred(placement):
            gain -= self.bonuses[MIDDLE_KINGDOM]
        return self.score + gain

    def is_tidy(self, placement: Placement) -> bool:
        """Whether it keeps to the frame around the castle, and leaves no one-square hole there."""
        if self.frame.size % 2 == 0:
            return not holes_left(self.kingdom, placement, self.kingdom.reach(self.frame))
        return self._is_centred(placement) and not holes_left(
            self.kingdom, placement, self._centred
        )

    def _is_centred(self, placement: Placement) -> bool:
        return self._centred.holds(placement.a) and self._centred.holds(placement.b)

    def _gain(self, terrain: str, crowns: int, cells: tuple[Cell, ...], tax: Cell | None) -> int:
        size, before = len(cells), 0
        counts = not self._scoring.collectors or tax in cells
        at = self._region_at
        for index in {at[other] for cell in cells for other in neighbours(cell) if other in at}:
            region = self.regions[index]
            if region.terrain == terrain:
                size, crowns = size + region.size, crowns + region.crowns
                before += region.points
                counts |= region.counts
        return size * crowns * counts - before


def holes_left(kingdom: Kingdom, placement: Placement, within: Bounds) -> int:
    """How many empty squares beside the domino it would leave with no empty neighbour."""

    def is_free(cell: Cell) -> bool:
        return within.holds(cell) and cell not in kingdom and cell not in placement

    beside = {other for cell in placement for other in neighbours(cell) if is_free(other)}
    return sum(not any(map(is_free, neighbours(cell))) for cell in beside)
