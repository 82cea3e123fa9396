"""What a game's computer players give: a choice, and how every move was rated."""

from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from kingdom_gui.core.game import M

S_contra = TypeVar("S_contra", contravariant=True)


@dataclass(frozen=True)
class Budget:
    """How long to think. With neither limit, the player takes its own usual number of playouts."""

    seconds: float | None = None
    playouts: int | None = None
    seed: int = 0


@dataclass(frozen=True)
class RatedMove(Generic[M]):
    """A move with the final score that its seat can expect after it, and that figure's noise."""

    move: M
    expected: float
    stderr: float = 0.0


@dataclass(frozen=True)
class Advice(Generic[M]):
    best: M
    moves: tuple[RatedMove[M], ...]
    playouts: int = 0
    seconds: float = 0.0
    why: str = ""
    # Says so when a simpler player stood in for the one asked for.
    caveat: str = ""


class Advisor(Protocol[S_contra, M]):
    def advise(self, state: S_contra, player: str, budget: Budget) -> Advice[M]:
        """What `player` (one of COMPUTER_PLAYERS) would do for the seat to move."""
