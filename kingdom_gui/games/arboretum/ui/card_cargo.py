"""A card on the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint

from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.ui.card_art import CardArt
from kingdom_gui.ui.widgets.carrier import Carrier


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
