"""A photo, straightened, beside the kingdom that was read from it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.jobs import Developed
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.reading import Reading
from kingdom_gui.games.kingdomino.ui.photo.corners_page import CornersPage
from kingdom_gui.games.kingdomino.ui.photo.straight_view import StraightView
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel


class PhotoPanel(Panel):
    #: With the Reading that new corners gave.
    reread = Signal(object)

    def __init__(self, shell: Shell, name: str, developed: Developed) -> None:
        super().__init__(padding=10)
        self.setAccessibleName(tr("Photo {name}", name=name))
        self._shell, self._picture = shell, developed.picture
        self.reading = developed.reading
        self._photo = QImage.fromData(developed.picture)
        self.straight = StraightView(self._photo)
        if self.reading is not None:
            self.straight.set_outline(self.reading.outline)
        corners = Button(tr("Move corners"))
        corners.clicked.connect(self.move_corners)
        column(row((ElidedLabel(name, "strong"), 1), corners), (self.straight, 1), on=self)

    def move_corners(self) -> None:
        outline = self.reading.outline if self.reading else Outline()
        page = CornersPage(self._shell, self._picture, self._photo, outline)
        page.read.connect(self._take)
        self._shell.push_page(page)

    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.straight.set_outline(reading.outline)
        self.reread.emit(reading)
