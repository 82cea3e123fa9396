"""What floats over the sheet for the moment that photos take to read."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.photo.reader import Reader
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import RADIUS, Panel
from kingdom_gui.ui.widgets.picture import Picture


class ReadingCard(Panel):
    def __init__(self, page: QWidget, reader: Reader) -> None:
        super().__init__(page, padding=16)
        self._page, self._reader = page, reader
        heading = Label(tr("Reading…"), "heading")
        progress = QProgressBar(maximum=0, textVisible=False)
        progress.setAccessibleName(heading.text())
        progress.setMinimumWidth(160)
        cancel = Button(tr("Cancel"))
        cancel.clicked.connect(reader.cancel)
        picture = Picture("start/photo", size=(56, 56))
        row(picture, column(None, heading, progress, None), cancel, spacing=16, on=self)
        self.hide()
        reader.changed.connect(self._follow)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._follow()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            rounded_box(painter, self.card_rect(), RADIUS, outline=theme.current().gold, width=2)

    def _follow(self) -> None:
        self.setVisible(self._reader.busy)
        if self._reader.busy:
            self.adjustSize()
            self.move(self._page.rect().center() - self.rect().center())
            self.raise_()
