"""An Arboretum move as the review shows it: the arboretum over the hand, the deck and the pile."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.moves import Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord
from kingdom_gui.games.arboretum.rules.state import State
from kingdom_gui.games.arboretum.ui.card_art import ASPECT, CardArt, draw_ring
from kingdom_gui.games.arboretum.ui.grove_art import Grid, draw_cards
from kingdom_gui.games.arboretum.ui.pictures import in_order
from kingdom_gui.games.arboretum.ui.wording import move_words
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.page.move_drawer import MoveDrawer

_PITCH = 1.12  # of a card's width
_WIDEST = 110


class ArboretumDrawer(MoveDrawer[ArboretumRecord, State, Move]):
    def is_pick(self, move: Move) -> bool:
        return not isinstance(move, Play)

    def words(self, state: State, move: Move) -> str:
        return move_words(move, state)

    def draw(self, painter: QPainter, rect: QRectF, state: State, move: Move, other: Move) -> None:
        room, cards = rect.adjusted(8, 8, -8, -8), CardArt(state.rules.species)
        room.setBottom(_draw_choices(painter, room, state, move, cards) - 12)
        cells = [*state.grove, *(each.cell for each in (move, other) if isinstance(each, Play))]
        grid = Grid.fitted(cells, room, _WIDEST)
        draw_cards(painter, grid, state.grove, cards)
        if isinstance(move, Play):
            cards.draw(painter, grid.rect(move.cell), move.card)
            draw_ring(painter, grid.rect(move.cell), theme.current().accent)


def _draw_choices(
    painter: QPainter, room: QRectF, state: State, move: Move, cards: CardArt
) -> float:
    """Along the foot of the room; gives their top."""
    shown: list[tuple[float, Card | None, bool]] = [(0, None, move is Draw.DECK)] * bool(
        state.unseen
    )
    shown += [(1, card, move is Draw.PILE) for card in state.pile[-1:]]
    chosen = move.card if isinstance(move, Play | Give) else None
    hand = in_order(state.hand, state.rules.species)
    shown += [(2.5 + at, card, card == chosen) for at, card in enumerate(hand)]
    places = len(hand) + 2.5
    width = min(room.width() / places / _PITCH, room.height() / 4 / ASPECT)
    left, top = room.center().x() - places * width * _PITCH / 2, room.bottom() - width * ASPECT
    for place, card, is_chosen in shown:
        box = QRectF(left + place * width * _PITCH, top - 6 * is_chosen, width, width * ASPECT)
        cards.draw(painter, box, card)
        if is_chosen:
            draw_ring(painter, box, theme.current().accent)
    return top
