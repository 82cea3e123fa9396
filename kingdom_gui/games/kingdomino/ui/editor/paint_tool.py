"""Painting a board's squares, with the mouse or by typing."""

import math
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import listed
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.rules.board.pieces import COLLECTOR
from kingdom_gui.games.kingdomino.sheet.brush import Brush
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.problems import content_name
from kingdom_gui.games.kingdomino.sheet.supplies import supplies
from kingdom_gui.games.kingdomino.sheet.typist import Typist
from kingdom_gui.games.kingdomino.ui.editor import marks
from kingdom_gui.games.kingdomino.ui.editor.board import EditorView
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER

# A stroke takes a square only well inside it, so that cutting a corner paints no neighbour.
_INSIDE = 0.36
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


@dataclass(eq=False)
class _Stroke:
    brush: Brush
    before: Entry
    point: QPointF
    cells: list[Cell] = field(default_factory=list)


class PaintTool(QObject):
    """It works on the active kingdom, whose board is handed in."""

    #: Enter was pressed after the last row.
    finished = Signal()

    def __init__(self, edits: SheetEdits) -> None:
        super().__init__(edits)
        self._edits = edits
        self._stroke: _Stroke | None = None

    def press(self, board: EditorView, point: QPointF, brush: Brush | None) -> None:
        cell = board.cell_at(point)
        if not board.bounds.holds(cell):
            return
        board.set_typist(Typist(cell))
        if brush is not None:
            self._stroke = _Stroke(brush, board.entry, point, [cell])
            self._edits.edit(brush.stroked(board.entry, [cell]), self._stroke)

    def settle_doubt(self, board: EditorView, point: QPointF) -> bool:
        """Whether the point is on a doubtful square's other reading or its question mark."""
        cell, entry = board.cell_at(point), board.entry
        if (readings := entry.doubts.get(cell)) is None:
            return False
        if readings and marks.chip_rect(board.cell_rect(cell)).contains(point):
            return self._edits.edit(entry.painted(cell, readings[0]))
        is_kept = marks.keep_rect(board.cell_rect(cell)).contains(point)
        return is_kept and self._edits.edit(entry.painted(cell, entry.content_at(cell)))

    def move(self, board: EditorView, point: QPointF) -> None:
        if (stroke := self._stroke) is None:
            return
        way, stroke.point, count = QLineF(stroke.point, point), point, len(stroke.cells)
        steps = max(1, math.ceil(4 * way.length() / board.grid.square))
        for spot in (way.pointAt(step / steps) for step in range(1, steps + 1)):
            (x, y), cell = board.grid.exact(spot), board.cell_at(spot)
            is_inside = max(abs(x - cell[0]), abs(y - cell[1])) < _INSIDE
            if is_inside and cell != stroke.cells[-1] and board.bounds.holds(cell):
                stroke.cells.append(cell)
        if len(stroke.cells) > count:
            self._edits.edit(stroke.brush.stroked(stroke.before, stroke.cells), stroke)

    def release(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke is not None and len(stroke.cells) == 1:
            tiles = self._edits.sheet.rules.tiles
            self._edits.edit(stroke.brush.clicked(stroke.before, stroke.cells[0], tiles), stroke)

    def interrupt(self) -> None:
        self._stroke = None

    def take_key(self, board: EditorView, event: QKeyEvent, brush: Brush | None) -> bool:
        key, typist, entry = Qt.Key(event.key()), board.typist, board.entry
        if event.modifiers() & _COMMAND_KEYS:
            return False
        self.interrupt()
        if key in ARROWS:
            self._step(board, ARROWS[key])
        elif key in ENTER:
            self._next_row(board)
        elif key == Qt.Key.Key_Backspace:
            self._commit(board, *typist.rubbed_out(entry, self._edits.sheet.grid_of(entry)))
        elif key == Qt.Key.Key_Delete:
            self._commit(board, Typist(typist.cursor), entry.painted(typist.cursor, None))
        elif key == Qt.Key.Key_Space and brush and typist.last is None:
            self._edits.edit(brush.clicked(entry, typist.cursor, self._edits.sheet.rules.tiles))
        elif len(event.text()) == 1 and event.text().isprintable():
            self._type(board, event.text())
        else:
            return False
        return True

    def _type(self, board: EditorView, key: str) -> None:
        tiles, grid = self._edits.sheet.rules.tiles, self._edits.sheet.grid_of(board.entry)
        try:
            typist, entry = board.typist.typed(key, board.entry, tiles, grid)
        except IllegalMove as refusal:
            self._edits.refused.emit(str(refusal))
        else:
            self._commit(board, typist, entry)

    def _commit(self, board: EditorView, typist: Typist, entry: Entry) -> None:
        # A letter and the crowns after it are one step to undo.
        if self._edits.edit(entry, typist.last and (board, typist.last)):
            board.set_typist(typist)

    def _next_row(self, board: EditorView) -> None:
        grid = self._edits.sheet.grid_of(board.entry)
        if board.typist.has_finished(grid):
            self.finished.emit()
        else:
            board.set_typist(board.typist.on_next_row(grid))

    def _step(self, board: EditorView, direction: Cell) -> None:
        x, y = board.typist.cursor
        cell = (x + direction[0], y + direction[1])
        cell = cell if board.bounds.holds(cell) else (x, y)
        board.set_typist(Typist(cell))
        entry, rules = board.entry, self._edits.sheet.rules
        pieces = [supplies(rules)[each].name for each in entry.pieces_at(cell) if each != COLLECTOR]
        there = listed([content_name(entry.content_at(cell)), *pieces])
        announce(board, f"{marks.cell_name(cell)}: {there}")
