"""A list whose rows have a name with a quieter line beneath it, in groups under headings."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import elided_text
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.list_rows import AnyIndex, RowList, draw_row_ground

T = TypeVar("T")

_DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole
_LINE = 18
_PADDING = 6


class Row(NamedTuple, Generic[T]):
    """`detail` may be empty, or of several lines."""

    value: T
    name: str
    detail: str = ""


class TwoLineList(RowList, Generic[T]):
    """`chosen` carries the value of the row that the user moves to."""

    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._values: dict[int, T] = {}
        self.setItemDelegate(_Rows(self))
        self.currentRowChanged.connect(self._report)

    def show_rows(self, rows: Iterable[Row[T] | str], current: T) -> None:
        """A plain text is a heading. Sends no signal."""
        scrolled_to = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            self._values = {}
            for at, row in enumerate(rows):
                self.addItem(_item(row))
                if not isinstance(row, str):
                    self._values[at] = row.value
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled_to)
            self.setCurrentRow(next((at for at, v in self._values.items() if v == current), -1))

    def add_rows(self, rows: Iterable[Row[T]]) -> None:
        for row in rows:
            self._values[self.count()] = row.value
            self.addItem(_item(row))

    def remove_row(self, at: int) -> None:
        self._values = {n - (n > at): value for n, value in self._values.items() if n != at}
        with QSignalBlocker(self):
            self.takeItem(at)

    def _report(self, at: int) -> None:
        if at in self._values:
            self.chosen.emit(self._values[at])


def _item(row: Row[T] | str) -> QListWidgetItem:
    if isinstance(row, str):
        item = QListWidgetItem(row)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        return item
    item = QListWidgetItem(row.name)
    item.setData(_DETAIL, row.detail)
    item.setToolTip(plain_tooltip(f"{row.name}\n{row.detail}".strip()))
    return item


class _Rows(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        lines = 1 + len((index.data(_DETAIL) or "").splitlines())
        return QSize(100, lines * _LINE + 2 * _PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        colours = theme.current()
        line = option.rect.adjusted(10, _PADDING, -8, 0)
        line.setHeight(_LINE)
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            elided_text(
                painter, line.translated(0, 4), index.data(), fonts.caption(), colours.quiet
            )
            return
        draw_row_ground(painter, option)
        elided_text(painter, line, index.data(), fonts.body(15, fonts.BOLD), colours.text)
        for text in index.data(_DETAIL).splitlines():
            line.translate(0, _LINE)
            elided_text(painter, line, text, fonts.body(13), colours.quiet)
