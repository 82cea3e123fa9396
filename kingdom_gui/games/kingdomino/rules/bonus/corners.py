"""A terrain, or the castle, on a corner."""

from kingdom_gui.core.wording import either, tr, translated
from kingdom_gui.games.kingdomino.rules.board.areas import frame_positions
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.bonus.kind import Attempt, Bonus
from kingdom_gui.games.kingdomino.rules.expansions.quests import Quest


def _corners(attempt: Attempt) -> list[set[Cell]]:
    """The corners, for each place where the frame may lie."""
    if attempt.readings.corners == "kingdom":
        boxes = [attempt.kingdom.bounds]
    elif attempt.slid_to:
        boxes = [attempt.slid_to]
    else:
        boxes = frame_positions(attempt.kingdom, attempt.frame)
    return [{(x, y) for x in (b.left, b.right) for y in (b.top, b.bottom)} for b in boxes]


def of_terrain(quest_id: str, quest: Quest) -> Bonus:
    def times(attempt: Attempt) -> int:
        squares = attempt.kingdom.squares
        return max(
            sum(cell in squares and squares[cell].terrain in quest.terrains for cell in corners)
            for corners in _corners(attempt)
        )

    def in_reach(attempt: Attempt) -> bool:
        kingdom, size = attempt.kingdom, attempt.frame.size
        if min(kingdom.bounds.width, kingdom.bounds.height) < size or times(attempt):
            return True
        return any(cell not in kingdom for corners in _corners(attempt) for cell in corners)

    def label(points: int) -> str:
        return tr(
            "{quest}: +{points} for each corner that is {terrain}",
            quest=translated(quest.name),
            points=points,
            terrain=either(map(translated, quest.terrains)),
        )

    return Bonus(
        quest_id, quest.name, label, times, quest.points, in_reach, repeats=True, by_frame=True
    )


def with_castle(quest_id: str, quest: Quest) -> Bonus:
    def is_cornered(attempt: Attempt) -> bool:
        return any(attempt.kingdom.castle in corners for corners in _corners(attempt))

    def label(points: int) -> str:
        return tr(
            "{quest}: +{points} for a castle on a corner",
            quest=translated(quest.name),
            points=points,
        )

    # A castle that has left the corner never gets back to it.
    return Bonus(quest_id, quest.name, label, is_cornered, quest.points, is_cornered, by_frame=True)
