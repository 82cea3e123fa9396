"""Hands what the mouse and the keys do on each board to the tool that is in use."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.court_tile import SIGN as TILE_SIGN
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.variant.ruleset import SEAT_LIMIT
from kingdom_gui.games.kingdomino.sheet.brush import Brush, Tool
from kingdom_gui.games.kingdomino.sheet.supplies import Supply
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.domino_tool import DominoTool
from kingdom_gui.games.kingdomino.ui.editor.inspector import Inspector
from kingdom_gui.games.kingdomino.ui.editor.paint_tool import PaintTool
from kingdom_gui.games.kingdomino.ui.editor.piece_tool import PieceTool
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.editor.toolbox import Mode, Toolbox
from kingdom_gui.ui.widgets.carrier import Carrier

_PAGE_KEYS = {Qt.Key.Key_PageDown: 1, Qt.Key.Key_PageUp: -1}


class Controls(QObject):
    #: A board's index, and the Cell under the pointer or the cursor, or None.
    pointed = Signal(int, object)

    def __init__(
        self, page: QWidget, edits: SheetEdits, inspector: Inspector, toolbox: Toolbox
    ) -> None:
        super().__init__(page)
        self._edits, self._toolbox = edits, toolbox
        self._pointed: tuple[int, Cell | None] = (0, None)
        self.boards = [EditorView(index) for index in range(SEAT_LIMIT)]
        self.painting = PaintTool(edits)
        carrier = Carrier(page)
        self.laying = DominoTool(edits, inspector, self.boards, carrier)
        self.placing = PieceTool(edits, self.boards, carrier)
        toolbox.pieces.pressed.connect(self.placing.take_from_tray)
        self.painting.finished.connect(self._go_on)
        self.laying.done_by_keys.connect(toolbox.box.tray.setFocus)
        toolbox.box.tray.pressed.connect(self.laying.take_from_tray)
        toolbox.box.tray.entered.connect(self.laying.take_from_tray)
        for board in self.boards:
            board.focused.connect(partial(edits.activate, board.index))
            board.pressed.connect(partial(self._press, board))
            board.pointed.connect(partial(self._move, board))
            board.left.connect(partial(self._point_at, board, None))
            board.released.connect(self.painting.release)
            board.right_pressed.connect(partial(self._right_press, board))
            board.key_pressed.connect(partial(self.take_key, board))

    @property
    def is_laying(self) -> bool:
        return self._toolbox.mode is Mode.DOMINOES

    @property
    def is_placing(self) -> bool:
        return self._toolbox.mode is Mode.PIECES

    @property
    def held(self) -> Domino | Supply | None:
        return self.laying.held or self.placing.held

    def keys(self) -> list[tuple[str, str]]:
        terrains = self._edits.sheet.rules.tiles.terrains.values()
        pieces = [
            ("!  +", tr("Giant, or token, on the square just typed")),
            (":", tr("Choose a piece for that square")),
        ]
        return [
            (" ".join(each.letter for each in terrains), tr("Paint a square and move on")),
            ("0–9", tr("Crowns on the square just typed")),
            ("C  .  *", tr("Castle, empty square, tax collector")),
            *(pieces if self._edits.sheet.rules.expansions else ()),
            (tr("Arrows"), tr("Move the cursor, or what you hold")),
            (tr("Enter"), tr("Next row or kingdom; lift or lay a domino or a piece")),
            (tr("PgUp, PgDn"), tr("Go to another kingdom")),
            (tr("Space"), tr("Use the brush at the cursor")),
            (tr("Backspace, Del"), tr("Empty a square; return a domino or a piece")),
            ("R", tr("Turn the domino")),
            (tr("Esc"), tr("Put down the brush, or what you hold")),
        ]

    def interrupt(self) -> None:
        self.painting.interrupt()
        self.let_go()

    def let_go(self) -> None:
        self.laying.let_go()
        self.placing.let_go()

    def take_key(self, board: EditorView, event: QKeyEvent) -> None:
        brush = self._toolbox.brushes.brush if self._toolbox.mode is Mode.PAINT else None
        if self.placing.held is not None:
            self.placing.steer(event)
            event.accept()
        elif event.key() == Qt.Key.Key_Escape and brush:
            self._toolbox.brushes.put_down()
            event.accept()
        elif (self.is_laying and self.laying.take_key(board, event)) or self._take_piece_key(
            board, event
        ):
            event.accept()
        elif event.key() in _PAGE_KEYS:
            self._go_on(_PAGE_KEYS[Qt.Key(event.key())])
            event.accept()
        elif self.painting.take_key(board, event, brush):
            event.accept()
            self._point_at(board, None if board.typist.last else board.typist.cursor)

    def _take_piece_key(self, board: EditorView, event: QKeyEvent) -> bool:
        if event.text() == TILE_SIGN and self._edits.sheet.rules.expansions:
            self._toolbox.turn_to(Mode.PIECES)
            self._toolbox.pieces.setFocus()
            return True
        if self.is_placing and self.placing.take_key(board, event):
            return True
        return self.placing.type_piece(board, event.text())

    def _go_on(self, step: int = 1) -> None:
        self._edits.activate((self._edits.active + step) % len(self._edits.sheet.entries))

    def _press(self, board: EditorView, point: QPointF) -> None:
        self.interrupt()
        self._edits.activate(board.index)
        if self.painting.settle_doubt(board, point):
            return
        cell, castle = board.cell_at(point), board.entry.kingdom.castle
        if self.is_placing:
            self.painting.press(board, point, None)
            self.placing.use(board, cell, board.mapToGlobal(point.toPoint()))
        elif not self.is_laying:
            self.painting.press(board, point, self._toolbox.brushes.brush)
        elif not self.laying.lift(board, cell, board.mapToGlobal(point.toPoint())):
            is_for_castle = cell == castle or (castle is None and not board.entry.content_at(cell))
            self.painting.press(board, point, Brush(Tool.CASTLE) if is_for_castle else None)

    def _right_press(self, board: EditorView, cell: Cell) -> None:
        self.interrupt()
        self._edits.activate(board.index)
        if self.is_laying:
            self.laying.turn(board, cell)
        elif self.is_placing:
            self.placing.remove(board, cell)
        else:
            self._edits.edit(board.entry.painted(cell, None))

    def _move(self, board: EditorView, point: QPointF) -> None:
        self.painting.move(board, point)
        cell = board.cell_at(point)
        self._point_at(board, cell if board.bounds.holds(cell) else None)

    def _point_at(self, board: EditorView, cell: Cell | None) -> None:
        if (board.index, cell) != self._pointed:
            self._pointed = board.index, cell
            self.pointed.emit(*self._pointed)
