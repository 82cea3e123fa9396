"""The reviewed moves as a list, with a badge for the points that each lost."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kingdom_gui.core.thinking.review import ReviewedMove
from kingdom_gui.core.wording import numeral, tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import LEFT, RIGHT, elided_text, pill, pill_rect, saved
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.list_rows import AnyIndex, RowList, draw_row_ground

_ROW = 32
_PADDING = 10
_INDENT = 36
_SCROLL_BAR = 26  # its room is always kept, so that rows keep their height when it appears
_WRAPPED = LEFT | Qt.TextFlag.TextWordWrap


class MoveList(RowList):
    def __init__(self) -> None:
        super().__init__(tr("Moves"))
        self._rows = _Rows(self)
        self.setItemDelegate(self._rows)
        self.setResizeMode(RowList.ResizeMode.Adjust)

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
        self._list = parent
        self.moves: list[tuple[ReviewedMove[Any], int]] = []

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        move, _ = self.moves[index.row()]
        room = QRectF(0, 0, self._room_for_words(move), 0)
        words = QFontMetricsF(_font(move)).boundingRect(room, _WRAPPED, index.data())
        return QSize(100, max(_ROW, round(words.height()) + _PADDING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        colours, (move, count) = theme.current(), self.moves[index.row()]
        draw_row_ground(painter, option)
        line = QRectF(option.rect).adjusted(2, 0, -8, 0)
        number = QRectF(line.left(), line.top(), 26, line.height())
        elided_text(painter, number, str(count), fonts.body(13), colours.quiet, RIGHT)
        if move.loss:
            _paint_loss(painter, line, move)
        words = QRectF(_INDENT, line.top(), self._room_for_words(move), line.height())
        with saved(painter):
            painter.setFont(_font(move))
            painter.setPen(colours.text)
            painter.drawText(words, _WRAPPED, index.data())

    def _room_for_words(self, move: ReviewedMove[Any]) -> float:
        badge = pill_rect(QPointF(), _loss(move)).width() + 8 if move.loss else 0
        return self._list.width() - _SCROLL_BAR - _INDENT - badge


def _font(move: ReviewedMove[Any]) -> QFont:
    return fonts.body(14, fonts.BOLD if move.is_mistake else fonts.REGULAR)


def _loss(move: ReviewedMove[Any]) -> str:
    return f"−{numeral(move.loss)}"


def _paint_loss(painter: QPainter, line: QRectF, move: ReviewedMove[Any]) -> None:
    """At the right end of the line."""
    colours, text = theme.current(), _loss(move)
    middle = QPointF(line.right() - pill_rect(QPointF(), text).width() / 2, line.center().y())
    fill, ink = (
        (colours.danger, colours.panel) if move.is_mistake else (colours.slot, colours.quiet)
    )
    pill(painter, middle, text, fill, ink)
