"""The order cards, as pictures and as buttons."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules.judge import order_title
from kingdom_gui.games.risk_europe.rules.ruleset import OrderCard
from kingdom_gui.games.risk_europe.ui.heraldry import CREAM, INK, Arms
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, RIGHT, elided_text, focus_ring, pill, rounded_box
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import plain_tooltip

CARD = QSize(92, 92)

_PICTURES = {
    "tax": "coins",
    "spend": "coins",
    "expand": "march",
    "maneuver": "march",
    "split": "split",
    "king-me": "marker",
    "fortify": "castle",
    "assault": "catapult",
}


def draw_card(painter: QPainter, box: QRectF, card: OrderCard, own: Arms) -> None:
    """Its orders under their picture, and its bonus action on the foot in the camp's colour."""
    rounded_box(painter, box.translated(0, 2), 10, theme.faded(INK, 0.25))
    rounded_box(painter, box, 10, own.deep)
    face = box.adjusted(2, 2, -2, -19)
    rounded_box(painter, face, 8, CREAM)
    pictures = [_PICTURES[name] for name in (card.orders[0], card.bonus) if name]
    for index, name in enumerate(pictures):
        left = face.center().x() + (index - len(pictures) / 2) * 29
        art.draw(painter, f"risk_europe/{name}", QRectF(left, face.top() + 5, 29, 28))
    titles = [order_title(order) for order in card.orders]
    line = QRectF(face.left() + 2, face.top() + 35, face.width() - 4, 15)
    elided_text(painter, line, titles[0], fonts.body(13, fonts.BLACK), INK, CENTRE)
    if titles[1:]:
        others = tr("or {order}", order=", ".join(titles[1:]))
        elided_text(painter, line.translated(0, 14), others, fonts.body(12), INK, CENTRE)
    if card.bonus:
        bonus = order_title(card.bonus)
        foot = QRectF(box.left(), face.bottom(), box.width(), 18)
        elided_text(painter, foot, f"+ {bonus}", fonts.body(11, fonts.BOLD), CREAM, CENTRE)


class CardButton(Button):
    """A kind of card, with how many `copies` are left; a `badge` says that it is chosen."""

    def __init__(self, card: OrderCard, own: Arms, copies: int) -> None:
        super().__init__()
        self._card, self._own, self._copies = card, own, copies
        self._badge = ""
        self.setAccessibleName(translated(card.name))
        self.setToolTip(plain_tooltip(translated(card.name)))
        self.setEnabled(copies > 0)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_badge("")

    def set_badge(self, badge: str) -> None:
        self._badge = badge
        left = tr("{number} left", number=self._copies)
        self.setAccessibleDescription(f"{left} {badge}")
        self.update()

    def sizeHint(self) -> QSize:
        return CARD + QSize(6, 10)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_lifted = self.isEnabled() and (self.underMouse() or bool(self._badge))
        box = QRectF(self.rect()).adjusted(3, 8, -3, -4).translated(0, -2 * is_lifted)
        colours, ring = theme.current(), box.adjusted(-3, -3, 3, 4)
        with QPainter(self) as painter:
            if self._badge:
                rounded_box(painter, ring, 13, colours.gold)
            draw_card(painter, box, self._card, self._own)
            if not self.isEnabled():
                rounded_box(painter, ring, 12, theme.faded(colours.panel, 0.78))
            if self._copies > 1:
                corner = QRectF(box.left(), box.top() + 3, box.width() - 6, 14)
                elided_text(painter, corner, f"×{self._copies}", fonts.body(11), INK, RIGHT)
            if self.hasFocus():
                focus_ring(painter, ring, 13)
            if self._badge:
                centre = QPointF(box.left() + 10 + 2.5 * len(self._badge), 10)
                pill(painter, centre, self._badge, colours.gold, colours.on_gold, 12)
