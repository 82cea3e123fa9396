"""What the window shows for the moment that photos take to read."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.jobs import develop_all, warm_up
from kingdom_gui.games.kingdomino.photo.photo_file import Source
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.worker import Worker
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture


class ReadingPage(Page):
    #: With a list that has, for each source, what was Developed or the InputError.
    finished = Signal(object)

    def __init__(self, shell: Shell, sources: Sequence[Source]) -> None:
        super().__init__(shell)
        self._worker = Worker(self)
        self._worker.failed.connect(self._give_up)
        # Sending a pasted picture to a process that is still starting would hold the window up.
        job = partial(develop_all, sources)
        self._worker.ask(warm_up, lambda _: self._worker.ask(job, self.finished.emit))
        several = tr("Reading {count} photos…", count=len(sources))
        heading = Label(several if len(sources) > 1 else tr("Reading the photo…"), "heading")
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        progress = QProgressBar(maximum=0, textVisible=False)
        progress.setAccessibleName(heading.text())
        cancel = Button(tr("Cancel"))
        cancel.clicked.connect(shell.go_back)
        card = Panel(padding=28)
        picture = row(None, Picture("start/photo", size=(96, 96)), None)
        column(picture, heading, progress, row(None, cancel, None), spacing=16, on=card)
        card.setMinimumWidth(380)
        column(None, row(None, card, None), None, on=self)

    @property
    def busy(self) -> bool:
        return True

    def title(self) -> str:
        return tr("Score from a photo")

    def leave(self) -> None:
        self._worker.stop()

    def _give_up(self, reason: str) -> None:
        self.shell.warn(tr("The photo could not be read: {reason}.", reason=reason))
        self.shell.go_back()
