"""The advisor's word on one position, as the figures that a hint shows."""

from dataclasses import dataclass

from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Placement
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.state import State


@dataclass(frozen=True)
class Hint:
    """A simple one comes from the stand-in, whose ratings look no further than this turn."""

    state: State
    advice: Advice[Move]
    is_simple: bool

    @property
    def place(self) -> Place | None:
        return self.advice.best if isinstance(self.advice.best, Place) else None

    @property
    def position(self) -> int | None:
        """Where the best pick lies in the new line."""
        best = self.advice.best
        return self.state.position_of(best.number) if isinstance(best, Pick) else None

    @property
    def expected(self) -> float | None:
        """The final score after the best move, if the advisor can tell."""
        return self.advice.moves[0].expected if self.advice.moves and not self.is_simple else None

    def expected_picks(self) -> dict[int, float]:
        """By domino number."""
        rated = () if self.is_simple else self.advice.moves
        return {each.move.number: each.expected for each in rated if isinstance(each.move, Pick)}

    def losses(self) -> dict[Cell, float]:
        """For each square, what the best placement that covers it gives away."""
        return {
            cell: self.advice.moves[0].expected - each.expected
            for each in reversed(self.advice.moves)
            if isinstance(each.move, Place)
            for cell in each.move.placement
        }

    def best_on(self, placement: Placement) -> RatedMove[Place] | None:
        """The best move that lays the domino so, with a collector or without."""
        for each in self.advice.moves:
            if isinstance(each.move, Place) and self.lies_alike(each.move.placement, placement):
                return RatedMove(each.move, each.expected)
        return None

    def advises(self, placement: Placement) -> bool:
        return self.place is not None and self.lies_alike(self.place.placement, placement)

    def lies_alike(self, one: Placement, other: Placement) -> bool:
        return one == other or (self.state.in_hand.is_symmetric and set(one) == set(other))
