"""A kingdom's regions as rows, with what a ghost would add to each."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.ui.art.pieces import face_of
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, pill, rounded_box
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.scrolled import give_own_viewport

_ROW = 44
_CROWNS_DRAWN = 3
Index = QModelIndex | QPersistentModelIndex


class RegionList(QListWidget):
    #: The Region under the pointer or the keyboard's cursor, or None.
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.regions: Sequence[Region] = ()
        self.tiles: Tiles | None = None
        self.lit: Region | None = None
        self.gains: Mapping[Region, int] = {}
        give_own_viewport(self)
        self.setAccessibleName(tr("Regions"))
        self.setItemDelegate(_Row(self))
        self.setMouseTracking(True)
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._follow_cursor)

    def show_regions(self, regions: Sequence[Region], tiles: Tiles) -> None:
        self.regions, self.tiles, self.lit, self.gains = regions, tiles, None, {}
        self.clear()
        spoken = tr("{terrain}: size {size}, crowns {crowns}, {points}")
        self.addItems(
            [
                spoken.format(
                    terrain=r.terrain, size=r.size, crowns=r.crowns, points=wording.points(r.points)
                )
                for r in regions
            ]
        )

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

    def size_in_words(self, region: Region) -> str:
        size = tr("1 square") if region.size == 1 else tr("{n} squares")
        size = size.format(n=region.size)
        return f"{size} ×" if region.crowns else tr("{size}, no crown", size=size)

    def minimumSizeHint(self) -> QSize:
        return QSize(180, _ROW)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.indexAt(event.position().toPoint()).row())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(-1)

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

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        owner, colours = self._list, theme.current()
        region, box = owner.regions[index.row()], QRectF(option.rect)
        assert owner.tiles is not None
        if region == owner.lit:
            rounded_box(painter, box, 10, colours.lit, colours.gold)
        face = face_of(Square(region.terrain), owner.tiles)
        draw_slab(painter, box.topLeft() + QPointF(5, 5), 36, (face,), shadow=False)
        figure = str(region.points) if region.counts or not region.worth else f"({region.worth})"
        ink = colours.text if region.points else colours.quiet
        font = fonts.body(20, fonts.BLACK) if region.counts else fonts.body(17, fonts.BOLD)
        taken = elided_text(painter, box.adjusted(0, 0, -8, 0), figure, font, ink, RIGHT)
        right = box.right() - 14 - max(taken, 20)
        if gain := owner.gains.get(region):
            pill(painter, QPointF(right - 17, box.top() + 13), f"+{gain}", px=12)
        name = QRectF(box.left() + 49, box.top() + 3, right - box.left() - 49 - 36 * bool(gain), 20)
        title = region.terrain.capitalize()
        elided_text(painter, name, title, fonts.body(15, fonts.BLACK), colours.text)
        self._paint_size(
            painter, region, QRectF(name.left(), name.bottom(), right - name.left(), 17)
        )

    def _paint_size(self, painter: QPainter, region: Region, line: QRectF) -> None:
        is_many = region.crowns > (_CROWNS_DRAWN if line.width() > 124 else 2)
        words = self._list.size_in_words(region) + (f" {region.crowns}" if is_many else "")
        taken = elided_text(painter, line, words, fonts.body(13), theme.current().quiet)
        for crown in range(1 if is_many else region.crowns):
            spot = QRectF(line.left() + taken + 4 + 16 * crown, line.top() + 1, 15, 15)
            art.draw(painter, "kingdomino/crown-plain", spot)
