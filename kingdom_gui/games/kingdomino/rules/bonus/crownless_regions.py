"""Large regions that show no crown."""

from kingdom_gui.core.wording import either, tr, translated
from kingdom_gui.games.kingdomino.rules.board.areas import connected
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus
from kingdom_gui.games.kingdomino.rules.expansions.quests import Quest


def bonus(quest_id: str, quest: Quest) -> Bonus:
    def times(attempt: Attempt) -> int:
        return sum(
            not any(map(attempt.kingdom.crowns_at, cells))
            for terrain, cells in connected(attempt.kingdom)
            if terrain in quest.terrains and len(cells) >= quest.size
        )

    def label(points: int) -> str:
        return tr(
            "{quest}: +{points} for each {terrain} region of {size} or more with no crown showing",
            quest=translated(quest.name),
            points=points,
            terrain=either(map(translated, quest.terrains)),
            size=quest.size,
        )

    return Bonus(quest_id, quest.name, label, times, quest.points, repeats=True, by_pieces=True)
