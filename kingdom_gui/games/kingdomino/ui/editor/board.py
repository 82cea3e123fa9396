"""One kingdom of the sheet on its mat, with the editor's marks and a cursor."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Kingdom
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet, is_line
from kingdom_gui.games.kingdomino.sheet.typist import Typist
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.games.kingdomino.ui.editor import marks
from kingdom_gui.games.kingdomino.ui.editor.inspector import Findings
from kingdom_gui.games.kingdomino.ui.expansions.marks import draw_shares
from kingdom_gui.games.kingdomino.ui.views.framing import cells_in_play
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import Display, KingdomView


class EditorView(KingdomView):
    """Its tools answer `key_pressed`, and accept the event if the key is theirs."""

    key_pressed = Signal(QKeyEvent)
    focused = Signal()
    right_pressed = Signal(object)

    def __init__(self, index: int) -> None:
        super().__init__("")
        self.index = index
        self.entry = Entry()
        self.typist = Typist()
        self.marked: set[Cell] = set()
        self._is_ringed = False
        #: While a piece is held, the points of each square that takes it.
        self.offers: Mapping[Cell, int] | None = None
        #: What each character scores.
        self.shares: dict[Cell, int] = {}
        self.counts_clicks = True
        self.shows_order = False
        self.setAccessibleName(tr("Kingdom {number}", number=index + 1))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(90, 90)
        self.overlays.append(self._paint_marks)

    @property
    def bounds(self) -> Bounds:
        return self.display.bounds if self.display else Bounds(0, 0, 0, 0)

    def refresh(
        self, sheet: Sheet, findings: Findings, colour: int, *, roomy: bool, ordered: bool
    ) -> None:
        """If `roomy`, the mat reaches as far as the next domino could lie."""
        entry, frame = sheet.entries[self.index], sheet.rules.kingdom.frame
        self._follow_change(entry)
        kingdom, shows_order = entry.kingdom, ordered and bool(findings.order)
        taken = cells_in_play(kingdom, frame) if roomy else kingdom.bounds
        grid = sheet.grid_of(entry)
        bounds = grid.including(taken[:2], taken[2:])
        if is_line(kingdom, longer_than=grid.height):
            bounds = taken
        offered = kingdom.reach(frame) if roomy and kingdom.castle else grid
        shown = replace(kingdom, laid=findings.order or ()) if shows_order else kingdom
        display = Display(shown, sheet.rules.tiles, bounds, colour, "", set(offered.cells()))
        shares = {each.cell: each.points for each in sheet.characters(entry)}
        was = self.display, self.entry.in_seat_of(entry), self.marked, self.shows_order, self.shares
        is_same = was == (display, entry, findings.cells, shows_order, shares)
        self.entry, self.marked, self.shows_order = entry, findings.cells, shows_order
        self.shares = shares
        if not bounds.holds(self.typist.cursor):
            self.typist = Typist(bounds[:2])
        if not is_same:
            self.show_display(display)

    def show_instead(self, kingdom: Kingdom) -> None:
        """Until the next `refresh`: for while one of its dominoes or pieces is in the air."""
        if self.display is not None:
            self.marked, self.shows_order, self.shares = set(), False, {}
            self.show_display(replace(self.display, kingdom=kingdom, lit=None))

    def set_active(self, is_active: bool, *, among_others: bool) -> None:
        """Tab skips the others, or the way to the tools would change which kingdom they act on."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_active else Qt.FocusPolicy.ClickFocus)
        if self._is_ringed != (is_active and among_others):
            self._is_ringed = not self._is_ringed
            self.update()

    def offer(self, offers: Mapping[Cell, int] | None) -> None:
        """They take the place of the cursor, and of the characters' points."""
        self.offers = offers
        self.redraw()

    def set_typist(self, typist: Typist) -> None:
        self.typist = typist
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            if self._is_ringed:
                marks.draw_active(painter, self.grid.span(self.bounds))
            if self.hasFocus() and self.offers is None and not (self.ghost or self.shows_order):
                marks.draw_cursor(painter, self.cell_rect(self.typist.cursor))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        self.key_pressed.emit(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_pressed.emit(self.cell_at(event.position()))
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Crowns are counted in quick clicks."""
        if self.counts_clicks or event.button() == Qt.MouseButton.RightButton:
            self.mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def _follow_change(self, entry: Entry) -> None:
        """The cursor goes to a square that was clicked or undone, so that typing goes on there."""
        cells = {*entry.kingdom.cells, *self.entry.kingdom.cells}
        changed = [cell for cell in cells if entry.content_at(cell) != self.entry.content_at(cell)]
        if changed:
            cursor = changed[0] if len(changed) == 1 else self.typist.cursor
            self.set_typist(Typist(cursor) if entry.kingdom.cells else Typist())

    def _paint_marks(self, painter: QPainter, grid: Grid) -> None:
        assert self.display is not None
        for cell in self.marked - self.entry.doubts.keys():
            marks.draw_problem(painter, grid.rect(cell))
        for cell, readings in self.entry.doubts.items():
            marks.draw_doubt(painter, grid.rect(cell), readings, self.display.tiles)
        if self.entry.total is not None:
            marks.draw_total(painter, grid.span(self.bounds), self.entry.total)
        if self.shows_order:
            marks.draw_order(painter, grid, self.display.kingdom.laid)
        elif self.offers is None:
            draw_shares(painter, grid, self.shares)
