"""What stands in each territory: its name, city, castle and armies, at a size that can be read."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPixmap, QTransform

from kingdom_gui.core.wording import translated
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import INK, Arms, arms, map_colours
from kingdom_gui.games.risk_europe.ui.map.ground import pen
from kingdom_gui.games.risk_europe.ui.plaque import draw_plaque, plaque_size
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, painting_on, ratio_of

_WIDTH = 124
_ICONS = 19
_LINE = 13
_SWORDS = 17
# From this many pixels to a unit of the map, there is room for a city's territory's name too.
_ROOMY = 0.8


def token_scale(map_scale: float) -> float:
    """Tokens grow more slowly than the map, so that zooming in makes room. In steps, to cache."""
    return round(min(1.6, max(0.85, float((map_scale / 0.6) ** 0.6))) * 20) / 20


class Token:
    """One territory's token, laid out from the top down round (0, 0)."""

    def __init__(self, state: State, name: str, map_scale: float) -> None:
        place = state.board[name]
        self.shift = QPointF()  # in pixels from its territory's centre, to make room
        self._scale = token_scale(map_scale)
        self._names = [state.board.label(name)]
        if place.city not in (None, name) and map_scale >= _ROOMY:
            self._names.append(translated(name))
        self._is_city = bool(place.city)
        crown = "kingdomino/crown" if place.gold else "risk_europe/crown-black"
        self._icons = [crown] * self._is_city * min(3, 1 + place.bonus.extra_crowns)
        self._icons += ["risk_europe/coin"] * (self._is_city or place.tax != 1)
        self._icons += ["risk_europe/castle"] * (name in state.castles)
        self._tax = place.tax
        forces = filter(None, (state.holders.get(name), state.disputes.get(name)))
        self._armies: list[tuple[Arms, Army]] = [(arms(state, f.camp), f.army) for f in forces]
        top = _ICONS * bool(self._icons) + _LINE * len(self._names) + 2
        self._plaques, self._swords = _arranged([army for _, army in self._armies], top)
        self._height = max((box.bottom() + 1 for box in self._plaques), default=top)

    def rect(self, centre: QPointF) -> QRectF:
        """The room of its armies and what stands over them, in pixels."""
        width = 2 * max((box.right() for box in self._plaques), default=20)
        box = QRectF(QPointF(), QSizeF(width, self._height) * self._scale)
        box.moveCenter(centre)
        return box

    def parts(self) -> list[QRectF]:
        """The boxes that it covers from the top down, in pixels from its centre."""
        icons = sum(map(_icon_width, self._icons))
        boxes = [QRectF(-icons / 2, 0, icons, _ICONS)] * bool(icons)
        for index, name in enumerate(self._names):
            width = _name_width(name, self._is_city and not index)
            boxes.append(QRectF(-width / 2, _ICONS * bool(icons) + index * _LINE, width, _LINE))
        to_pixels = QTransform.fromScale(self._scale, self._scale).translate(0, -self._height / 2)
        return list(map(to_pixels.mapRect, boxes + self._plaques))

    def draw(self, painter: QPainter, centre: QPointF) -> None:
        ratio = ratio_of(painter)
        size = QSizeF(_WIDTH, self._height + 4) * self._scale

        def make() -> QPixmap:
            made = blank(size.width(), size.height(), ratio)
            with painting_on(made) as inner:
                inner.scale(self._scale, self._scale)
                inner.translate(_WIDTH / 2, 2)
                self._paint(inner)
            return made

        parts = (*self._names, *self._icons, self._tax, *self._armies)
        picture = cached(("token", parts, self._scale, ratio, theme.current().is_dark), make)
        blit(painter, centre - QPointF(size.width(), size.height()) / 2, picture)

    def _paint(self, painter: QPainter) -> None:
        top = 0.0
        if self._icons:
            self._paint_icons(painter)
            top += _ICONS
        for index, name in enumerate(self._names):
            _draw_name(painter, top, name, _name_font(self._is_city and not index))
            top += _LINE
        for box, (own, army) in zip(self._plaques, self._armies, strict=True):
            draw_plaque(painter, box.topLeft(), own, army)
        if self._swords:
            art.draw(painter, "risk_europe/swords", self._swords)

    def _paint_icons(self, painter: QPainter) -> None:
        widths = list(map(_icon_width, self._icons))
        left = -sum(widths) / 2
        for icon, width in zip(self._icons, widths, strict=True):
            box = QRectF(left, -2, width, _ICONS + 2)
            art.draw(painter, icon, box)
            if icon.endswith("coin"):
                elided_text(painter, box, str(self._tax), fonts.body(12, fonts.BLACK), INK, CENTRE)
            left += width


def _icon_width(icon: str) -> int:
    return {"coin": 17, "castle": 23}.get(icon.split("/")[1], 21)


def _name_font(is_city: bool) -> QFont:
    return fonts.body(12, fonts.BLACK) if is_city else fonts.body(11, fonts.BOLD)


@lru_cache(maxsize=512)
def _name_width(name: str, is_city: bool) -> float:
    return min(_WIDTH, fonts.width(name, _name_font(is_city)) + 4)


def _arranged(armies: list[Army], top: float) -> tuple[list[QRectF], QRectF | None]:
    """Where the armies stand; in a dispute, face to face if they fit, with swords between."""
    sizes = list(map(plaque_size, armies))
    if len(sizes) < 2:
        return [QRectF(QPointF(-size.width() / 2, top), size) for size in sizes], None
    defender, attacker = sizes
    width = defender.width() + _SWORDS + attacker.width()
    if width <= _WIDTH - 4:
        first = QRectF(QPointF(-width / 2, top), defender)
        second = QRectF(QPointF(first.right() + _SWORDS, top), attacker)
    else:
        first = QRectF(QPointF(-defender.width() / 2, top), defender)
        second = QRectF(QPointF((_SWORDS - attacker.width()) / 2, first.bottom() + 1), attacker)
    return [first, second], QRectF(second.left() - _SWORDS, second.top(), _SWORDS, second.height())


def _draw_name(painter: QPainter, top: float, name: str, font: QFont) -> None:
    """With a halo, since long names cross borders and coasts."""
    metrics, colours = QFontMetricsF(font), map_colours()
    line = QRectF(-_WIDTH / 2 + 2, top, _WIDTH - 4, _LINE)
    if (width := metrics.horizontalAdvance(name)) <= line.width():
        halo = QPainterPath()
        baseline = line.center().y() - metrics.height() / 2 + metrics.ascent()
        halo.addText(-width / 2, baseline, font, name)
        ground = colours.cliff if theme.current().is_dark else colours.lands[-1]
        painter.strokePath(halo, pen(theme.faded(ground, 0.72), 2.8))
    elided_text(painter, line, name, font, colours.name, CENTRE)
