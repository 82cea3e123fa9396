"""The quests and the face-up tiles in a row, for a picture of a position."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, quest_card, tile_card
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text

_HEIGHT = 160
_NARROWEST = 520  # a thumbnail has no room for them


def height_for(state: State) -> int:
    return _HEIGHT if _on_the_table(state) else 0


def draw_at_foot(painter: QPainter, rect: QRectF, state: State) -> QRectF:
    """Returns what is left of `rect`."""
    cards = _on_the_table(state)
    if not cards or rect.width() < _NARROWEST:
        return rect
    height = min(rect.height() * 0.22, _HEIGHT)
    _draw_cards(painter, rect.adjusted(0, rect.height() - height, 0, 0), cards)
    return rect.adjusted(0, 0, 0, -height)


def _on_the_table(state: State) -> list[Card]:
    rules = state.rules
    tiles = () if state.phase in (Phase.ENTER, Phase.OVER) else state.market.face_up
    quests = [quest_card(quest, rules) for quest in state.set_up.quests]
    return quests + [tile_card(tile, tile, rules.tiles) for tile in tiles]


def _draw_cards(painter: QPainter, rect: QRectF, cards: Sequence[Card]) -> None:
    """Centred, each with its name beneath."""
    height = rect.height()
    width = min(rect.width() / len(cards), max(160, 1.5 * height))
    font = fonts.body(round(max(12, height * 0.11)))
    for at, card in enumerate(cards):
        left = rect.center().x() + (at - len(cards) / 2) * width
        side = min(width, height * 0.7)
        card.paint(painter, QRectF(left + (width - side) / 2, rect.top(), side, side))
        line = QRectF(left + 2, rect.top() + height * 0.72, width - 4, height * 0.22)
        elided_text(painter, line, card.name, font, theme.current().text, CENTRE)
