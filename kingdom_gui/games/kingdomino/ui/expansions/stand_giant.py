"""A giant has come, and is stood on a crown."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPoint, Qt

from kingdom_gui.core.play.record import YOU
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids.worth import giant_changes
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.moves import Giant, Move
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, draw_giant, giant_card
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved
from kingdom_gui.games.kingdomino.ui.expansions.marks import Marks
from kingdom_gui.games.kingdomino.ui.expansions.task import StepTask
from kingdom_gui.games.kingdomino.ui.turn.prompts import Keys
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER


class StandGiant(StepTask):
    def __init__(self, state: State, *, shows_points: bool) -> None:
        super().__init__(state, shows_points=shows_points)
        self._points = giant_changes(state.holding.kingdom, state.rules)
        self._cell: Cell | None = None
        self._first: Cell | None = None

    def prompt(self) -> tuple[str, str]:
        state, how = self.state, tr("Drag it to the crown that it will hide, or click that square.")
        sender = state.kings[state.king]
        if sender == state.seat:
            return tr("That domino brings a giant."), how
        if state.seats[sender].name == YOU:
            return tr("You have sent this kingdom a giant."), how
        return tr("{name} has sent you a giant.", name=state.seats[sender].title), how

    def keys(self) -> Keys:
        return [("← →", tr("move")), (tr("Enter"), tr("stand it there"))]

    def marks(self) -> Marks:
        move = None if self._cell is None else Giant(self._cell)
        return Marks(self.shown(self._points), move)

    def market(self, cards: Sequence[Card]) -> Sequence[Card]:
        return [giant_card()]

    def start_from(self, move: Move) -> None:
        if isinstance(move, Giant) and move.cell in self._points:
            self._cell = self._first = move.cell

    def point(self, cell: Cell | None) -> None:
        self._cell = cell if cell in self._points else self._first

    def drop(self, cell: Cell | None) -> bool:
        """The judge words the refusal."""
        if cell is not None:
            self.chosen.emit(Giant(cell))
        return cell in self._points

    def take_card(self, key: Hashable, pointer: QPoint | None) -> None:
        if key == giant_card().key and pointer is not None:
            self.lifted.emit(draw_giant, pointer)

    def take_key(self, key: Qt.Key, text: str) -> bool:
        if key not in (*ARROWS, *ENTER, Qt.Key.Key_Space):
            return False
        if self._cell is None:
            self._cell = self.first_of(self._points)
        elif key in ENTER:
            self.drop(self._cell)
        else:
            self._cell = moved(self._cell, self._points, key)
        return True
