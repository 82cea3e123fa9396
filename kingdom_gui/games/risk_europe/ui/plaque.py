"""An army as it stands on the map: its camp's shield, and each kind of unit with its number."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, INK, Arms
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text, rounded_box
from kingdom_gui.ui.look.pixmaps import blit, ratio_of

_SHIELD = QSizeF(16, 19)
_ROW = 14
_FIGURE = 12
_GAP = 2.5
_ABREAST = 2


def plaque_size(army: Army) -> QSizeF:
    rows = _rows(army)
    widest = max((sum(_width(number) for _, number in row) for row in rows), default=0)
    return QSizeF(math.ceil(_SHIELD.width() + widest + 3), max(1, len(rows)) * _ROW + 5)


def draw_plaque(painter: QPainter, top_left: QPointF, own: Arms, army: Army) -> None:
    box = QRectF(top_left, plaque_size(army))
    body = box.adjusted(5, 0, 0, 0)
    rounded_box(painter, body.translated(0, 1.5), 7, theme.faded(INK, 0.35))
    rounded_box(painter, body, 7, own.deep, CREAM, 1.2)
    shield = QRectF(QPointF(box.left(), box.center().y() - _SHIELD.height() / 2), _SHIELD)
    art.draw(painter, own.shield, shield)
    for index, row in enumerate(_rows(army)):
        left, top = shield.right() + 1, box.top() + 2.5 + index * _ROW
        for unit, number in row:
            figure = art.pixmap(f"risk_europe/{unit}", _FIGURE, _FIGURE, ratio_of(painter), CREAM)
            blit(painter, QPointF(left, top + 1), figure)
            room = QRectF(left + _FIGURE + 1, top, _width(number), _ROW)
            elided_text(painter, room, str(number), fonts.body(13, fonts.BLACK), CREAM)
            left += _width(number)


def _rows(army: Army) -> list[list[tuple[str, int]]]:
    kinds: list[tuple[str, int]] = list(army.counts().items())
    return [kinds[at : at + _ABREAST] for at in range(0, len(kinds), _ABREAST)]


@cache
def _width(number: int) -> float:
    digits = fonts.width(str(number), fonts.body(13, fonts.BLACK))
    return _FIGURE + 1 + digits + _GAP
