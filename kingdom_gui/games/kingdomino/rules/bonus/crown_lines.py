"""Straight lines of squares that each show a crown."""

from collections.abc import Iterator

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus
from kingdom_gui.games.kingdomino.rules.expansions.quests import Quest

_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def _runs(kingdom: Kingdom) -> Iterator[int]:
    """The length of each unbroken run of crowned squares, in each direction."""
    crowned = {cell for cell in kingdom.squares if kingdom.crowns_at(cell)}
    for dx, dy in _DIRECTIONS:
        for x, y in crowned:
            if (x - dx, y - dy) not in crowned:
                length = 1
                while (x + length * dx, y + length * dy) in crowned:
                    length += 1
                yield length


def bonus(quest_id: str, quest: Quest) -> Bonus:
    def times(attempt: Attempt) -> int:
        if attempt.readings.crown_lines == "runs":
            return sum(length >= quest.size for length in _runs(attempt.kingdom))
        return sum((length - 1) // (quest.size - 1) for length in _runs(attempt.kingdom))

    def label(points: int) -> str:
        return tr(
            "{quest}: +{points} for each row, column or diagonal of {size} crowned squares",
            quest=translated(quest.name),
            points=points,
            size=quest.size,
        )

    def rule(points: int, attempt: Attempt) -> str:
        if attempt.readings.crown_lines == "runs":
            return tr("{rule}. A longer line counts once.", rule=label(points))
        return tr("{rule}. Two lines may share one square.", rule=label(points))

    return Bonus(
        quest_id, quest.name, label, times, quest.points, rule=rule, repeats=True, by_pieces=True
    )
