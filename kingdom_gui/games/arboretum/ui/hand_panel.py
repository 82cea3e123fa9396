"""A panel of cards that a card can be dropped on."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout

from kingdom_gui.games.arboretum.ui.rack import Rack
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.panel import RADIUS, Panel


class HandPanel(Panel):
    def __init__(self, rack: Rack, heading: QLayout | None = None) -> None:
        super().__init__(padding=10 if heading else 4)
        self._is_inviting = False
        column(*([heading] if heading else []), (rack, 1), spacing=4, on=self)

    def invite(self, is_inviting: bool) -> None:
        """Marks it as the place that a card can go to now."""
        self._is_inviting = is_inviting
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_inviting:
            accent = theme.current().accent
            with QPainter(self) as painter:
                wash = theme.faded(accent, 0.08)
                rounded_box(painter, self.card_rect(), RADIUS, wash, accent, 2, dashed=True)
