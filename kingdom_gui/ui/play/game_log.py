"""Everything that has happened, in sentences."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kingdom_gui.core.play.game import M, S
from kingdom_gui.core.play.timeline import Step
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import WRAPPED, rounded_box
from kingdom_gui.ui.widgets.list_rows import AnyIndex, RowList

_ICON = 18
_INDENT = 26
_SCROLL_BAR = 18  # its room is always kept, so that lines keep their height when it appears
_PICTURE = Qt.ItemDataRole.UserRole
_IS_STRONG = _PICTURE + 1


class Line(NamedTuple):
    """`picture` names an SVG of assets/. A plain line without one is set more quietly."""

    text: str
    picture: str | None = None
    is_strong: bool = False


class GameLog(RowList, Generic[S, M]):
    """`lines` words one step. Choosing a line asks for its step to be pointed out again."""

    recalled = Signal()

    def __init__(self, lines: Callable[[Step[S, M]], Iterable[Line]]) -> None:
        super().__init__(tr("Log"))
        self._lines = lines
        self._steps: Sequence[Step[S, M]] = ()
        self._owners: list[int] = []  # each line's step
        self.setStyleSheet("QListView { padding: 0; }")
        self.setItemDelegate(_LineDelegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.itemSelectionChanged.connect(self.recalled)

    @property
    def chosen_step(self) -> Step[S, M] | None:
        chosen = self.selectedIndexes()
        return self._steps[self._owners[chosen[0].row()]] if chosen else None

    def show_steps(self, steps: Sequence[Step[S, M]]) -> None:
        """Only the lines of steps that differ from those on show are made again."""
        self.clearSelection()
        pairs = enumerate(zip(self._steps, steps, strict=False))
        kept = next((at for at, (a, b) in pairs if a is not b), min(len(self._steps), len(steps)))
        while self._owners and self._owners[-1] >= kept:
            self.takeItem(len(self._owners) - 1)
            self._owners.pop()
        self._steps = steps
        for at in range(kept, len(steps)):
            for line in self._lines(steps[at]):
                item = QListWidgetItem(line.text)
                item.setData(_PICTURE, line.picture)
                item.setData(_IS_STRONG, line.is_strong)
                self._owners.append(at)
                self.addItem(item)
        self.clearSelection()
        self.scrollToBottom()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 40)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.chosen_step is None:
            QTimer.singleShot(0, self, self.scrollToBottom)


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, log: QListWidget) -> None:
        super().__init__(log)
        self._log = log
        self._fonts = fonts.body(13), fonts.body(13, fonts.BOLD)
        self._sizes: dict[tuple[str, int], QSize] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        key = text, width = index.data(), self._log.width() - _SCROLL_BAR
        if key not in self._sizes:
            metrics = QFontMetrics(self._fonts[index.data(_IS_STRONG)])
            words = metrics.boundingRect(QRect(0, 0, width - _INDENT, 0), WRAPPED, text)
            self._sizes[key] = QSize(width, max(_ICON, words.height()) + 4)
        return self._sizes[key]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        colours, box = theme.current(), QRect(option.rect.topLeft(), self.sizeHint(option, index))
        if option.state & QStyle.StateFlag.State_Selected:
            rounded_box(painter, box, 7, colours.lit, colours.gold)
        if picture := index.data(_PICTURE):
            art.draw(painter, picture, QRect(box.left() + 3, box.top() + 2, _ICON, _ICON))
        painter.setFont(self._fonts[index.data(_IS_STRONG)])
        painter.setPen(colours.text if picture or index.data(_IS_STRONG) else colours.quiet)
        painter.drawText(box.adjusted(_INDENT, 3, 0, 0), WRAPPED, index.data())
