"""What the page needs of anything that the player is asked to do."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.risk_europe.rules import judge
from kingdom_gui.games.risk_europe.rules.moves import Move
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.widgets.layouts import column


class Offer(NamedTuple):
    """A button of the prompt bar; with nothing to `do`, it is disabled."""

    text: str
    do: Callable[[], object] | None


def numbered(choices: Iterable[tuple[int, str]]) -> list[str]:
    """Choices with their number keys, as a line that wraps only between them."""
    return ["    ".join(f"[{key}] {name}".replace(" ", "\u00a0") for key, name in choices)]


class Task(QWidget):
    """Its widgets stand beside the map. It gathers one move for one state, then is thrown away."""

    changed = Signal()
    chosen = Signal(object)
    refused = Signal(str)

    #: Whether it takes the whole panel, in place of the log.
    fills_panel = False
    #: What the large-type view says of a task that cannot be done there, without the map.
    call_to_the_board = ""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state
        self.camp = state.seat
        self.arms = arms(state, state.seat)
        self.body = column(spacing=6, on=self)

    def prompt(self) -> tuple[str, str]:
        """What to do, and what follows."""
        raise NotImplementedError

    def keys(self) -> Sequence[tuple[str, str]]:
        return ()

    def marks(self, pointed_at: str | None) -> Marks:
        return Marks()

    def main_offer(self) -> Offer | None:
        """What the space bar does too."""
        return None

    def other_offers(self) -> Sequence[Offer]:
        return ()

    def notice(self) -> Sequence[str]:
        """Lines that the large-type view needs, since it hides the task's widgets."""
        return ()

    def picture(self) -> Drawing | None:
        """For the large-type view, in place of a close-up of the marks."""
        return None

    def pick(self, territory: str) -> None:
        """A territory was clicked, or an army dropped on it."""

    def lift(self, territory: str) -> None:
        """A drag began in a territory that the marks call draggable."""

    def type_digit(self, digit: int) -> None:
        """A number key was pressed."""

    def take_back(self) -> None:
        """Drops the last thing chosen."""

    def fault(self, move: Move) -> str | None:
        """Why the judge would refuse the move."""
        try:
            judge.apply(self.state, move)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def allows(self, move: Move) -> bool:
        """Whether it is legal; if not, the player is told why."""
        if fault := self.fault(move):
            self.refused.emit(fault)
        return not fault

    def offer(self, text: str, move: Move | None) -> Offer:
        return Offer(text, None if move is None else lambda: self.chosen.emit(move))
