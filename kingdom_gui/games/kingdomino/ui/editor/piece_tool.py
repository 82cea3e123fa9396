"""Putting giants, tokens and tiles on the squares of any board, and moving or removing them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.piece import Piece
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.supplies import KEYS, Supply, supplies
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.games.kingdomino.ui.editor import marks
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.piece_tray import piece_card
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.expansions.cards import carried_picture
from kingdom_gui.games.kingdomino.ui.expansions.cursor import moved
from kingdom_gui.games.kingdomino.ui.expansions.marks import gain_text
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER

_REMOVING = Qt.Key.Key_Delete, Qt.Key.Key_Backspace


class _Spot(NamedTuple):
    number: int  # of the kingdom
    cell: Cell


class PieceTool(QObject):
    """It is the Carrier's cargo. Every square's points are worked out when a piece is taken up."""

    #: A piece has been taken up, or is no longer held.
    held_changed = Signal()

    def __init__(self, edits: SheetEdits, boards: Sequence[EditorView], carrier: Carrier) -> None:
        super().__init__(edits)
        self.held: Supply | None = None
        self._edits, self._boards, self._carrier = edits, boards, carrier
        self._source: _Spot | None = None
        self._aim: _Spot | None = None
        for board in boards:
            board.labels.append(partial(self._paint, board))

    def take_from_tray(self, supply: Supply, pointer: QPoint | None = None) -> None:
        """With no pointer, the keys move it."""
        self._hold(supply, None, pointer)

    def use(self, board: EditorView, cell: Cell, pointer: QPoint | None = None) -> None:
        """Lifts the square's piece. A bare square gets the giant or the token that it can take."""
        rules, entry = self._edits.sheet.rules, board.entry
        if piece := entry.top_piece(cell):
            self._hold(supplies(rules)[piece], _Spot(board.index, cell), pointer)
            return
        plain = [each.piece for each in supplies(rules, rules.expansions).values() if each.key]
        if plain and cell in entry.kingdom:
            fitting = max(plain, key=partial(entry.takes, cell))
            self._edit(lambda entry: entry.with_piece(cell, fitting))

    def remove(self, board: EditorView, cell: Cell) -> bool:
        piece = board.entry.top_piece(cell)
        return piece is not None and self._edits.edit(board.entry.without_piece(cell, piece))

    def type_piece(self, board: EditorView, key: str) -> bool:
        """Whether the key is a piece's. It acts on the square just typed, as a digit does."""
        if (piece := KEYS.get(key)) is None:
            return False
        rules, cell = self._edits.sheet.rules, board.typist.target
        supply = supplies(rules)[piece]
        if supply.option in rules.expansions or piece in board.entry.pieces_at(cell):
            gesture = board.typist.last and (board, board.typist.last)
            self._edit(lambda entry: entry.with_piece_counted(cell, piece), gesture)
        else:
            self._edits.refused.emit(supply.why_not)
        return True

    def take_key(self, board: EditorView, event: QKeyEvent) -> bool:
        """The keys of the Pieces tool, while nothing is held."""
        key, cell = event.key(), board.typist.cursor
        if key in (*ENTER, Qt.Key.Key_Space) and board.typist.last is None:
            is_meant = key == Qt.Key.Key_Space or board.entry.top_piece(cell) is not None
            if is_meant and not event.isAutoRepeat():
                self.use(board, cell)
            return is_meant
        is_rubbing_out = key == Qt.Key.Key_Backspace and board.typist.last is not None
        return key in _REMOVING and not is_rubbing_out and self.remove(board, cell)

    def steer(self, event: QKeyEvent) -> None:
        """The keys while a piece is held."""
        key, aim = Qt.Key(event.key()), self._aim
        if key == Qt.Key.Key_Escape or aim is None:
            self.let_go()
        elif key in _REMOVING:
            self._put(None)
        elif key in ENTER and not event.isAutoRepeat():
            self._put(aim)
        elif key in (*ARROWS, Qt.Key.Key_Space):
            self._step_to(aim._replace(cell=moved(aim.cell, self._offers(aim), key)))

    def let_go(self) -> None:
        if self.held is not None:
            self.put_back()
            self._carrier.cancel()

    def hover(self, point: QPoint) -> None:
        self._aim_at(self._spot_at(point))

    def drop(self, point: QPoint) -> bool:
        return self._put(self._spot_at(point))

    def turn(self, quarters: int) -> None:
        """These pieces have no way round."""

    def put_back(self) -> None:
        if self.held is not None:
            self.held = self._aim = None
            for board in self._boards:
                board.offer(None)
            self.held_changed.emit()

    def _edit(self, making: Callable[[Entry], Entry], gesture: object = None) -> None:
        edits = self._edits
        edits.change(lambda sheet: sheet.with_entry(edits.active, making(edits.entry)), gesture)

    def _hold(self, supply: Supply, source: _Spot | None, pointer: QPoint | None) -> None:
        self.let_go()
        sheet, board = self._edits.sheet, self._boards[self._edits.active]
        lifted = _without(sheet, source, supply.piece)
        gains = [_gains(sheet, lifted, at, supply.piece) for at in range(len(sheet.entries))]
        if pointer is None and not gains[board.index]:
            text = tr("No square of this kingdom can take “{piece}”.", piece=supply.name)
            self._edits.refused.emit(text)
            return
        self.held, self._source = supply, source
        if source is not None:
            board.show_instead(lifted.entries[source.number].kingdom)
        for each, offers in zip(self._boards, gains, strict=False):
            each.offer(offers)
        self.held_changed.emit()
        if pointer is None:
            board.setFocus()
            near = source.cell if source else board.typist.target
            self._step_to(_Spot(board.index, min(gains[board.index], key=partial(dist, near))))
        else:
            paint, side = piece_card(supply, sheet.rules.tiles).paint, board.grid.square
            self._carrier.lift(
                self, *carried_picture(paint, side, board.devicePixelRatioF()), pointer
            )

    def _put(self, spot: _Spot | None) -> bool:
        """With no spot, it goes back to the tray."""
        assert self.held is not None
        piece, source = self.held.piece, self._source
        self.put_back()

        def placed(sheet: Sheet) -> Sheet:
            sheet = _without(sheet, source, piece)
            if spot is None:
                return sheet
            entry = sheet.entries[spot.number].with_piece(spot.cell, piece)
            return sheet.with_entry(spot.number, entry)

        if spot is not None:
            self._edits.activate(spot.number)
        return (spot or source) is not None and self._edits.change(placed)

    def _spot_at(self, point: QPoint) -> _Spot | None:
        for board in self._boards:
            cell = board.cell_at(board.mapFromGlobal(QPointF(point)))
            if board.isVisible() and board.bounds.holds(cell):
                return _Spot(board.index, cell)
        return None

    def _aim_at(self, spot: _Spot | None) -> None:
        if spot != self._aim:
            for each in filter(None, (self._aim, spot)):
                self._boards[each.number].update()
            self._aim = spot

    def _step_to(self, spot: _Spot) -> None:
        self._aim_at(spot)
        points = gain_text(self._offers(spot)[spot.cell])
        announce(self._boards[spot.number], f"{marks.cell_name(spot.cell)}: {points}")

    def _offers(self, spot: _Spot) -> Mapping[Cell, int]:
        return self._boards[spot.number].offers or {}

    def _paint(self, board: EditorView, painter: QPainter, grid: Grid) -> None:
        if self.held is not None and board.display and board.offers is not None:
            cell = self._aim.cell if self._aim and self._aim.number == board.index else None
            marks.draw_held(painter, grid, board.display, self.held.piece, board.offers, cell)


def _without(sheet: Sheet, source: _Spot | None, piece: Piece) -> Sheet:
    if source is None:
        return sheet
    entry = sheet.entries[source.number].without_piece(source.cell, piece)
    return sheet.with_entry(source.number, entry)


def _gains(sheet: Sheet, lifted: Sheet, index: int, piece: Piece) -> dict[Cell, int]:
    """For each square that takes the piece, how the kingdom's score would differ from now."""
    entry, now = lifted.entries[index], final_score(sheet.entries[index].kingdom, sheet.rules).total
    return {
        cell: final_score(entry.kingdom.with_piece(cell, piece), sheet.rules).total - now
        for cell in entry.kingdom.bounds.cells()
        if entry.takes(cell, piece)
    }
