"""A photo, straightened, beside the kingdom that was read from it."""

from PySide6.QtGui import QImage

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.ui.photo.seats import KingdomPhoto
from kingdom_gui.games.kingdomino.ui.photo.straight_view import StraightView
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel


class PhotoPanel(Panel):
    def __init__(self) -> None:
        super().__init__(padding=10)
        self.setAccessibleName(tr("The kingdom’s photo"))
        self.photo: KingdomPhoto | None = None
        self.corners = Button(tr("Move corners"))
        self._name = ElidedLabel("", "strong")
        self._straight = StraightView(QImage())
        self._warning = Label(tr("Part of the kingdom may lie outside."), "danger", wrap=True)
        self._is_aligned = False
        column(row((self._name, 1), self.corners), (self._straight, 1), self._warning, on=self)

    def show_entry(self, entry: Entry) -> None:
        photo = entry.photo if isinstance(entry.photo, KingdomPhoto) else None
        if photo and photo is not self.photo:
            self._name.setText(photo.name)
            self._straight.set_photo(QImage.fromData(photo.picture), photo.reading.outline)
            self._straight.light(None)
        self.photo = photo
        self._is_aligned = photo is not None and photo.lies_as(entry)
        self._warning.setVisible(bool(photo and photo.reading.may_go_on and entry.doubts))
        self._straight.mark(entry.doubts if self._is_aligned else ())

    def light(self, cell: Cell | None) -> None:
        self._straight.light(cell if self._is_aligned else None)
