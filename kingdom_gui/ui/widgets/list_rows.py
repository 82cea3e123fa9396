"""What the lists share: how they scroll, wrap, and mark a row."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box

AnyIndex = QModelIndex | QPersistentModelIndex

_PADDING = 32


class RowList(QListWidget):
    """It scrolls smoothly, and never sideways."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)


class SentenceList(RowList):
    """Each row is a sentence, on as many lines as it needs."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setWordWrap(True)
        self.setItemDelegate(_PaddedLines(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)


class _PaddedLines(QStyledItemDelegate):
    """Qt counts an item's lines without the style sheet's padding, and then cuts the last off."""

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -_PADDING, 0)
        return super().sizeHint(narrower, index)


def draw_row_ground(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """Marks the row that is chosen, or under the pointer."""
    colours = theme.current()
    if option.state & QStyle.StateFlag.State_Selected:
        rounded_box(painter, option.rect, 10, colours.lit, colours.gold)
    elif option.state & QStyle.StateFlag.State_MouseOver:
        rounded_box(painter, option.rect, 10, colours.slot)
