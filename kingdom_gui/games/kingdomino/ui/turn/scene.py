"""What the play page shows, and what it asks of the player."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.rules.state import State


class Task(Enum):
    PICK = auto()
    PLACE = auto()
    DISCARD = auto()
    TAX = auto()
    STEP = auto()  # a step or a draw that an option adds, which has a task of its own
    KINGDOM_DONE = auto()  # a kingdom is finished, and the next waits until the player goes on
    WAIT = auto()  # for a computer player
    DRAW = auto()
    KINGS = auto()
    ENTER = auto()
    OVER = auto()


class Laying(NamedTuple):
    before: State
    move: Place


@dataclass(frozen=True)
class Scene:
    """`seat` is the one whose kingdom is on the mat. `just_laid` can still be moved."""

    state: State
    task: Task
    seat: int
    just_laid: Laying | None = None

    @property
    def kingdom(self) -> Kingdom:
        return self.state.holdings[self.seat].kingdom

    @property
    def last_place(self) -> Place | None:
        return self.just_laid.move if self.just_laid else None

    @property
    def before_laying(self) -> State:
        return self.just_laid.before if self.just_laid else self.state

    @property
    def question(self) -> State | None:
        """The position in which the player is choosing a move, if any."""
        if self.task is Task.PICK or (self.task is Task.STEP and self.state.steps):
            return self.state
        return self.before_laying if self.is_placing or self.task is Task.TAX else None

    @property
    def is_placing(self) -> bool:
        return self.task in (Task.PLACE, Task.DISCARD)

    @property
    def games_finished(self) -> int:
        """How many games of a Dynasty are over, while the next has not begun; else 0."""
        state, count = self.state, self.state.rules.kingdom.count
        if self.task is Task.KINGDOM_DONE and (state.stage + 1) % count == 0:
            return state.game_number + 1
        return state.game_number if self.task is Task.KINGS else 0
