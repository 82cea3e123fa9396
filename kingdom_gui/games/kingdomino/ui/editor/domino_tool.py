"""Laying real dominoes on any free squares of any board, and moving or lifting them again."""

from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom, Placement, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.inspector import Inspector
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.views.aim import Aim, facing
from kingdom_gui.games.kingdomino.ui.views.hand import Hand
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ENTER


class _Source(NamedTuple):
    """The kingdom that a domino is being lifted from, with the domino still in it."""

    number: int
    entry: Entry


def _free_places(board: EditorView) -> dict[Placement, str]:
    kingdom = board.display.kingdom if board.display else Kingdom()
    free = [cell for cell in board.bounds.cells() if cell not in kingdom]
    return {Placement(a, b): "" for a in free for b in neighbours(a) if b in free}


class _RoamingHand(Hand):
    """Offers its domino to whichever board the pointer is over."""

    def __init__(self, boards: Sequence[EditorView], carrier: Carrier) -> None:
        super().__init__(boards[0], carrier)
        self.board, self._boards = boards[0], boards

    def turn_to(self, board: EditorView) -> None:
        self.board.show_ghost(None)
        self.board = self._view = board
        self._badges = _free_places(board)
        self._aim = Aim(self._badges, self.facing)

    def hover(self, point: QPoint) -> None:
        for board in self._boards:
            is_under = board.isVisible() and board.rect().contains(board.mapFromGlobal(point))
            if is_under and board is not self.board:
                self.turn_to(board)
        super().hover(point)


class DominoTool(QObject):
    #: A domino has been taken up, or is no longer held.
    held_changed = Signal()
    #: One that was chosen in the tray by keyboard has been laid or put back.
    done_by_keys = Signal()
    #: The points that the active kingdom would gain where the ghost is, or None.
    previewed = Signal(object)

    def __init__(
        self,
        edits: SheetEdits,
        inspector: Inspector,
        boards: Sequence[EditorView],
        carrier: Carrier,
    ) -> None:
        super().__init__(edits)
        self.held: Domino | None = None
        self._edits, self._inspector, self._boards = edits, inspector, boards
        self._source: _Source | None = None
        self._last: Domino | None = None  # a hand lets go before it tells where
        self._hand = _RoamingHand(boards, carrier)
        self._hand.dropped.connect(self._lay)
        self._hand.aimed.connect(self._preview)
        self._hand.missed.connect(self._miss)
        self._hand.dropped_outside.connect(self._return_to_tray)
        self._hand.carrying_changed.connect(self._follow_carrying)

    def take_from_tray(self, domino: Domino, pointer: QPoint | None = None) -> None:
        """With no pointer, the keys move it. One that is in use comes off its kingdom."""
        self.let_go()
        entries = enumerate(self._edits.sheet.entries)
        users = (_Source(n, entry) for n, entry in entries if entry.placement_of(domino))
        self._hold(domino, next(users, None), pointer)

    def lift(self, board: EditorView, cell: Cell, pointer: QPoint | None = None) -> bool:
        """Whether a domino lies there. Painted squares count once they are known to pair up."""
        self.let_go()
        entry = self._paired(board, cell)
        if laid := entry.domino_at(cell):
            self._hold(laid.domino, _Source(board.index, entry), pointer)
        return laid is not None

    def turn(self, board: EditorView, cell: Cell) -> None:
        self._edits.edit(self._paired(board, cell).with_domino_turned(cell))

    def let_go(self) -> None:
        if self.held is not None:
            self.held = None
            self._hand.let_go()
            self.held_changed.emit()

    def take_key(self, board: EditorView, event: QKeyEvent) -> bool:
        key, cell = event.key(), board.typist.cursor
        if self.held is not None:
            return self._steer(event)
        if board.entry.kingdom.squares.get(cell) is None:
            return False
        laid = board.entry.domino_at(cell)
        if key in (*ENTER, Qt.Key.Key_Space) and board.typist.last is None:
            return self.lift(board, cell)
        if key == Qt.Key.Key_R and laid:
            self.turn(board, cell)
            return True
        return key == Qt.Key.Key_Delete and bool(laid and self._remove(board.entry, laid.domino))

    def _steer(self, event: QKeyEvent) -> bool:
        is_from_tray = self._source is None
        if event.key() == Qt.Key.Key_Escape:
            self.let_go()
        elif event.key() == Qt.Key.Key_Delete:
            self._return_to_tray()
        else:
            self._hand.take_key(event)
        if self.held is None and is_from_tray:
            self.done_by_keys.emit()
        return True

    def _remove(self, entry: Entry, domino: Domino) -> bool:
        return self._edits.edit(entry.without(domino))

    def _paired(self, board: EditorView, cell: Cell) -> Entry:
        entry, order = board.entry, self._inspector.findings[board.index].order
        is_loose = cell in entry.kingdom.squares and entry.domino_at(cell) is None
        return entry.with_known_dominoes(order) if order and is_loose else entry

    def _hold(self, domino: Domino, source: _Source | None, pointer: QPoint | None) -> None:
        board, hand = self._boards[self._edits.active], self._hand
        lay_at = source.entry.placement_of(domino) if source else None
        if pointer is None:
            board.setFocus()
        self.held = self._last = domino
        self._source = source
        if source is not None:
            self._boards[source.number].show_instead(source.entry.without(domino).kingdom)
        hand.turn_to(board)
        places = _free_places(board)
        hand.hold(domino, self._edits.sheet.rules.tiles, places, facing(lay_at) if lay_at else 0)
        if pointer is not None:
            hand.lift(pointer)
        elif places:
            near = min(places, key=lambda p: (dist(p.a, board.typist.cursor), facing(p)))
            hand.aim_at(lay_at if lay_at and lay_at in places else near)
        self.held_changed.emit()

    def _follow_carrying(self) -> None:
        if not self._hand.is_carried:
            self.let_go()

    def _preview(self, placement: Placement | None) -> None:
        board, rules, gain = self._hand.board, self._edits.sheet.rules, None
        if placement and self.held and board.display and board.index == self._edits.active:
            after = board.display.kingdom.with_domino(self.held, placement)
            gain = final_score(after, rules).total - final_score(board.entry.kingdom, rules).total
        self.previewed.emit(gain)

    def _lay(self, placement: Placement) -> None:
        index, domino, source = self._hand.board.index, self._last, self._source
        assert domino is not None

        def laid(sheet: Sheet) -> Sheet:
            if source is not None:
                left = source.entry if source.number == index else source.entry.without(domino)
                sheet = sheet.with_entry(source.number, left)
            return sheet.with_entry(index, sheet.entries[index].with_domino(domino, placement))

        self._finish(index, laid)

    def _return_to_tray(self) -> None:
        if (source := self._source) is None or (domino := self._last) is None:
            self.let_go()
        else:
            left = source.entry.without(domino)
            self._finish(source.number, lambda sheet: sheet.with_entry(source.number, left))

    def _finish(self, index: int, making: Callable[[Sheet], Sheet]) -> None:
        self.let_go()
        self._edits.activate(index)
        self._edits.change(making)

    def _miss(self, placement: Placement) -> None:
        self.let_go()
        if any(map(self._hand.board.bounds.holds, placement)):
            self._edits.refused.emit(tr("a domino needs two free squares"))
        else:
            self._return_to_tray()
