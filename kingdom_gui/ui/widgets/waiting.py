"""What stands in for an answer that the advisor is still working on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column


class Waiting(QWidget):
    """Until the first word of progress, the bar only shows that something is going on."""

    def __init__(self, doing: str) -> None:
        super().__init__()
        self._doing = doing
        getting_ready = tr("The expert is getting ready. The first time, that takes a while.")
        self._text = Label(getting_ready, "quiet", wrap=True, px=15)
        self._text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setAccessibleName(doing)
        column(None, self._text, self._bar, None, spacing=12, on=self)

    def show_progress(self, done: int, total: int) -> None:
        self._text.setText(self._doing)
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def give_up(self, reason: str) -> None:
        self._text.set_role("danger")
        self._text.setText(reason)
        self._bar.hide()
