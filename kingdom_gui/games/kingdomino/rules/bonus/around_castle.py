"""Squares of a terrain among the eight around the castle."""

from kingdom_gui.core.wording import either, tr, translated
from kingdom_gui.games.kingdomino.rules.board.areas import around
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus
from kingdom_gui.games.kingdomino.rules.expansions.quests import Quest


def bonus(quest_id: str, quest: Quest) -> Bonus:
    def times(attempt: Attempt) -> int:
        squares, castle = attempt.kingdom.squares, attempt.kingdom.castle
        ring = around(castle) if castle is not None else []
        return sum(cell in squares and squares[cell].terrain in quest.terrains for cell in ring)

    def in_reach(attempt: Attempt) -> bool:
        kingdom = attempt.kingdom
        ring = around(kingdom.castle) if kingdom.castle is not None else []
        reach = kingdom.reach(attempt.frame)
        return times(attempt) > 0 or any(reach.holds(at) and at not in kingdom for at in ring)

    def label(points: int) -> str:
        return tr(
            "{quest}: +{points} for each {terrain} square among the 8 around the castle",
            quest=translated(quest.name),
            points=points,
            terrain=either(map(translated, quest.terrains)),
        )

    return Bonus(quest_id, quest.name, label, times, quest.points, in_reach, repeats=True)
