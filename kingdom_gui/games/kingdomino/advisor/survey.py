"""What one more domino would do to a kingdom, worked out without building the new one."""

from kingdom_gui.games.kingdomino.rules.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.gains import gain
from kingdom_gui.games.kingdomino.rules.kingdom import (
    ORIGIN,
    Bounds,
    Cell,
    Kingdom,
    Placement,
    neighbours,
)
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.scoring import bonuses_in_reach, live_score
from kingdom_gui.games.kingdomino.rules.state import Holding
from kingdom_gui.games.kingdomino.rules.tiles import Domino


class Survey:
    """Scores count the bonuses that are still in reach."""

    def __init__(self, holding: Holding, rules: KingdominoRules) -> None:
        self.kingdom, self.frame = holding.kingdom, rules.kingdom.frame
        self._holding, self._rules = holding, rules
        self._live = live_score(holding.kingdom, rules, holding.discards)
        self.regions = self._live.regions
        hopes = self._hopes(holding.discards)
        self.score = self._live.total + sum(hopes.values())
        self._centred = self.frame.around(ORIGIN)
        self._limits = [
            (within(self.frame), points)
            for name, points in hopes.items()
            if (within := BONUSES[name].stay_within)
        ]

    def score_after_discard(self) -> int:
        hopes = self._hopes(self._holding.discards + 1)
        return self._live.total + self._rules.scoring.per_discard + sum(hopes.values())

    def score_after(self, domino: Domino, placement: Placement, tax: Cell | None = None) -> int:
        taxed = self._rules.scoring.collectors > 0
        added = gain(self._live, domino, placement, tax, needs_collector=taxed).points
        lost = sum(points for limit, points in self._limits if not all(map(limit.holds, placement)))
        return self.score + added - lost

    def is_tidy(self, placement: Placement) -> bool:
        """Whether it keeps to the frame around the castle, and leaves no one-square hole there."""
        if self.frame.size % 2 == 0:
            return not holes_left(self.kingdom, placement, self.kingdom.reach(self.frame))
        return self._is_centred(placement) and not holes_left(
            self.kingdom, placement, self._centred
        )

    def _is_centred(self, placement: Placement) -> bool:
        return self._centred.holds(placement.a) and self._centred.holds(placement.b)

    def _hopes(self, discards: int) -> dict[str, int]:
        in_reach = bonuses_in_reach(self.kingdom, self._rules, discards)
        return {name: n for name, n in self._rules.scoring.bonus_points.items() if in_reach[name]}


def holes_left(kingdom: Kingdom, placement: Placement, within: Bounds) -> int:
    """How many empty squares beside the domino it would leave with no empty neighbour."""

    def is_free(cell: Cell) -> bool:
        return within.holds(cell) and cell not in kingdom and cell not in placement

    beside = {other for cell in placement for other in neighbours(cell) if is_free(other)}
    return sum(not any(map(is_free, neighbours(cell))) for cell in beside)
