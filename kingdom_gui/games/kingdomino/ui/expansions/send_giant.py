"""After footprints, a giant may be sent to a rival, or out of a game for one."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, Qt

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.aids.worth import giant_changes, send_changes
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.moves import Move, Pass, Send
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps.send import why_not_to
from kingdom_gui.games.kingdomino.ui.expansions.cards import draw_giant
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved
from kingdom_gui.games.kingdomino.ui.expansions.marks import Marks, gain_text
from kingdom_gui.games.kingdomino.ui.expansions.task import Offer, StepTask
from kingdom_gui.games.kingdomino.ui.turn.prompts import Keys
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER

_UP_AND_DOWN = (Qt.Key.Key_Up, Qt.Key.Key_Down)


class SendGiant(StepTask):
    """One giant is always chosen, so that a click on a rival is enough."""

    def __init__(self, state: State, *, shows_points: bool) -> None:
        super().__init__(state, shows_points=shows_points)
        self._points = send_changes(state.holding.kingdom, state.rules)
        self._cell = self.first_of(self._points)
        self._is_alone = len(state.seats) == 1
        open_seats = (seat for seat in range(len(state.seats)) if not why_not_to(state, seat))
        self._rivals = {seat: self._least_loss(seat) for seat in open_seats}
        self._seat = next(iter(self._rivals)) if len(self._rivals) == 1 else None
        self._passes = False

    def prompt(self) -> tuple[str, str]:
        how = tr("Click the one that goes.") if self._is_alone else tr("Drag it to a rival.")
        return tr("The footprints let you send a giant away."), how

    def keys(self) -> Keys:
        giants = [("← →", tr("another giant"))] * (len(self._points) > 1)
        return [
            *giants,
            *[("↑ ↓", tr("a rival"))] * (len(self._rivals) > 1),
            ("P", tr("pass")),
            (tr("Enter"), tr("send")),
        ]

    def main_offer(self) -> Offer | None:
        if self._is_alone:
            return self.offer(tr("Send it away"), Send(self._cell))
        if self._seat is None:
            return None
        text = tr("Send it to {name}", name=self.state.seats[self._seat].title)
        return self.offer(text, Send(self._cell, self._seat))

    def other_offer(self) -> Offer | None:
        return self.offer(tr("Pass"), Pass())

    def marks(self) -> Marks:
        return Marks(self.shown(self._points), Send(self._cell, self._seat))

    def targets(self) -> Mapping[int, tuple[str, bool]]:
        return {seat: (loss, seat == self._seat) for seat, loss in self._rivals.items()}

    def start_from(self, move: Move) -> None:
        self._passes = isinstance(move, Pass)
        if isinstance(move, Send) and move.cell in self._points:
            self._cell = move.cell
            self._seat = move.seat if move.seat in self._rivals else self._seat

    def press(self, cell: Cell, pointer: QPoint) -> None:
        if cell not in self._points:
            self.refused.emit(tr("There is no giant on that square."))
        elif self._is_alone:
            self.chosen.emit(Send(cell))
        else:
            self._cell = cell
            self.lifted.emit(draw_giant, pointer)

    def point(self, cell: Cell | None) -> None:
        if self._is_alone and cell in self._points:
            self._cell = cell

    def drop(self, cell: Cell | None) -> bool:
        if cell is not None and cell != self._cell:
            self.refused.emit(why_not_to(self.state, self.state.seat))
        return False

    def take_seat(self, seat: int) -> bool:
        self.chosen.emit(Send(self._cell, seat))
        return True

    def take_key(self, key: Qt.Key, text: str) -> bool:
        offer, passes, self._passes = self.main_offer(), self._passes, False
        if key == Qt.Key.Key_P or (key in ENTER and passes):
            self.chosen.emit(Pass())
        elif key in ENTER and offer:
            offer.do()
        elif key in (*ENTER, *_UP_AND_DOWN) and self._rivals:
            seats, way = list(self._rivals), -1 if key == Qt.Key.Key_Up else 1
            at = min(0, way) if self._seat is None else seats.index(self._seat) + way
            self._seat = seats[at % len(seats)]
        elif key in (*ARROWS, Qt.Key.Key_Space):
            order = list(self._points)[:: -1 if key == Qt.Key.Key_Left else 1]
            self._cell = moved(self._cell, order, Qt.Key.Key_Space)
        else:
            return False
        return True

    def _least_loss(self, seat: int) -> str:
        """The rival chooses the crown."""
        changes = giant_changes(self.state.holdings[seat].kingdom, self.state.rules)
        return gain_text(max(changes.values())) if changes and self.shows_points else ""
