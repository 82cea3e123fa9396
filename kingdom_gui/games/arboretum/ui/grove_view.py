"""The growing arboretum, with its paths, its open places and the ghost of a card to be laid."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from kingdom_gui.core.play.cells import ORIGIN, Cell
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import Card, Grove
from kingdom_gui.games.arboretum.rules.layout_text import layout_text
from kingdom_gui.games.arboretum.rules.scoring import Layout, SpeciesScore
from kingdom_gui.games.arboretum.ui.card_art import draw_ring, radius_of
from kingdom_gui.games.arboretum.ui.grove_art import Grid, draw_cards, draw_paths
from kingdom_gui.games.arboretum.ui.zone import ENTER, Zone
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import pill, rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS

_PADDING = 8


class Ghost(NamedTuple):
    """`scores` are those with the card laid; `badge` is what it would add."""

    card: Card
    cell: Cell
    scores: Sequence[SpeciesScore]
    badge: str = ""


class GroveView(Zone):
    #: Enter on the cursor's cell.
    chosen = Signal(object)
    cursor_moved = Signal(object)
    #: The species whose path is under the pointer, or None.
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(tr("Your arboretum"))
        self.grove: Grove = {}
        self.ghost: Ghost | None = None
        self.cursor_cell: Cell = ORIGIN
        self.advised: Cell | None = None
        self._scores: Sequence[SpeciesScore] = ()
        self._open: Sequence[Cell] = ()
        self._lit: str | None = None

    @property
    def grid(self) -> Grid:
        room = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        return Grid.fitted(self.grove, room, room.height() / 4, margin=1)

    def show_grove(
        self, grove: Grove, scores: Sequence[SpeciesScore], open_cells: Sequence[Cell] = ()
    ) -> None:
        self.grove, self._scores, self._open, self.ghost = grove, scores, open_cells, None
        self.cursor_cell, self.advised = self._within_view(self.cursor_cell), None
        self.setAccessibleDescription(layout_text(Layout(grove)))
        self.update()

    def show_ghost(self, ghost: Ghost | None) -> None:
        if ghost != self.ghost:
            self.ghost = ghost
            self.update()

    def light(self, species: str | None) -> None:
        self._lit = species
        self.update()

    def cell_under(self, point: QPoint) -> Cell:
        """The cell at a global point. An empty table takes its first card anywhere."""
        return self.grid.cell_at(self.local(point)) if self.grove else ORIGIN

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER:
            self.is_keyed = True
            if not event.isAutoRepeat():
                self.chosen.emit(self.cursor_cell)
        elif event.key() in ARROWS:
            (x, y), (dx, dy) = self.cursor_cell, ARROWS[event.key()]
            self.cursor_cell, self.is_keyed = self._within_view((x + dx, y + dy)), True
            card = self.grove.get(self.cursor_cell)
            announce(self, "{}, {} {}".format(*self.cursor_cell, card.name if card else ""))
            self.cursor_moved.emit(self.cursor_cell)
        else:
            return False
        self.update()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, colours, ghost = self.grid, theme.current(), self.ghost
        laid = {cell: card for cell, card in self.grove.items() if card != self._away}
        with QPainter(self) as painter:
            rounded_box(painter, self.rect().adjusted(2, 2, -2, -2), 16, colours.mat)
            for cell in self._open:
                _draw_open(painter, grid.rect(cell), is_advised=cell == self.advised)
            draw_cards(painter, grid, laid, self.cards)
            if ghost:
                with saved(painter):
                    painter.setOpacity(0.7)
                    self.cards.draw(painter, grid.rect(ghost.cell), ghost.card)
                draw_ring(painter, grid.rect(ghost.cell), colours.accent, dashed=True)
            scores = ghost.scores if ghost else self._scores
            draw_paths(painter, grid, scores, self.cards, None if ghost else self._lit)
            if self.shows_cursor:
                draw_ring(painter, grid.rect(self.cursor_cell), colours.accent)
            if ghost and ghost.badge:
                rect = grid.rect(ghost.cell)
                above = QPointF(rect.center().x() + rect.width() / 4, max(rect.top() - 10, 16))
                pill(painter, above, ghost.badge, px=15, halo=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_keyed = False
        card = self.grove.get(self.grid.cell_at(event.position()))
        if card and event.button() == Qt.MouseButton.LeftButton:
            self.lifted.emit(card, event.globalPosition().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self.grid.cell_at(event.position())
        through = [each.species for each in self._scores if each.path and cell in each.path.cells]
        own = self.grove[cell].species if through else None
        self._point_at(own if own in through else next(iter(through), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, species: str | None) -> None:
        if species != self._lit:
            self.pointed.emit(species)

    def _within_view(self, cell: Cell) -> Cell:
        if not self.grove:
            return ORIGIN
        grid = self.grid
        x = max(grid.columns[0], min(cell[0], grid.columns[-1]))
        return x, max(grid.rows[0], min(cell[1], grid.rows[-1]))


def _draw_open(painter: QPainter, rect: QRectF, *, is_advised: bool) -> None:
    colours = theme.current()
    rounded_box(painter, rect, radius_of(rect), colours.well, theme.faded(colours.accent, 0.35))
    if is_advised:
        rounded_box(painter, rect, radius_of(rect), colours.lit, colours.gold, 3)
    sign = QRectF(0, 0, min(18, rect.width() / 2), min(18, rect.width() / 2))
    sign.moveCenter(rect.center())
    art.draw_icon(painter, "plus", sign, theme.mix(colours.accent, colours.well, 0.4))
