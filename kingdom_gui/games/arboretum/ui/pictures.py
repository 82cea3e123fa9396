"""An arboretum as a picture: for the end screen, thumbnails and files."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules
from kingdom_gui.games.arboretum.rules.scoring import Layout
from kingdom_gui.games.arboretum.ui.card_art import ASPECT, CardArt, rack_rects
from kingdom_gui.games.arboretum.ui.grove_art import Grid, draw_cards, draw_paths
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, elided_text
from kingdom_gui.ui.widgets import wording

SIZE = QSize(1400, 1200)
_THUMBNAIL_BELOW = 300


def in_order(cards: Iterable[Card], species: Sequence[str]) -> list[Card]:
    return sorted(cards, key=lambda card: (species.index(card.species), card.value))


def layout_drawing(layout: Layout, rules: ArboretumRules) -> Drawing:
    return Drawing(SIZE, lambda painter, rect: draw_layout(painter, rect, layout, rules))


def example_drawing(rules: ArboretumRules) -> Drawing:
    """A path of one species, and a mixed one that borrows from it."""
    one, other = rules.species[len(rules.species) // 2], rules.species[0]
    grove = {(x, 0): Card(one, value) for x, value in enumerate((1, 3, 4, 6, 8))}
    grove |= {(1, 1): Card(other, 2), (3, 1): Card(other, 7)}
    scores, cards = Layout(grove).scores(rules.paths), CardArt(rules.species)

    def paint(painter: QPainter, rect: QRectF) -> None:
        left = QRectF(
            rect.left(), rect.top(), min(rect.width(), 2.1 * rect.height()), rect.height()
        )
        grid = Grid.fitted(grove, left, left.width())
        draw_cards(painter, grid, grove, cards)
        draw_paths(painter, grid, scores, cards)

    return Drawing(SIZE, paint)


def draw_layout(painter: QPainter, rect: QRectF, layout: Layout, rules: ArboretumRules) -> None:
    scores = layout.scores(rules.paths, rules.species)
    species = [score.species for score in scores]
    cards, unit = CardArt(species), min(rect.width(), rect.height()) / 40
    room = rect.adjusted(unit, unit, -unit, -unit)
    if rect.height() >= _THUMBNAIL_BELOW:
        total = sum(score.points for score in scores)
        text, line = (
            wording.named_score(translated(rules.name), wording.points(total)),
            QRectF(room),
        )
        line.setHeight(2 * unit)
        elided_text(painter, line, text, fonts.title(1.5 * unit), theme.current().text, CENTRE)
        room.setTop(line.bottom() + unit)
        if layout.hand or layout.q_hand:
            strip = room.adjusted(0, room.height() - 9 * unit, 0, 0)
            _draw_hands(painter, strip, layout, species, cards)
            room.setBottom(strip.top() - unit)
    grid = Grid.fitted(layout.grove, room, room.height() / 2)
    draw_cards(painter, grid, layout.grove, cards)
    draw_paths(painter, grid, scores, cards)
    if not layout.grove:
        cards.draw(painter, grid.rect((0, 0)), None)


def _draw_hands(
    painter: QPainter, strip: QRectF, layout: Layout, species: Sequence[str], cards: CardArt
) -> None:
    line = strip.height() / 6
    for name, hand, left, share in (
        (tr("Hand"), layout.hand, 0, 0.28),
        (tr("Q’s hand"), layout.q_hand, 0.32, 0.68),
    ):
        box = QRectF(strip.left() + left * strip.width(), strip.top(), share * strip.width(), line)
        elided_text(painter, box, name, fonts.caption(line * 0.6), theme.current().quiet)
        room = QRectF(box.left(), box.bottom(), box.width(), strip.height() - line)
        places = rack_rects(room, len(hand), room.height() / 2 / ASPECT * 0.9)
        for card, place in zip(in_order(hand, species), places, strict=True):
            cards.draw(painter, place, card)
