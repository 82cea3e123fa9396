"""The base of the places on the table that hold cards."""

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.ui.card_art import CardArt

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Zone(QWidget):
    """Its cursor shows only once keys are in use, so that it never distracts from the pointer."""

    #: A card (None for a back) has been pressed or pulled; the point is global.
    lifted = Signal(object, QPoint)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.cards = CardArt()
        self.is_keyed = False
        self._away: Card | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def shows_cursor(self) -> bool:
        return self.is_keyed and self.hasFocus()

    def take_focus(self, *, is_keyed: bool) -> None:
        self.is_keyed = is_keyed
        if self.isVisible():
            self.setFocus()
        self.update()

    def take_key(self, event: QKeyEvent) -> bool:
        """Whether the key meant something here."""
        raise NotImplementedError

    def set_away(self, card: Card | None) -> None:
        """Fades the card that is being carried."""
        self._away = card
        self.update()

    def local(self, point: QPoint) -> QPointF:
        return QPointF(self.mapFromGlobal(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.is_keyed |= event.reason() in _BY_TAB
        super().focusInEvent(event)


def is_over(widget: QWidget, point: QPoint) -> bool:
    return widget.isVisible() and widget.rect().contains(widget.mapFromGlobal(point))
