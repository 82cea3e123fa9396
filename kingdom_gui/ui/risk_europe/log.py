"""Everything that has happened, in sentences."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from kingdom_gui.core.game import Event
from kingdom_gui.risk_europe import events as told
from kingdom_gui.risk_europe.state import State
from kingdom_gui.ui import art, fonts
from kingdom_gui.ui.pixmaps import blank
from kingdom_gui.ui.risk_europe.heraldry import arms
from kingdom_gui.ui.risk_europe.pacing import RiskStep

_ICON = 18


class Log(QListWidget):
    """Choosing a line asks for its step to be pointed out on the map again."""

    recalled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._steps: Sequence[RiskStep] = ()
        self._owners: list[int] = []  # each line's step
        self.setAccessibleName(self.tr("Log"))
        self.setFont(fonts.body(13))
        self.setStyleSheet("QListView { padding: 0; } QListView::item { padding: 1px 2px; }")
        self.setIconSize(QSize(_ICON, _ICON))
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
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
        return QSize(200, 52)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.chosen_step is None:
            QTimer.singleShot(0, self, self.scrollToBottom)


def _lines(step: RiskStep) -> Iterator[QListWidgetItem]:
    """An event with a picture begins a line; those without run on from it."""
    lines: list[tuple[str | None, list[Event]]] = []
    for event in step.events:
        picture = _picture(step.after, event)
        if picture or not lines:
            lines.append((picture, []))
        lines[-1][1].append(event)
    for picture, events in lines:
        item = QListWidgetItem(" ".join(event.text for event in events))
        item.setIcon(
            QIcon(art.pixmap(picture, _ICON, _ICON, 2) if picture else blank(_ICON, _ICON))
        )
        if isinstance(events[0], told.RoundEnded | told.BattleEnded):
            item.setFont(fonts.body(13, fonts.BOLD))
        yield item


def _picture(state: State, event: Event) -> str | None:
    match event:
        case told.Ordered() | told.CardShown():
            return arms(state, event.camp).shield
        case told.BattleBegan() | told.BattleEnded():
            return "risk_europe/swords"
        case told.RoundEnded():
            return "risk_europe/marker"
    return None
