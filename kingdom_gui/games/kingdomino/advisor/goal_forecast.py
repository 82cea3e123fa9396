"""A rough guess at how far a challenge's goals will fall short, in points."""

from collections.abc import Iterable, Sequence

from kingdom_gui.games.kingdomino.rules import stars
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.challenges.goal_kinds import RICH, Position
from kingdom_gui.games.kingdomino.rules.challenges.goals import Goal
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.state import State

# What it costs to miss a goal by one. The search for points looks after `score` by itself.
_COSTS = {
    "score": 0.0,
    "worth": 1.0,
    "lead": 0.7,
    "rival-score": 1.0,
    "region": 4.0,
    "waste": 3.0,
    "tokens": 2.0,
    "the-court": 1.0,
}
_USUAL_COST = 6.0
_DRIFT = 0.6  # what a figure that must stay low gains with each domino
_MARGIN = 0.5  # for each domino to come
_POINTS_A_CROWN = 4.0  # to a rival
_OPENINGS_WANTED = 4
_EVEN_ODDS = 0.45


class Forecast:
    """For one position of the first seat. `held` are its dominoes that are taken and not laid."""

    def __init__(self, state: State, position: Position, held: Sequence[Domino]) -> None:
        self._state, self._position, self._held = state, position, held
        self._left = position.attempt.dominoes_left or 0
        self._free = position.attempt.kingdom.free_cells(state.frame)
        self._pool = stars.within_reach(state)[len(state.waiting_dominoes(0)) :]

    def cost(self, goal: Goal) -> float:
        figure = self._final_figure(goal)
        short = figure - goal.number if goal.row.at_most else goal.number - figure
        if goal.kind not in ("lead", "rival-score"):
            # A guess that only just meets the goal is no reason to relax.
            short = max(0, short + _MARGIN * self._left)
        return _COSTS.get(goal.kind, _USUAL_COST) * short

    def _final_figure(self, goal: Goal) -> float:
        figure, regions = goal.measure(self._position), self._position.regions(goal.terrain)
        if goal.row.bonus:
            return figure
        match goal.kind:
            case "region":
                return max([figure, *(size for size, _ in self._grown(regions))])
            case "hoard":
                return max([figure, *(crowns for _, crowns in self._grown(regions))])
            case "worth":
                can_tax = self._state.collectors_left(0) > 0
                grown = self._grown([each for each in regions if each.counts or can_tax])
                return max([figure, *(size * crowns for size, crowns in grown)])
            case "rich-regions":
                shares = (min(1.0, size * crowns / RICH) for size, crowns in self._grown(regions))
                return (figure + sum(sorted(shares)[-goal.number :])) / 2
            case "row":
                return max([figure, *self._rows(goal)])
            case "around":
                ring = sum(cell in self._free for cell in Bounds(-1, -1, 1, 1).cells())
                return figure + _EVEN_ODDS * min(ring, self._left + 1) * bool(self._left)
            case "lead":
                return -self._rival_points()
            case "rival-score":
                return self._rival_points()
            case "rival-crowns":
                return figure + self._rival_crowns(goal.terrain)
        return figure + _DRIFT * self._left * goal.row.at_most

    def _grown(self, regions: Sequence[Region]) -> Iterable[tuple[float, float]]:
        """Each region's size and crowns, with what it may take in or be joined to."""
        openings = {region: self._openings(region) for region in regions}
        for region, own in openings.items():
            openness = (min(len(own), _OPENINGS_WANTED) / _OPENINGS_WANTED) ** 0.6
            squares = self._supply(region.terrain, crowns=False)
            near = [
                other
                for other in regions
                if other.terrain == region.terrain and other != region and own & openings[other]
            ]
            odds = _EVEN_ODDS * min(squares, 1.5)
            yield (
                region.size + openness * squares + odds * sum(other.size for other in near),
                region.crowns
                + openness * self._supply(region.terrain, crowns=True)
                + odds * sum(other.crowns for other in near),
            )

    def _openings(self, region: Region) -> set[Cell]:
        around = {other for cell in region.cells for other in neighbours(cell)} & self._free
        return {cell for cell in around if not self._free.isdisjoint(neighbours(cell))}

    def _supply(self, terrain: str, *, crowns: bool) -> float:
        set_up = self._state.set_up
        choice = (set_up.line / len(set_up.kings)) ** 0.5 if set_up.rules.draft.enabled else 1
        share = min(0.9, choice * (self._left - len(self._held)) / max(len(self._pool), 1))
        held, pool = (
            stars.supplies(each, terrain, crowns=crowns) for each in (self._held, self._pool)
        )
        return 0.9 * sum(held) + share * sum(pool)

    def _rows(self, goal: Goal) -> Iterable[float]:
        for region in self._position.regions(goal.terrain):
            squares = self._position.attempt.kingdom.squares
            for (x, y), (dx, dy) in ((c, way) for c in region.cells for way in ((1, 0), (0, 1))):
                for back in range(min(goal.number, self._state.frame.size)):
                    row = [
                        (x + dx * (n - back), y + dy * (n - back))
                        for n in range(min(goal.number, 9))
                    ]
                    own = sum(
                        cell in squares and squares[cell].terrain == region.terrain for cell in row
                    )
                    if own + len(self._free.intersection(row)) == len(row):
                        yield own + _EVEN_ODDS * min(len(row) - own, self._left)

    def _rival_points(self) -> float:
        ahead = max(rival.total for rival in self._position.rivals)
        return ahead + _POINTS_A_CROWN * self._rival_crowns(None)

    def _rival_crowns(self, terrain: str | None) -> float:
        """What the rivals hold or can take from this line, and a little if they pick earlier."""
        state = self._state
        held = [
            each for seat in range(1, len(state.seats)) for each in state.waiting_dominoes(seat)
        ]
        placed = [slot.king for slot in state.new_line]
        to_pick = sum(seat > 0 and king not in placed for king, seat in enumerate(state.kings))
        free = [slot.domino for slot in state.new_line if slot.king is None]
        best = sorted(stars.supplies(free, terrain, crowns=True), reverse=True)[:to_pick]
        own = [at for at, king in enumerate(placed) if king is not None and not state.kings[king]]
        lateness = 0.2 * min(own, default=0) * bool(state.unseen)
        return sum(stars.supplies(held, terrain, crowns=True)) + sum(best) + lateness
