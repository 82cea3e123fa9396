"""What one more domino would do to a kingdom, worked out without building the new one."""

from kingdom_gui.games.kingdomino.advisor.prospects.prospects import Prospects, is_foreseen
from kingdom_gui.games.kingdomino.rules.board.kingdom import (
    ORIGIN,
    Bounds,
    Cell,
    Kingdom,
    Placement,
    neighbours,
)
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.gains import gain
from kingdom_gui.games.kingdomino.rules.scoring import attempt, live_score
from kingdom_gui.games.kingdomino.rules.state import Holding
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


class Survey:
    """Scores count the bonuses that are still in reach, and quests and characters as they stand."""

    def __init__(self, holding: Holding, rules: KingdominoRules) -> None:
        self.kingdom, self.frame = holding.kingdom, rules.kingdom.frame
        self._holding, self._rules = holding, rules
        self._live = live_score(holding.kingdom, rules, holding.discards)
        self.regions = self._live.regions
        hopes = self._hopes(holding.discards)
        has_extras = any(map(is_foreseen, rules.scoring.bonus_points))
        self.extras = Prospects(self.kingdom, rules) if has_extras else None
        self._extra = round(self.extras.worth) if self.extras else 0
        self.score = self._live.total + sum(hopes.values()) + self._extra
        self._centred = self.frame.around(ORIGIN)
        self._limits = [
            (within(self.frame), points)
            for name, points in hopes.items()
            if (within := BONUSES[name].stay_within)
        ]

    def score_after_discard(self) -> int:
        hopes = self._hopes(self._holding.discards + 1)
        return (
            self._live.total + self._rules.scoring.per_discard + sum(hopes.values()) + self._extra
        )

    def score_after(self, domino: Domino, placement: Placement, tax: Cell | None = None) -> int:
        taxed = self._rules.scoring.collectors > 0
        added = gain(self._live, domino, placement, tax, needs_collector=taxed).points
        lost = sum(points for limit, points in self._limits if not all(map(limit.holds, placement)))
        if self.extras:
            added += round(self.extras.after(domino, placement)) - self._extra
        return self.score + added - lost

    def is_tidy(self, placement: Placement) -> bool:
        """Whether it keeps to the frame around the castle, and leaves no one-square hole there.

        A castle that a quest wants in a corner has no frame around it.
        """
        if self.frame.size % 2 == 0 or (self.extras and self.extras.wants_a_corner):
            return not holes_left(self.kingdom, placement, self.kingdom.reach(self.frame))
        return self._is_centred(placement) and not holes_left(
            self.kingdom, placement, self._centred
        )

    def _is_centred(self, placement: Placement) -> bool:
        return self._centred.holds(placement.a) and self._centred.holds(placement.b)

    def _hopes(self, discards: int) -> dict[str, int]:
        so_far = attempt(self.kingdom, self._rules, discards)
        return {
            name: points
            for name, points in self._rules.scoring.bonus_points.items()
            if not is_foreseen(name) and BONUSES[name].in_reach(so_far)
        }


def holes_left(kingdom: Kingdom, placement: Placement, within: Bounds) -> int:
    """How many empty squares beside the domino it would leave with no empty neighbour."""

    def is_free(cell: Cell) -> bool:
        return within.holds(cell) and cell not in kingdom and cell not in placement

    beside = {other for cell in placement for other in neighbours(cell) if is_free(other)}
    return sum(not any(map(is_free, neighbours(cell))) for cell in beside)
