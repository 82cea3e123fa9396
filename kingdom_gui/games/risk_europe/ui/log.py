"""Everything that has happened, in sentences."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import rounded_box

_ICON = 18
_INDENT = 26
_SCROLL_BAR = 18  # its room is always kept, so that lines keep their height when it appears
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
_PICTURE = Qt.ItemDataRole.UserRole
_IS_STRONG = _PICTURE + 1

_Index = QModelIndex | QPersistentModelIndex


class Log(QListWidget):
    """Choosing a line asks for its step to be pointed out on the map again."""

    recalled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._steps: Sequence[RiskStep] = ()
        self._owners: list[int] = []  # each line's step
        self.setAccessibleName(tr("Log"))
        self.setStyleSheet("QListView { padding: 0; }")
        self.setItemDelegate(_Line(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemSelectionChanged.connect(self.recalled)

    @property
    def chosen_step(self) -> RiskStep | None:
        chosen = self.selectedIndexes()
        return self._steps[self._owners[chosen[0].row()]] if chosen else None

    def show_steps(self, steps: Sequence[RiskStep]) -> None:
        """Only the lines of steps that differ from those on show are made again."""
        self.clearSelection()
        pairs = enumerate(zip(self._steps, steps, strict=False))
        kept = next((at for at, (a, b) in pairs if a is not b), min(len(self._steps), len(steps)))
        while self._owners and self._owners[-1] >= kept:
            self.takeItem(len(self._owners) - 1)
            self._owners.pop()
        self._steps = steps
        for at in range(kept, len(steps)):
            for item in _lines(steps[at]):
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


class _Line(QStyledItemDelegate):
    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self._log = log
        self._fonts = fonts.body(13), fonts.body(13, fonts.BOLD)
        self._sizes: dict[tuple[str, int], QSize] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        key = text, width = index.data(), self._log.width() - _SCROLL_BAR
        if key not in self._sizes:
            metrics = QFontMetrics(self._fonts[index.data(_IS_STRONG)])
            words = metrics.boundingRect(QRect(0, 0, width - _INDENT, 0), _WRAPPED, text)
            self._sizes[key] = QSize(width, max(_ICON, words.height()) + 4)
        return self._sizes[key]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, box = theme.current(), QRect(option.rect.topLeft(), self.sizeHint(option, index))
        if option.state & QStyle.StateFlag.State_Selected:
            rounded_box(painter, box, 7, colours.lit, colours.gold)
        if picture := index.data(_PICTURE):
            art.draw(painter, picture, QRect(box.left() + 3, box.top() + 2, _ICON, _ICON))
        painter.setFont(self._fonts[index.data(_IS_STRONG)])
        painter.setPen(colours.text if picture else colours.quiet)
        painter.drawText(box.adjusted(_INDENT, 3, 0, 0), _WRAPPED, index.data())


def _lines(step: RiskStep) -> Iterator[QListWidgetItem]:
    """An event with a picture begins a line; those without run on from it."""
    lines: list[tuple[str | None, list[Event]]] = []
    for event in step.events:
        picture = _picture(step.after, event)
        if picture or not lines:
            lines.append((picture, []))
        lines[-1][1].append(event)
    for picture, events in lines:
        item = QListWidgetItem(" ".join(told.with_reason(event) for event in events))
        item.setData(_PICTURE, picture)
        item.setData(_IS_STRONG, isinstance(events[0], told.RoundEnded | told.BattleEnded))
        yield item


def _picture(state: State, event: Event) -> str | None:
    match event:
        case told.Ordered() | told.CardShown() | told.Reshuffled():
            return arms(state, event.camp).shield
        case told.BattleBegan() | told.BattleEnded():
            return "risk_europe/swords"
        case told.RoundEnded():
            return "risk_europe/marker"
    return None
