"""A quest's card: a small kingdom that shows what it asks for, and its points."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.expansions.quests import quest_cards
from kingdom_gui.games.kingdomino.ui.art.faces import MOTIFS
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, is_vector, painting_on, ratio_of

WIDTH, HEIGHT = 100, 128

_PAPER, _EDGE, _INK = QColor("#FFF8E7"), QColor("#8A5A2B"), QColor("#3B2A24")
_EMPTY, _LAND, _WALLS = QColor("#EADDC2"), QColor("#5F7F57"), QColor("#7C6BB0")

# By the quest's kind: C is the castle, T its terrain, K a crown, X none, # any square, V a tick.
_PLANS = {
    "around-castle": "TTT TCT TTT",
    "corners": "T.T ... T.T",
    "castle-in-corner": "C.. ... ...",
    "crown-lines": "..K .K. K..",
    "crownless-regions": "TT. TTT ..X",
    "harmony": "### #V# ###",
}
_CASTLE_ALONE = "... .C. ..."


def draw_quest(painter: QPainter, rect: QRectF, quest: str, points: int, tiles: Tiles) -> None:
    """Centred in `rect`, as large as it fits."""
    scale = min(rect.width() / WIDTH, rect.height() / HEIGHT)
    corner = rect.center() - QPointF(WIDTH, HEIGHT) * scale / 2

    def paint(on: QPainter) -> None:
        on.scale(scale, scale)
        _paint_card(on, quest, points, tiles)

    if is_vector(painter):
        with saved(painter):
            painter.translate(corner)
            paint(painter)
        return
    looks, ratio = tuple(tiles.terrains.items()), ratio_of(painter)

    def make() -> QPixmap:
        made = blank(WIDTH * scale + 1, HEIGHT * scale + 1, ratio)
        with painting_on(made) as inner:
            paint(inner)
        return made

    blit(painter, corner, cached((quest, points, looks, scale, ratio), make))


def _paint_card(painter: QPainter, quest: str, points: int, tiles: Tiles) -> None:
    card, grid = quest_cards()[quest], Grid(QPointF(8, 8), 28)
    rounded_box(painter, QRectF(0, 0, WIDTH, HEIGHT), 11, _PAPER, _EDGE, 3)
    terrain = tiles.terrains.get(card.terrains[0]) if card.terrains else None
    for cell, sign in zip(
        Bounds(0, 0, 2, 2).cells(),
        _PLANS.get(card.kind, _CASTLE_ALONE).replace(" ", ""),
        strict=True,
    ):
        box = grid.rect(cell).adjusted(1, 1, -1, -1)
        if sign == "T" and terrain:
            rounded_box(painter, box, 5, QColor(terrain.colour))
            motif = terrain.motif if terrain.motif in MOTIFS else "plain"
            art.draw_vector(painter, f"kingdomino/{motif}-emblem", box)
        else:
            _paint_square(painter, box, sign)
    foot = QRectF(0, 92, WIDTH, 33)
    elided_text(painter, foot, f"+{points}", fonts.body(30, fonts.BLACK), _INK, CENTRE)


def _paint_square(painter: QPainter, box: QRectF, sign: str) -> None:
    rounded_box(painter, box, 5, _EMPTY if sign in ".X" else _WALLS if sign == "C" else _LAND)
    if sign == "C":
        art.draw_vector(painter, "kingdomino/castle-1", box.adjusted(-1, -1, 1, 1))
    elif sign in "KX":
        art.draw_vector(painter, "kingdomino/crown", box)
    with saved(painter):
        painter.setPen(QPen(_PAPER, 4, c=Qt.PenCapStyle.RoundCap))
        if sign == "V":
            painter.drawPolyline(
                [box.center() + QPointF(*at) for at in ((-7, 0), (-2, 6), (8, -6))]
            )
        elif sign == "X":
            painter.setPen(QPen(theme.LIGHT.danger, 4, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(box.bottomLeft() + QPointF(2, -2), box.topRight() + QPointF(-2, 2))
