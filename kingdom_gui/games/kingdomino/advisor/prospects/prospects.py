"""What a kingdom has earned, and may yet earn, beyond the points of the base game."""

from collections.abc import Mapping

from kingdom_gui.games.kingdomino.advisor.prospects.court import Court
from kingdom_gui.games.kingdomino.advisor.prospects.outlook import Outlook
from kingdom_gui.games.kingdomino.advisor.prospects.quests import KINDS, CastleAim, Future
from kingdom_gui.games.kingdomino.advisor.prospects.sketch import Sketch
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.expansions.quests import quest_cards
from kingdom_gui.games.kingdomino.rules.scoring import attempt
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules

NO_OUTLOOK = Outlook()


def is_foreseen(bonus: str) -> bool:
    """Whether `Prospects` counts it. A base bonus is told without reading the quests' file."""
    if bonus in BONUSES:
        return False
    return bonus == COURT or (bonus in quest_cards() and quest_cards()[bonus].kind in KINDS)


class Prospects:
    """With `left` dominoes to come. With none, and no outlook, it is the points as they stand."""

    def __init__(
        self, kingdom: Kingdom, rules: KingdominoRules, outlook: Outlook = NO_OUTLOOK, left: int = 0
    ) -> None:
        points = rules.scoring.bonus_points
        self._quests = {
            name: (quest_cards()[name], points[name])
            for name in points
            if name != COURT and is_foreseen(name)
        }
        self._future = Future(left, outlook, rules.all_readings, self._aim(points, left))
        self._sketch = Sketch.of(kingdom, rules.kingdom.frame)
        self._court = None
        if COURT in points:
            self._court = Court(attempt(kingdom, rules), outlook, left, points[COURT])
        self._settled = outlook.bargains + left * outlook.each_domino
        self._settled += self._court.worth if self._court else 0

    @property
    def worth(self) -> float:
        return self._settled + self._of(self._sketch)

    @property
    def tokens(self) -> Mapping[Cell, float]:
        """What paying each token would take from `worth`."""
        return self._court.tokens if self._court else {}

    @property
    def wants_a_corner(self) -> bool:
        return self._future.aim == "corner"

    def after(self, domino: Domino, placement: Placement) -> float:
        """The worth with this domino laid too, and as many still to come."""
        worth = self._settled + (self._court.gain(domino, placement) if self._court else 0)
        if self._quests or self._future.left or self._future.outlook.purchases:
            worth += self._of(self._sketch.with_domino(domino, placement))
        return worth

    def by_quest(self) -> dict[str, float]:
        return {
            name: points * KINDS[quest.kind](self._sketch, quest, self._future)
            for name, (quest, points) in self._quests.items()
        }

    def _of(self, sketch: Sketch) -> float:
        worth = self._court.hopes(sketch) if self._court else 0.0
        for quest, points in self._quests.values():
            worth += points * KINDS[quest.kind](sketch, quest, self._future)
        return worth

    def _aim(self, points: Mapping[str, int], left: int) -> CastleAim:
        if any(quest.kind == "castle-in-corner" for quest, _ in self._quests.values()):
            return "corner"
        return "centre" if left and any(BONUSES[name].stay_within for name in points) else None
