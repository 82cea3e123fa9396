"""What the judge needs to know of a step of a turn, or of a draw, that an option adds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import Phase, State, TurnStep

Outcome = tuple[State, tuple[TurnStep, ...]]  # with the steps that the move causes


@dataclass(frozen=True)
class StepKind:
    """A step with no `moves` is skipped. One that can be passed has a sentence for that."""

    phase: Phase
    option: str
    move_types: tuple[type, ...]
    moves: Callable[[State], Iterator[Move]]
    make: Callable[[State, Any], Outcome]  # raises IllegalMove
    tell: Callable[[State, Any], str]
    demand: Callable[[str], str]  # the refusal of any other move, given the seat's name
    tell_pass: Callable[[str], str] | None = None


@dataclass(frozen=True)
class DrawKind:
    """Cards that are turned up after a line is drawn, until none is `missing`."""

    phase: Phase
    option: str
    move_types: tuple[type, ...]
    missing: Callable[[State], int]
    choices: Callable[[State], list[Move]]
    make: Callable[[State, Any], State]  # raises IllegalMove
    tell: Callable[[State, Any], str]
    wanted: Callable[[int], str]  # for `replay`, given how many are missing
    demand: Callable[[int], str]
