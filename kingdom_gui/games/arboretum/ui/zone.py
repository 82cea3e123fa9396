"""The base of the places on the table that hold cards, and a card on its way between them."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.ui.card_art import CardArt
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import BY_TAB, ENTER

CHOOSING_KEYS = (*ENTER, Qt.Key.Key_Space)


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

    @abstractmethod
    def take_key(self, event: QKeyEvent) -> bool:
        """Whether the key meant something here."""

    def set_away(self, card: Card | None) -> None:
        """Fades the card that is being carried."""
        self._away = card
        self.update()

    def local(self, point: QPoint) -> QPointF:
        return QPointF(self.mapFromGlobal(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.is_keyed |= event.reason() in BY_TAB
        super().focusInEvent(event)


@dataclass(frozen=True)
class CardCargo:
    on_hover: Callable[[QPoint], object]
    on_drop: Callable[[QPoint], bool]
    on_put_back: Callable[[], object]

    def hover(self, point: QPoint) -> None:
        self.on_hover(point)

    def drop(self, point: QPoint) -> bool:
        return self.on_drop(point)

    def turn(self, quarters: int) -> None:
        """A card has only one way up."""

    def put_back(self) -> None:
        self.on_put_back()

    def lift(
        self, carrier: Carrier, cards: CardArt, card: Card | None, width: float, point: QPoint
    ) -> None:
        """It hangs by its top left corner, so that the ghost beneath stays in view."""
        picture = cards.lifted(card, width, carrier.devicePixelRatioF())
        carrier.lift(self, picture, QPoint(1, 1) * round(width * 0.42), point)


def is_over(widget: QWidget, point: QPoint) -> bool:
    return widget.isVisible() and widget.rect().contains(widget.mapFromGlobal(point))
