"""Says how far the history has been read, and which files it cannot use."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.history_follower import HistoryFollower
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column

_MOST_PROBLEMS = 50


class ReadingStatus(QWidget):
    #: The index may answer differently now.
    progressed = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._follower = HistoryFollower(history, self)
        self._follower.counted.connect(self._show_count)
        self._follower.progressed.connect(self._report)
        self._progress = Label(role="quiet", wrap=True, px=13)
        self._left_out = Button(kind="quiet", icon="warning")
        self._left_out.clicked.connect(self._show_problems)
        column(self._progress, self._left_out, on=self)
        self._progress.hide()
        self._left_out.hide()

    @property
    def busy(self) -> bool:
        return self._follower.busy

    @property
    def has_caught_up(self) -> bool:
        return self._follower.has_caught_up

    def start(self) -> None:
        self._follower.start()

    def stop(self) -> None:
        self._follower.stop()

    def _show_count(self, left: int) -> None:
        self._progress.setText(tr("Reading saved games: {count:,} to go", count=left))
        self._progress.setVisible(left > 0)

    def _report(self) -> None:
        count = len(self._history.index.left_out())
        self._left_out.setText(tr("Files left out: {count}", count=count))
        self._left_out.setVisible(count > 0)
        self.progressed.emit()

    def _show_problems(self) -> None:
        dialog = Dialog(self, tr("Files left out of the history"), width=680)
        for problem in self._history.problems(_MOST_PROBLEMS):
            dialog.add_text(problem)
        dialog.add_button(tr("Close"), kind="primary")
        dialog.open()
