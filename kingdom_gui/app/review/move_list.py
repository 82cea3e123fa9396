"""The reviewed moves as a list, with a badge for the points that each lost."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kingdom_gui.core.thinking.review import ReviewedMove
from kingdom_gui.core.wording import numeral, tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, pill, pill_rect
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.list_rows import AnyIndex, RowList, draw_row_ground

_ROW = 32


class MoveList(RowList):
    def __init__(self) -> None:
        super().__init__(tr("Moves"))
        self._rows = _Rows(self)
        self.setItemDelegate(self._rows)

    def add_moves(self, moves: Iterable[tuple[ReviewedMove[Any], int, str, str]]) -> None:
        """Each with its number, its words and its verdict."""
        for move, number, words, verdict in moves:
            self._rows.moves.append((move, number))
            item = QListWidgetItem(words)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, verdict)
            item.setToolTip(plain_tooltip(f"{words}\n{verdict}"))
            self.addItem(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and arrows are the page's."""
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


class _Rows(QStyledItemDelegate):
    def __init__(self, parent: MoveList) -> None:
        super().__init__(parent)
        self.moves: list[tuple[ReviewedMove[Any], int]] = []

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return QSize(100, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        colours, (move, count) = theme.current(), self.moves[index.row()]
        draw_row_ground(painter, option)
        line = QRectF(option.rect).adjusted(2, 0, -8, 0)
        number = QRectF(line.left(), line.top(), 26, line.height())
        elided_text(painter, number, str(count), fonts.body(13), colours.quiet, RIGHT)
        line.setLeft(number.right() + 8)
        if move.loss:
            line.setRight(_paint_loss(painter, line, move) - 6)
        font = fonts.body(14, fonts.BOLD if move.is_mistake else fonts.REGULAR)
        elided_text(painter, line, index.data(), font, colours.text)


def _paint_loss(painter: QPainter, line: QRectF, move: ReviewedMove[Any]) -> float:
    """At the right end of the line; gives its left edge."""
    colours, text = theme.current(), f"−{numeral(move.loss)}"
    middle = QPointF(line.right() - pill_rect(QPointF(), text).width() / 2, line.center().y())
    fill, ink = (
        (colours.danger, colours.panel) if move.is_mistake else (colours.slot, colours.quiet)
    )
    return pill(painter, middle, text, fill, ink).left()
