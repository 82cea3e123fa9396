"""The page on which a kingdom's corners are set by hand, for its photo to be read again."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QSpinBox

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.jobs import read_again, warm_up
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.reading import Known, Reading
from kingdom_gui.games.kingdomino.rules.board.kingdom import MAX_SIZE
from kingdom_gui.games.kingdomino.ui.photo.corner_view import CornerView
from kingdom_gui.games.kingdomino.ui.photo.straight_view import StraightView
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.page.worker import Worker
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar


class CornersPage(Page):
    escape_goes_back = True

    #: With the new Reading, just before the page closes itself.
    read = Signal(object)

    def __init__(self, shell: Shell, picture: bytes, outline: Outline, known: Known) -> None:
        super().__init__(shell)
        self._picture, self._known = picture, known
        photo = QImage.fromData(picture)
        self._corners = CornerView(photo, outline)
        self._corners.moved.connect(self._show_outline)
        self._straight = StraightView(photo)
        self._columns = self._counter(tr("Squares across"), outline.columns)
        self._rows = self._counter(tr("Squares down"), outline.rows)
        self._prompt = self._prompt_bar()
        self._worker = Worker(self)
        self._worker.failed.connect(self._prompt.refuse)
        parts = row((self._corners, 2), (self._side_panel(), 1), spacing=GAP)
        column((parts, 1), self._prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self.setFocusProxy(self._corners)
        self._show_outline()

    def title(self) -> str:
        return tr("The kingdom’s corners")

    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            ("1–4", tr("choose a corner")),
            (tr("Arrows"), tr("move it")),
            (tr("Shift"), tr("faster")),
            (tr("Enter"), tr("read the kingdom")),
            (tr("Esc"), tr("cancel")),
        ]

    def leave(self) -> None:
        self._worker.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._read()
        else:
            super().keyPressEvent(event)

    def _counter(self, name: str, value: int) -> QSpinBox:
        counter = QSpinBox(minimum=2, maximum=MAX_SIZE, value=value)
        counter.setAccessibleName(name)
        counter.valueChanged.connect(self._resize_grid)
        return counter

    def _side_panel(self) -> Panel:
        panel = Panel(padding=16)
        counters = [
            row(Label(counter.accessibleName()), None, counter)
            for counter in (self._columns, self._rows)
        ]
        heading = Label(tr("Straightened"), "heading")
        column(heading, (self._straight, 1), *counters, spacing=10, on=panel)
        return panel

    def _prompt_bar(self) -> PromptBar:
        bar = PromptBar()
        bar.set_keys(self.keys()[:2])
        cancel, read = Button(tr("Cancel")), Button(tr("Read the kingdom"), "primary")
        cancel.clicked.connect(self.shell.go_back)
        read.clicked.connect(self._read)
        bar.add_button(cancel)
        bar.add_button(read)
        return bar

    def _resize_grid(self) -> None:
        self._corners.set_size(self._columns.value(), self._rows.value())

    def _show_outline(self) -> None:
        # This also drops a reading of the corners as they were.
        self._worker.ask(warm_up, lambda _: None)
        self._straight.set_outline(self._corners.outline)
        self._prompt.say(tr("Drag the four corners onto the kingdom’s."))

    def _read(self) -> None:
        self._prompt.say(tr("Reading…"))
        job = partial(read_again, self._picture, self._corners.outline, self._known)
        self._worker.ask(job, self._take)

    def _take(self, reading: Reading | None) -> None:
        if reading is None:
            advice = tr("Check them, and the number of squares.")
            self._prompt.refuse(tr("No kingdom lies between these corners."), advice)
            return
        self.read.emit(reading)
        if self.shell.page is self:
            self.shell.go_back()
