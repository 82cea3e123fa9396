"""The panel under the camps: the present task, over the log."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.ui.log import Log
from kingdom_gui.games.risk_europe.ui.tasks.task import Task
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled

_PADDING = 12
_GAP = 8
_CAPTIONED = 110  # a lower log needs all its room for words


class TaskPanel(Panel):
    """The task takes the height that it needs, and the log the rest, if that is any use."""

    def __init__(self) -> None:
        super().__init__(padding=_PADDING)
        self.log = Log()
        self._holder = QWidget()
        self._holder.setAccessibleName(tr("Your task"))
        self._slot = column(None, spacing=0, on=self._holder)
        self._area = scrolled(self._holder)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setParent(self)
        self._history = QWidget(self)
        self._caption = Label(tr("Log"), "caption")
        column(self._caption, self.log, spacing=3, on=self._history)
        self._task: Task | None = None
        self._holder.installEventFilter(self)

    def show_task(self, task: Task) -> None:
        if self._task is not None:
            self._slot.removeWidget(self._task)
            self._task.hide()
            self._task.deleteLater()
        self._task = task
        self._slot.insertWidget(0, task, 1000 * task.fills_panel)
        task.show()
        self._share_height()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._share_height()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        room = self.contentsRect()
        wanted = max(self._slot.heightForWidth(room.width()), 0) or self._slot.sizeHint().height()
        if self._task and self._task.fills_panel:
            wanted = room.height()
        below = room.adjusted(0, wanted + _GAP * bool(wanted), 0, 0)
        has_log = below.height() >= self.log.minimumSizeHint().height()
        self._area.setGeometry(
            room.x(), room.y(), room.width(), wanted if has_log else room.height()
        )
        self._caption.setVisible(below.height() >= _CAPTIONED)
        self._history.setGeometry(below)
        self._history.setVisible(has_log)
