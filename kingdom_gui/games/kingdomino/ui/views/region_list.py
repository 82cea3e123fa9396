"""A kingdom's regions as rows, with what a ghost would add to each."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import (
    QEvent,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_title
from kingdom_gui.games.kingdomino.ui.art.pieces import face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, pill, rounded_box
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.list_rows import AnyIndex, RowList
from kingdom_gui.ui.widgets.scrolled import give_own_viewport

_ROW = 44
_LEAST_ROW = 24
_LEAST_ROWS = 5
_TWO_LINES = 38  # a lower row has one line, and no name
_CROWNS_DRAWN = 3


class RegionList(RowList):
    """Short of room, its rows grow lower and then stand in two columns, before it scrolls."""

    #: The Region under the pointer or the keyboard's cursor, or None.
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Regions"))
        self.regions: Sequence[Region] = ()
        self.tiles: Tiles | None = None
        self.lit: Region | None = None
        self.gains: Mapping[Region, int] = {}
        self.row_size = QSize(100, _ROW)
        self.columns = 1
        give_own_viewport(self)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setItemDelegate(_Row(self))
        self.setMouseTracking(True)
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.currentRowChanged.connect(self._follow_cursor)

    def show_regions(self, regions: Sequence[Region], tiles: Tiles) -> None:
        self.regions, self.tiles, self.lit, self.gains = regions, tiles, None, {}
        with QSignalBlocker(self):
            cursor = min(self.currentRow(), len(regions) - 1)
            self.clear()
            self.addItems([_spoken(region) for region in regions])
            self.setCurrentRow(cursor)
        self._fit_rows()
        self.updateGeometry()

    def light(self, region: Region | None) -> None:
        if region != self.lit:
            self.lit = region
            if region in self.regions and not self.underMouse():
                self.scrollToItem(self.item(self.regions.index(region)))
            self.viewport().update()

    def show_gains(self, gains: Mapping[Region, int]) -> None:
        changed = {region for region, _ in gains.items() ^ self.gains.items()}
        self.gains = gains
        for row, region in enumerate(self.regions):
            if region in changed:
                self.viewport().update(self.visualItemRect(self.item(row)))

    def sizeHint(self) -> QSize:
        return QSize(180, _ROW * len(self.regions) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return QSize(180, _LEAST_ROW * min(len(self.regions), _LEAST_ROWS) + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rows()
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.indexAt(event.position().toPoint()).row())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(-1)

    def _fit_rows(self) -> None:
        count, height = max(1, len(self.regions)), self.viewport().height()
        columns = self.columns = 1 if height // count >= _LEAST_ROW else 2
        row = min(_ROW, height // math.ceil(count / columns))
        row = max(_LEAST_ROW, row if columns == 1 else min(row, _TWO_LINES - 1))
        # Qt keeps room for a scroll bar when it wraps, whether or not one shows.
        is_scrolled = row * math.ceil(count / columns) > height
        bar = (
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn
            if is_scrolled
            else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.setVerticalScrollBarPolicy(bar)
        self.row_size = QSize((self.viewport().width() - 1) // columns, row)
        self.setGridSize(self.row_size)

    def _follow_cursor(self, row: int) -> None:
        if self.hasFocus():
            self._point_at(row)

    def _point_at(self, row: int) -> None:
        region = self.regions[row] if 0 <= row < len(self.regions) else None
        self.light(region)
        self.pointed.emit(region)


class _Row(QStyledItemDelegate):
    def __init__(self, owner: RegionList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return self._list.row_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        owner, colours = self._list, theme.current()
        region, box = owner.regions[index.row()], QRectF(option.rect)
        assert owner.tiles is not None
        if region == owner.lit:
            rounded_box(painter, box, 10, colours.lit, colours.gold)
        side = min(36, box.height() - 4)
        corner = QPointF(box.left() + 5, round(box.center().y() - side / 2) + 1)
        draw_slab(
            painter, corner, side, (face_of(Square(region.terrain), owner.tiles),), shadow=False
        )
        is_low, gain = box.height() < _TWO_LINES, owner.gains.get(region)
        figure = str(region.points) if region.counts or not region.worth else f"({region.worth})"
        ink, px = colours.text if region.points else colours.quiet, 16 if is_low else 20
        font = fonts.body(px, fonts.BLACK) if region.counts else fonts.body(px - 3, fonts.BOLD)
        taken = elided_text(painter, box.adjusted(0, 0, -8, 0), figure, font, ink, RIGHT)
        text = box.adjusted(side + (9 if is_low else 13), 0, -taken - 10, 0)
        if is_low:
            self._paint_size(painter, region, text)
        else:
            name = QRectF(text.left(), box.center().y() - 19, text.width() - 36 * bool(gain), 20)
            title = terrain_title(region.terrain)
            elided_text(painter, name, title, fonts.body(15, fonts.BLACK), colours.text)
            self._paint_size(painter, region, QRectF(text.left(), name.bottom(), text.width(), 17))
        if gain:
            spot = QPointF(text.right() - 19, box.center().y() - (0 if is_low else 9))
            pill(painter, spot, f"+{gain}", px=12)

    def _paint_size(self, painter: QPainter, region: Region, line: QRectF) -> None:
        is_narrow, font = self._list.columns > 1 or line.width() < 110, fonts.body(13)
        is_many = region.crowns > (1 if is_narrow else _CROWNS_DRAWN if line.width() > 124 else 2)
        words = str(region.size) if is_narrow else _squares(region)
        if region.crowns:
            words += f" × {region.crowns}" if is_many else " ×"
        elif not is_narrow:
            whole = tr_plural("{count} square, no crown", "{count} squares, no crown", region.size)
            words = whole if fonts.width(whole, font) <= line.width() else words
        taken = elided_text(painter, line, words, font, theme.current().quiet)
        for crown in range(1 if is_many else region.crowns):
            spot = QRectF(line.left() + taken + 3 + 16 * crown, line.center().y() - 7.5, 15, 15)
            if spot.right() <= line.right():
                art.draw(painter, "kingdomino/crown-plain", spot)


def _squares(region: Region) -> str:
    return tr_plural("{count} square", "{count} squares", region.size)


def _spoken(region: Region) -> str:
    return tr(
        "{terrain}: {squares}, {crowns}, {points}",
        terrain=terrain_title(region.terrain),
        squares=_squares(region),
        crowns=tr_plural("{count} crown", "{count} crowns", region.crowns),
        points=wording.points(region.points),
    )
