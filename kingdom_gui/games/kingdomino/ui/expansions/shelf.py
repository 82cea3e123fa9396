"""What lies open for everybody: the quests, the face-up tiles and the pile."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.steps.buy import Ware, wares
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, pile_card, quest_card, tile_card
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, elided_text


def quest_cards(state: State) -> list[Card]:
    return [quest_card(quest, state.rules) for quest in state.set_up.quests]


def market_cards(state: State) -> list[Card]:
    """A tile's key is its Ware."""
    court, market, tiles = state.rules.court, state.market, state.rules.tiles
    if court is None:
        return []
    face_up = [tile_card(Ware(tile, court.price, False), tile, tiles) for tile in market.face_up]
    return [*face_up, pile_card(state)] if market.pile else face_up


def pile_cards(state: State) -> list[Card]:
    """In the order of the box, which gives nothing away."""
    return [tile_card(w, w.tile, state.rules.tiles) for w in wares(state) if w.from_pile]


def cards_drawing(cards: Sequence[Card], *, numbered: bool = False) -> Drawing:
    """For large type."""
    return Drawing(QSize(400, 400), partial(_draw, cards=cards, numbered=numbered))


def _draw(painter: QPainter, rect: QRectF, cards: Sequence[Card], numbered: bool) -> None:
    across = min(2, len(cards))
    width, height = rect.width() / across, rect.height() / -(-len(cards) // across)
    for at, card in enumerate(cards):
        box = QRectF(
            rect.left() + at % across * width, rect.top() + at // across * height, width, height
        )
        line = min(44, height / 4)
        card.paint(painter, box.adjusted(6, 6, -6, -line))
        name = tr("{number}: {card}", number=at + 1, card=card.name) if numbered else card.name
        font, below = fonts.body(line * 0.62, fonts.BOLD), box.adjusted(0, height - line, 0, 0)
        elided_text(painter, below, name, font, theme.current().text, CENTRE)
