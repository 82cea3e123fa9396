"""One kingdom on its mat. It draws what it is given and reports the pointer; it owns no rules."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Frame, Kingdom, Laid
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_line
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.ui.art import mat
from kingdom_gui.games.kingdomino.ui.art.ghost import draw_ghost, ghost_area
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom
from kingdom_gui.games.kingdomino.ui.views.framing import overlap, still_window
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import CENTRE, elided_text, saved
from kingdom_gui.ui.widgets.carrier import WheelTurns

_CAPTION = 24
_LARGEST = 170

Overlay = Callable[[QPainter, Grid], None]


@dataclass(frozen=True)
class Display:
    """All that stays put while a domino is dragged. `bounds` are the cells that must show.

    The view zooms in on them, unless it has the `still` frame of a game to hold still for.
    """

    kingdom: Kingdom
    tiles: Tiles
    bounds: Bounds
    colour: int = 0
    caption: str = ""
    open_cells: Collection[Cell] = ()
    tags: dict[Cell, str] = field(default_factory=dict)
    lit: Region | None = None
    still: Frame | None = None
    first: Kingdom = field(default_factory=Kingdom)
    dead_cells: Collection[Cell] = ()
    #: An outline for each area that a bonus asks the kingdom to keep to, by the bonus's name.
    areas: dict[str, Bounds] = field(default_factory=dict)
    #: The cells of the dominoes laid last.
    fresh: Collection[Cell] = ()


class Ghost(NamedTuple):
    laid: Laid
    badge: str = ""
    is_legal: bool = True
    warning: str = ""


@lru_cache(maxsize=8)
def _grid(bounds: Bounds, room: tuple[int, int, int, int]) -> Grid:
    return Grid.fitting(bounds, QRectF(*room), _LARGEST)


class KingdomView(QWidget):
    """The display is kept as one picture, so that a frame of dragging only copies from it."""

    pointed = Signal(QPointF)
    left = Signal()
    pressed = Signal(QPointF)
    released = Signal(QPointF)
    turned = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.display: Display | None = None
        self.ghost: Ghost | None = None
        #: Painted in turn over the kingdom and under the ghost; call `redraw` when one changes.
        self.overlays: list[Overlay] = []
        #: Painted over the ghost, in every frame of a drag.
        self.labels: list[Overlay] = []
        self._window = Bounds(0, 0, 0, 0)
        self._layer: QPixmap | None = None
        self._layer_key: object = None
        self._zoom_from: Grid | None = None
        self._zoomed = 1.0
        self._zoom = Motion(self, self._zoom_step, milliseconds=220)
        self._wheel = WheelTurns()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setMinimumSize(220, 220)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def grid(self) -> Grid:
        return _grid(self._window, self._room)

    @property
    def cells(self) -> Bounds:
        """Those that the view has room for."""
        return self._window

    @property
    def caption_rect(self) -> QRectF:
        top = self.grid.span(self._window).top() - 7 - _CAPTION
        return QRectF(0, top, self.width(), _CAPTION - 2)

    def cell_at(self, point: QPointF) -> Cell:
        return self.grid.cell_at(point)

    def cell_rect(self, cell: Cell) -> QRectF:
        return self.grid.rect(cell)

    def show_display(self, display: Display) -> None:
        before = self.grid if self.display and self.display.colour == display.colour else None
        self.display = display
        self._frame(goes_on=before is not None and bool(display.kingdom.squares))
        self.setAccessibleDescription(kingdom_line(display.kingdom, display.tiles))
        if before is not None and before != self.grid and self.isVisible():
            self._zoom_from = before
            self._zoom.play()
        self.redraw()

    def light(self, region: Region | None) -> None:
        if self.display is not None and region != self.display.lit:
            self.display = replace(self.display, lit=region)
            self.redraw()

    def mark_open(self, cells: Collection[Cell]) -> None:
        if self.display is not None and cells != self.display.open_cells:
            self.display = replace(self.display, open_cells=cells)
            self.redraw()

    def show_ghost(self, ghost: Ghost | None) -> None:
        if ghost != self.ghost:
            grid = self.grid
            for each in filter(None, (self.ghost, ghost)):
                self.update(ghost_area(grid, each.laid.placement))
            self.ghost = ghost

    def redraw(self) -> None:
        self._layer = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.display is None:
            return
        layer = self._still_layer(self.display)
        with QPainter(self) as painter:
            if self._zoom_from is not None and self._zoomed < 1:
                self._apply_zoom(painter, self._zoom_from)
            painter.drawPixmap(0, 0, layer)
            if self.ghost is not None:
                draw_ghost(painter, self.grid, self.display.tiles, *self.ghost)
            for label in self.labels:
                with saved(painter):
                    label(painter, self.grid)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame(goes_on=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed.emit(event.position())
        elif event.button() == Qt.MouseButton.RightButton:
            self.pointed.emit(event.position())
            self.turned.emit(1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a hasty pair must not lift what the first has laid."""
        if event.button() == Qt.MouseButton.RightButton:
            self.turned.emit(1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.released.emit(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if quarters := self._wheel.take(event):
            self.turned.emit(quarters)

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    @property
    def _room(self) -> tuple[int, int, int, int]:
        top = 9 + (_CAPTION if self.display and self.display.caption else 0)
        return 9, top, self.width() - 18, self.height() - top - 11

    def _frame(self, *, goes_on: bool) -> None:
        if (display := self.display) is None:
            return
        before, self._window = self._window if goes_on else None, display.bounds
        if display.still is not None:
            self._window = still_window(
                display.still, display.first, display.bounds, before, *self._room[2:]
            )

    def _still_layer(self, display: Display) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, theme.current().is_dark)
        if self._layer is None or key != self._layer_key:
            self._layer, self._layer_key = QPixmap(self.size() * ratio), key
            self._layer.setDevicePixelRatio(ratio)
            self._layer.fill(theme.current().table)
            with QPainter(self._layer) as painter, saved(painter):
                self._paint_display(painter, display)
        return self._layer

    def _paint_display(self, painter: QPainter, display: Display) -> None:
        grid, lit = self.grid, display.lit.cells if display.lit else frozenset()
        kingdom, bounds = display.kingdom, self._window
        if display.still is not None:
            mat.draw_cloth(painter, grid, bounds)
            bounds = overlap(bounds, kingdom.reach(display.still))
        mat.draw_mat(painter, grid, bounds, kingdom, display.open_cells)
        mat.draw_dead_cells(painter, grid, filter(bounds.holds, display.dead_cells))
        font = fonts.body(13, fonts.BOLD)
        elided_text(
            painter, self.caption_rect, display.caption, font, theme.current().quiet, CENTRE
        )
        mat.draw_glow(painter, grid, lit)
        draw_kingdom(painter, grid, display.kingdom, display.tiles, display.colour, lit=lit)
        mat.draw_fresh(painter, grid, kingdom, display.fresh)
        for name, area in display.areas.items():
            mat.draw_area(painter, grid, overlap(area, self._window), name)
        mat.draw_tags(painter, grid, display.tags)
        for overlay in self.overlays:
            overlay(painter, grid)
        if display.lit is not None:
            mat.draw_region_label(painter, grid, display.lit, QRectF(self.rect()))

    def _zoom_step(self, done: float) -> None:
        self._zoomed = done
        self.update()

    def _apply_zoom(self, painter: QPainter, start: Grid) -> None:
        end, left = self.grid, 1 - self._zoomed
        scale = 1 + (start.square / end.square - 1) * left
        painter.translate(end.origin + (start.origin - end.origin) * left)
        painter.scale(scale, scale)
        painter.translate(-end.origin)
