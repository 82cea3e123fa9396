"""The rounded card that groups things on the table."""

from PySide6.QtCore import QMargins, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import rounded_box, soft_shadow
from kingdom_gui.ui.look.pixmaps import blank, cached, painting_on, ratio_of

RADIUS = 16
SHADOW = QMargins(4, 2, 4, 6)  # the room round the card that its shadow falls on

_CORNER = 28  # holds a rounded corner and its shadow


class Panel(QWidget):
    """A card with a soft shadow. A layout with no margins of its own sits `padding` inside it."""

    def __init__(self, parent: QWidget | None = None, *, padding: int = 0) -> None:
        super().__init__(parent)
        self.setContentsMargins(SHADOW + padding)

    def card_rect(self) -> QRect:
        """The card itself, without the room for its shadow."""
        return self.rect().marginsRemoved(SHADOW)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_panel(painter, self.rect())


def draw_panel(painter: QPainter, rect: QRect, fill: QColor | None = None) -> None:
    """Paint a card and its shadow inside `rect`, stretched from one small cached picture."""
    fill = theme.current().panel if fill is None else fill
    if min(rect.width(), rect.height()) < 2 * _CORNER:
        _draw_card(painter, rect, fill)
        return
    ratio = ratio_of(painter)
    key = ("panel", fill.rgba(), theme.current().is_dark, ratio)
    sample = cached(key, lambda: _sample(fill, ratio))
    corner = _CORNER * ratio
    for row, (top, height) in enumerate(_thirds(rect.top(), rect.height())):
        for column, (left, width) in enumerate(_thirds(rect.left(), rect.width())):
            target = QRectF(left, top, width, height)
            if row == column == 1:
                painter.fillRect(target, fill)
            else:
                source = QRectF(column * corner, row * corner, corner, corner)
                painter.drawPixmap(target, sample, source)


def _thirds(start: int, length: int) -> tuple[tuple[int, int], ...]:
    middle = length - 2 * _CORNER
    return (start, _CORNER), (start + _CORNER, middle), (start + _CORNER + middle, _CORNER)


def _sample(fill: QColor, ratio: float) -> QPixmap:
    side = 3 * _CORNER
    sample = blank(side * ratio, side * ratio)
    with painting_on(sample) as painter:
        painter.scale(ratio, ratio)
        _draw_card(painter, QRect(0, 0, side, side), fill)
    return sample


def _draw_card(painter: QPainter, rect: QRect, fill: QColor) -> None:
    colours = theme.current()
    card = QRectF(rect.marginsRemoved(SHADOW))
    radius = min(RADIUS, card.height() / 2)
    shade = theme.faded(colours.shadow, 0.3 if colours.is_dark else 0.13)
    soft_shadow(painter, card.translated(0, 2), radius, 4, shade)
    rounded_box(painter, card, radius, fill)
