"""The brushes: one for each terrain, and the crown, castle, tax collector and eraser."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_title
from kingdom_gui.games.kingdomino.sheet.brush import Brush, Tool
from kingdom_gui.games.kingdomino.ui.art.pieces import COLLECTOR, face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import castle_face, draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import (
    CENTRE,
    elided_text,
    focus_ring,
    pill,
    pill_rect,
    rounded_box,
)
from kingdom_gui.ui.widgets.layouts import clear, column

_COLUMNS = 3
_CAPTION = 20
_PICTURES = {Tool.CROWN: "kingdomino/crown", Tool.COLLECTOR: COLLECTOR}


class Swatch(QAbstractButton):
    """A brush's picture, its name, and the key that types the same."""

    def __init__(self, brush: Brush, name: str, key: str, tiles: Tiles) -> None:
        super().__init__()
        self.brush, self._key, self._tiles = brush, key, tiles
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(QSize(56, 62))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.width() + _CAPTION + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        side = min(self.width() - 14, self.height() - _CAPTION - 10)
        top = (self.height() - _CAPTION - side) // 2 + 1
        picture = QRectF((self.width() - side) // 2, top, side, side)
        caption = QRectF(2, picture.bottom() + 1, self.width() - 4, _CAPTION)
        with QPainter(self) as painter:
            if self.isChecked():
                rounded_box(painter, self.rect(), 11, colours.lit, colours.gold, 2)
            elif self.underMouse():
                rounded_box(painter, self.rect(), 11, colours.slot)
            self._paint_picture(painter, picture)
            font = fonts.body(13, fonts.BLACK if self.isChecked() else fonts.REGULAR)
            elided_text(painter, caption, self.accessibleName(), font, colours.text, CENTRE)
            half = pill_rect(QPointF(), self._key, 10).width() / 2
            corner = QPointF(min(picture.right() - 4, self.width() - half - 4), max(13, top + 5))
            pill(painter, corner, self._key, colours.text, colours.panel, 10)
            if self.hasFocus():
                focus_ring(painter, self.rect(), 11)

    def _paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        paint = self.brush.paint
        if isinstance(paint, str):
            draw_slab(painter, rect.topLeft(), rect.width(), (face_of(Square(paint), self._tiles),))
        elif paint is Tool.CASTLE:
            draw_slab(painter, rect.topLeft(), rect.width(), (castle_face(),))
        elif paint is Tool.ERASER:
            box = rect.adjusted(2, 2, -2, -2)
            rounded_box(painter, box, 6, outline=theme.current().frame, dashed=True)
        else:
            art.draw(painter, _PICTURES[paint], rect.adjusted(3, 3, -3, -3))


class Palette(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Brushes"))
        self._shown: tuple[Tiles, bool] | None = None
        self._group = QButtonGroup(self)
        self._grid = QGridLayout()
        column((self._grid, 100), None, on=self)
        self._grid.setSpacing(2)

    @property
    def brush(self) -> Brush | None:
        swatch = self._group.checkedButton()
        return swatch.brush if isinstance(swatch, Swatch) else None

    def take_first(self) -> None:
        self._group.buttons()[0].setChecked(True)

    def put_down(self) -> None:
        """With no brush, a click only moves the cursor."""
        self._group.setExclusive(False)
        for swatch in self._group.buttons():
            swatch.setChecked(False)
        self._group.setExclusive(True)

    def show_rules(self, rules: KingdominoRules) -> None:
        tiles, has_collectors = rules.tiles, rules.scoring.collectors > 0
        if self._shown == (tiles, has_collectors):
            return
        self._shown = tiles, has_collectors
        brushes: list[tuple[str | Tool, str, str]] = [
            *((name, terrain_title(name), each.letter) for name, each in tiles.terrains.items()),
            (Tool.CROWN, tr("Crown"), "1–3"),
            (Tool.CASTLE, tr("Castle"), "C"),
            (Tool.ERASER, tr("Empty"), "."),
        ]
        if has_collectors:
            brushes.append((Tool.COLLECTOR, tr("Collector"), "*"))
        for old in self._group.buttons():
            self._group.removeButton(old)
        clear(self._grid)
        for index, (paint, name, key) in enumerate(brushes):
            swatch = Swatch(Brush(paint), name, key, tiles)
            self._group.addButton(swatch)
            self._grid.addWidget(swatch, *divmod(index, _COLUMNS))
