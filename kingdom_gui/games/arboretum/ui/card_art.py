"""Paints the cards. It knows nothing of the rules."""

from collections.abc import Iterable
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPixmap, QTransform

from kingdom_gui.games.arboretum.rules.cards import Card, species_name
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box, saved, soft_shadow
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, is_vector, painting_on, ratio_of

SHAPE = QSizeF(100, 120)
ASPECT = SHAPE.height() / SHAPE.width()

# Each tree's ground and its deep tone. A species with no tree of its name takes a spare one.
_TREES = {
    "spruce": ("#33528A", "#27508F"),
    "cherry": ("#A32A4A", "#8E1F3E"),
    "poplar": ("#D5EBA4", "#557F1E"),
    "palm": ("#C9A77C", "#7A5430"),
    "cassia": ("#FFE98F", "#A36A00"),
    "dogwood": ("#F093B1", "#C23B70"),
    "jacaranda": ("#5B4A9E", "#5E41B5"),
    "maple": ("#EE8A45", "#C2381F"),
    "oak": ("#1F5A40", "#1F6644"),
    "willow": ("#7CCBD2", "#12798C"),
}
TREES = tuple(_TREES)
_RIM, _EDGE, _INK = QColor("#FFF8E7"), QColor("#B48E5C"), theme.LIGHT.text
_EMBLEM_BELOW = 34  # a narrower card shows an emblem, not a tree
_NAMED_FROM = 50
_LIFT_TILT = 5


def radius_of(rect: QRectF) -> float:
    return rect.width() * 0.11


class CardArt:
    """The look of one set of species. A card of None is the back."""

    def __init__(self, species: Iterable[str] = ()) -> None:
        names = list(dict.fromkeys(species))
        spare = cycle([tree for tree in TREES if tree not in names] or TREES)
        self._trees = {name: name if name in _TREES else next(spare) for name in names}

    def colour(self, species: str) -> QColor:
        """A tone that white reads on."""
        return QColor(_TREES[self._trees[species]][1])

    def draw(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        if is_vector(painter):
            self._paint(painter, rect, card)
            return
        ratio, width = ratio_of(painter), round(rect.width())
        margin = round(width * 0.12)
        key = ("card", card, card and self._trees[card.species], width, ratio)
        picture = cached(key, lambda: self._pixmap(card, width, margin, ratio, 0))
        blit(painter, rect.topLeft() - QPointF(margin, margin), picture)

    def lifted(self, card: Card | None, width: float, ratio: float) -> QPixmap:
        """The card in the air, in the middle of its picture."""
        return self._pixmap(card, width * 1.05, width * 0.3, ratio, _LIFT_TILT)

    def draw_emblem(self, painter: QPainter, rect: QRectF, species: str) -> None:
        tree, inset = self._trees[species], rect.width() * 0.14
        rounded_box(painter, rect, rect.width() * 0.22, QColor(_TREES[tree][0]))
        art.draw(painter, f"arboretum/{tree}-emblem", rect.adjusted(inset, inset, -inset, -inset))

    def _pixmap(
        self, card: Card | None, width: float, margin: float, ratio: float, tilt: float
    ) -> QPixmap:
        rect = QRectF(margin, margin, width, width * ASPECT)
        made = blank(rect.right() + margin, rect.bottom() + margin, ratio)
        with painting_on(made) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(rect.center())
            painter.rotate(tilt)
            painter.translate(-rect.center())
            drop = width * (0.13 if tilt else 0.04)
            shade = theme.faded(theme.LIGHT.shadow, 0.35)
            soft_shadow(painter, rect.translated(0, drop), radius_of(rect), width * 0.06, shade)
            self._paint(painter, rect, card)
        return made

    def _paint(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        width, radius = rect.width(), radius_of(rect)
        rim = max(1.5, width * 0.04)
        rounded_box(painter, rect.translated(0, max(1, width * 0.03)), radius, _EDGE)
        rounded_box(painter, rect, radius, _RIM)
        face = rect.adjusted(rim, rim, -rim, -rim)
        if card is None:
            _draw_scene(painter, face, "back")
        elif width < _EMBLEM_BELOW:
            self._paint_small(painter, face, card)
        else:
            _draw_scene(painter, face, self._trees[card.species])
            _draw_value(painter, rect, card.value)
            if width >= _NAMED_FROM:
                _draw_name(painter, rect, card.species)

    def _paint_small(self, painter: QPainter, face: QRectF, card: Card) -> None:
        tree = self._trees[card.species]
        ground = QColor(_TREES[tree][0])
        rounded_box(painter, face, radius_of(face), ground)
        upper = face.adjusted(0, 0, 0, -face.height() * 0.44)
        lower = face.adjusted(0, face.height() * 0.53, 0, -1)
        ink = _INK if ground.lightnessF() > 0.55 else _RIM
        font = fonts.body(face.height() * 0.56, fonts.BLACK)
        elided_text(painter, upper, str(card.value), font, ink, CENTRE)
        art.draw_vector(painter, f"arboretum/{tree}-emblem", lower)


def _draw_scene(painter: QPainter, face: QRectF, name: str) -> None:
    if is_vector(painter):
        art.draw_vector(painter, f"arboretum/{name}", face)
        return
    # A brush gives the rounded corners a smooth edge, where a clip would not.
    width = 2 * face.height() / ASPECT * ratio_of(painter)
    scene = blank(width, width * ASPECT)
    with painting_on(scene) as inner:
        art.draw_vector(inner, f"arboretum/{name}", QRectF(scene.rect()).adjusted(-1, -1, 1, 1))
    brush, scale = QBrush(scene), face.height() / scene.height()
    left = face.center().x() - scene.width() * scale / 2
    brush.setTransform(QTransform().translate(left, face.top()).scale(scale, scale))
    outline = QPainterPath()
    outline.addRoundedRect(face, radius_of(face) * 0.75, radius_of(face) * 0.75)
    with saved(painter):
        painter.fillPath(outline, brush)


def _draw_value(painter: QPainter, rect: QRectF, value: int) -> None:
    side = 12 + rect.width() * 0.24
    tab = QRectF(rect.left(), rect.top(), side * 0.92, side * 1.04)
    rounded_box(painter, tab, max(radius_of(rect), side * 0.26), _RIM)
    elided_text(painter, tab, str(value), fonts.body(side * 0.86, fonts.BLACK), _INK, CENTRE)


def _draw_name(painter: QPainter, rect: QRectF, species: str) -> None:
    height = 6 + rect.width() * 0.11
    band = QRectF(rect.left(), rect.bottom() - height, rect.width(), height)
    rounded_box(painter, band, radius_of(rect), _RIM)
    rounded_box(painter, band.adjusted(0.5, 0, -0.5, -height / 2), 0, _RIM)
    font = fonts.body(height * 0.76, fonts.BOLD)
    elided_text(painter, band.adjusted(3, 0, -3, 0), species_name(species), font, _INK, CENTRE)


def draw_ring(painter: QPainter, rect: QRectF, colour: QColor, *, dashed: bool = False) -> None:
    """A mark just outside a card."""
    gap = 3.5 if rect.width() >= _EMBLEM_BELOW else 2.5
    ring = rect.adjusted(-gap, -gap, gap, gap + 1)
    rounded_box(
        painter, ring, radius_of(rect) + gap, outline=colour, width=gap - 0.5, dashed=dashed
    )


def rack_rects(room: QRectF, count: int, widest: float, columns: int = 0) -> list[QRectF]:
    """Places for that many cards in rows from the top left of `room`, as large as they fit."""

    def pitch(across: int) -> float:
        down = -(-count // across)
        return min(room.width() / across, room.height() / down / ASPECT, widest / 0.9)

    if not count:
        return []
    columns = columns or max(range(count, 0, -1), key=pitch)
    step = max(1.0, pitch(columns))
    width = int(step * 0.9) or 1
    corner = room.topLeft() + QPointF(step - width, step - width) / 2
    cells = (divmod(index, columns) for index in range(count))
    return [
        QRectF(corner + QPointF(x * step, y * step * ASPECT), QSizeF(width, width * ASPECT))
        for y, x in cells
    ]
