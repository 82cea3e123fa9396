"""The growing arboretum, with its paths, its open places and the ghost of a card to be laid."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent

from kingdom_gui.core.play.cells import ORIGIN, Cell
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import Card, Grove
from kingdom_gui.games.arboretum.rules.layout_text import layout_text
from kingdom_gui.games.arboretum.rules.scoring import Layout, SpeciesScore
from kingdom_gui.games.arboretum.ui.card_art import draw_ring, radius_of
from kingdom_gui.games.arboretum.ui.grove_art import Grid, draw_cards, draw_paths
from kingdom_gui.games.arboretum.ui.zone import CHOOSING_KEYS, Zone
from kingdom_gui.games.arboretum.ui.zoom import STEP, Zoom
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import pill, rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.keys import ARROWS
from kingdom_gui.ui.widgets.layouts import column, row

_PADDING = 8
_ZOOM_KEYS: dict[int, float] = {
    Qt.Key.Key_Plus: STEP,
    Qt.Key.Key_Equal: STEP,
    Qt.Key.Key_Minus: 1 / STEP,
    Qt.Key.Key_0: 0,
}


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
        super().__init__(tr("Your arboretum"))
        self.grove: Grove = {}
        self.ghost: Ghost | None = None
        self.cursor_cell: Cell = ORIGIN
        self.advised: Cell | None = None
        self._scores: Sequence[SpeciesScore] = ()
        self._open: Sequence[Cell] = ()
        self._lit: str | None = None
        self._zoom = Zoom()
        self._panned_from: QPointF | None = None
        buttons = (
            self._zoom_button("plus", tr("Zoom in"), STEP),
            self._zoom_button("minus", tr("Zoom out"), 1 / STEP),
            self._zoom_button("fit", tr("Show the whole arboretum"), 0),
        )
        row(None, column(*buttons, None, spacing=4), on=self).setContentsMargins(10, 10, 10, 10)

    @property
    def grid(self) -> Grid:
        return self._zoom.grid(self.grove, self._room)

    @property
    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)

    def move_cursor_to(self, cell: Cell) -> None:
        self.cursor_cell = self._within_view(cell)
        self._zoom.reveal(self.grid.rect(self.cursor_cell), self._room)

    def take_zoom_key(self, event: QKeyEvent) -> bool:
        if event.key() in _ZOOM_KEYS:
            self._scale(_ZOOM_KEYS[event.key()], QPointF())
        return event.key() in _ZOOM_KEYS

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
        if event.key() in CHOOSING_KEYS:
            self.is_keyed = True
            if not event.isAutoRepeat():
                self.chosen.emit(self.cursor_cell)
        elif event.key() in ARROWS:
            (x, y), (dx, dy) = self.cursor_cell, ARROWS[event.key()]
            self.is_keyed = True
            self.move_cursor_to((x + dx, y + dy))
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
            painter.setClipRect(self.rect().adjusted(5, 5, -5, -5))
            for cell in self._open:
                _draw_open(painter, grid.rect(cell) & self._room, is_advised=cell == self.advised)
            draw_cards(painter, grid, laid, self.cards)
            if ghost:
                with saved(painter):
                    painter.setOpacity(0.7)
                    self.cards.draw(painter, grid.rect(ghost.cell), ghost.card)
                draw_ring(painter, grid.rect(ghost.cell) & self._room, colours.accent, dashed=True)
            scores = ghost.scores if ghost else self._scores
            draw_paths(painter, grid, scores, self.cards, None if ghost else self._lit)
            if self.shows_cursor:
                draw_ring(painter, grid.rect(self.cursor_cell) & self._room, colours.accent)
            if ghost and ghost.badge:
                rect = grid.rect(ghost.cell)
                above = QPointF(rect.center().x() + rect.width() / 4, max(rect.top() - 10, 16))
                pill(painter, above, ghost.badge, px=15, halo=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_keyed = False
        card = self.grove.get(self.grid.cell_at(event.position()))
        if card and event.button() == Qt.MouseButton.LeftButton:
            self.lifted.emit(card, event.globalPosition().toPoint())
        else:
            self._panned_from = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panned_from = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scale(STEP ** (event.angleDelta().y() / 120), event.position() - self._room.center())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panned_from is not None:
            self._zoom.shift += event.position() - self._panned_from
            self._panned_from = event.position()
            self.update()
        cell = self.grid.cell_at(event.position())
        through = [each.species for each in self._scores if each.path and cell in each.path.cells]
        own = self.grove[cell].species if through else None
        self._point_at(own if own in through else next(iter(through), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _zoom_button(self, icon: str, name: str, by: float) -> Button:
        button = IconButton(icon, name)
        take_quick_clicks(button)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it has a key of its own
        button.clicked.connect(lambda: self._scale(by, QPointF()))
        return button

    def _scale(self, by: float, around: QPointF) -> None:
        self._zoom.scale(by, around)
        self.update()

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
    if rect.isEmpty():
        return
    colours = theme.current()
    rounded_box(painter, rect, radius_of(rect), colours.well, theme.faded(colours.accent, 0.35))
    if is_advised:
        rounded_box(painter, rect, radius_of(rect), colours.lit, colours.gold, 3)
    sign = QRectF(0, 0, min(18, rect.width() / 2), min(18, rect.width() / 2))
    sign.moveCenter(rect.center())
    art.draw_icon(painter, "plus", sign, theme.mix(colours.accent, colours.well, 0.4))
