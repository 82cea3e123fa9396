"""What the lists that paint their own rows share."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyleOptionViewItem

from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box

AnyIndex = QModelIndex | QPersistentModelIndex


class RowList(QListWidget):
    """It scrolls smoothly, and never sideways."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)


def draw_row_ground(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """Marks the row that is chosen, or under the pointer."""
    colours = theme.current()
    if option.state & QStyle.StateFlag.State_Selected:
        rounded_box(painter, option.rect, 10, colours.lit, colours.gold)
    elif option.state & QStyle.StateFlag.State_MouseOver:
        rounded_box(painter, option.rect, 10, colours.slot)
