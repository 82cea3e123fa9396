"""What the page needs of any step or draw that an option adds."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, Qt, Signal

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card
from kingdom_gui.games.kingdomino.ui.expansions.marks import Marks, marked_drawing
from kingdom_gui.games.kingdomino.ui.turn.prompts import Keys
from kingdom_gui.ui.look.drawing import Drawing


class Offer(NamedTuple):
    """A button of the prompt bar."""

    text: str
    do: Callable[[], object]


class Choices(NamedTuple):
    """Cards to choose from, laid over the mat."""

    title: str
    cards: Sequence[Card]


class StepTask(QObject):
    """It gathers one move for one state, and is then thrown away. It has no widgets.

    `Steps` shows what it answers, and asks again after each gesture that it passes on.
    """

    chosen = Signal(object)
    refused = Signal(str)
    #: What this Paint draws is to be carried from this global point.
    lifted = Signal(object, QPoint)

    #: How many of its `choices` stand in a row on the screen.
    across = 1

    def __init__(self, state: State, *, shows_points: bool) -> None:
        super().__init__()
        self.state = state
        self.shows_points = shows_points

    def prompt(self) -> tuple[str, str]:
        """What to do, and what follows."""
        raise NotImplementedError

    def keys(self) -> Keys:
        return []

    def main_offer(self) -> Offer | None:
        return None

    def other_offer(self) -> Offer | None:
        return None

    def marks(self) -> Marks:
        return Marks()

    def market(self, cards: Sequence[Card]) -> Sequence[Card]:
        """What lies on the shelf beside the quests, given what usually does."""
        return cards

    def choices(self) -> Choices | None:
        return None

    def targets(self) -> Mapping[int, tuple[str, bool]]:
        """The rivals that take a piece: a badge for each seat, and whether the keys are on it."""
        return {}

    def in_large_type(self) -> list[str]:
        """The lines under the prompt, for a player who has only the keys."""
        return [tr("{key}: {meaning}", key=key, meaning=meaning) for key, meaning in self.keys()]

    def picture(self) -> Drawing | None:
        """For large type."""
        return marked_drawing(self.state, self.marks())

    def start_from(self, move: Move) -> None:
        """Gets ready to make this move, so that Enter makes it."""

    def point(self, cell: Cell | None) -> None:
        """The pointer is on this square of the kingdom, or on none."""

    def press(self, cell: Cell, pointer: QPoint) -> None:
        self.drop(cell)

    def drop(self, cell: Cell | None) -> bool:
        """Gives False if the piece has to go back."""
        return False

    def take_card(self, key: Hashable, pointer: QPoint | None) -> None:
        """A card of the shelf or of the choices was pressed."""

    def take_seat(self, seat: int) -> bool:
        """A rival was clicked, or a piece dropped on one. Gives False if that means nothing."""
        return False

    def take_key(self, key: Qt.Key, text: str) -> bool:
        return False

    @property
    def is_half_made(self) -> bool:
        return False

    def take_back(self) -> None:
        """Drops the last thing chosen."""

    def put_back(self) -> None:
        """What was carried has gone back."""

    def offer(self, text: str, move: Move) -> Offer:
        return Offer(text, lambda: self.chosen.emit(move))

    def shown(self, points: Mapping[Cell, int]) -> Mapping[Cell, int | None]:
        return points if self.shows_points else dict.fromkeys(points)

    def first_of(self, points: Mapping[Cell, int]) -> Cell:
        """Where the keys start: on the best square, unless the player would rather not know."""
        return max(points, key=points.__getitem__) if self.shows_points else next(iter(points))


def with_cursor(cards: Sequence[Card], at: int | None) -> list[Card]:
    return [replace(card, is_chosen=index == at) for index, card in enumerate(cards)]
