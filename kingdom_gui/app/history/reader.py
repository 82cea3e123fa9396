"""Brings the index up to date a little at a time, and says which files it cannot use."""

import time

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column

_AFTER_FIRST_PAINT_MS = 50
_SLICE_SECONDS = 0.04
_REPORT_SECONDS = 1.5
_MOST_PROBLEMS = 50


class Reader(QWidget):
    #: The index may answer differently now.
    progressed = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._has_surveyed = False
        self.has_caught_up = False
        self._reported_at = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._read)
        self._progress = Label(role="quiet", wrap=True, px=13)
        self._left_out = Button(kind="quiet", icon="warning")
        self._left_out.clicked.connect(self._show_problems)
        column(self._progress, self._left_out, on=self)
        self._progress.hide()
        self._left_out.hide()

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._has_surveyed = False
        self._timer.start(_AFTER_FIRST_PAINT_MS)

    def stop(self) -> None:
        self._timer.stop()

    def _read(self) -> None:
        if not self._has_surveyed:
            self._has_surveyed = True
            self._history.survey()
        left = self._history.catch_up(_SLICE_SECONDS)
        self._progress.setText(tr("Reading saved games: {count:,} to go", count=left))
        self._progress.setVisible(left > 0)
        self.has_caught_up = not left
        if not left or time.monotonic() > self._reported_at + _REPORT_SECONDS:
            self._report()
        # Asking the index can reveal damage, which empties it.
        if left or self._history.is_behind:
            self._timer.start(0)

    def _report(self) -> None:
        self._reported_at = time.monotonic()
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
