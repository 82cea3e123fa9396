"""Cards in rows, each a button."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from kingdom_gui.games.kingdomino.ui.expansions.cards import Card
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill, pill_rect, rounded_box, saved
from kingdom_gui.ui.widgets.label import plain_tooltip

_LINE = 15
_WIDE = 200  # from here on, the rule stands beside the picture
_ROOMY = 330  # and from here on in larger type
_LARGEST = 170


class CardGrid(QWidget):
    """With `in_one_row` they share the width; otherwise they are as large as they fit."""

    #: The card with this key was pressed at this global point, or chosen with no pointer (None).
    pressed = Signal(object, object)

    def __init__(self, name: str, *, in_one_row: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._in_one_row = in_one_row
        self._buttons: list[_CardButton] = []
        self._count = 0

    @property
    def across(self) -> int:
        def side(across: int) -> float:
            return min(self.width() / across, self.height() / math.ceil(self._count / across))

        if self._in_one_row or not self._count:
            return max(1, self._count)
        return max(range(1, self._count + 1), key=side)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self._count = len(cards)
        while len(self._buttons) < len(cards):
            self._buttons.append(_CardButton(self))
        for at, button in enumerate(self._buttons):
            button.show_card(cards[at] if at < len(cards) else None)
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        across = self.across
        width = self.width() // across
        height = min(_LARGEST, self.height() // max(1, math.ceil(self._count / across)))
        buttons = self._buttons[: self._count]
        if self._in_one_row and width < _WIDE:
            self._lay_out_narrow(buttons, height)
            return
        for at, button in enumerate(buttons):
            button.is_bare = False
            button.setGeometry(QRect(at % across * width, at // across * height, width, height))

    def _lay_out_narrow(self, buttons: Sequence["_CardButton"], height: int) -> None:
        """Cards whose pictures say it all leave their room to the others."""
        bare = [button for button in buttons if button.speaks_for_itself]
        slim, left = min(round(height * 0.68), self.width() // max(1, len(buttons))), 0
        rest = (self.width() - slim * len(bare)) // max(1, len(buttons) - len(bare))
        for button in buttons:
            button.is_bare = button in bare
            button.setGeometry(QRect(left, 0, slim if button.is_bare else rest, height))
            left += button.width()


class _CardButton(QAbstractButton):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid
        self._card: Card | None = None
        self.is_bare = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: self._tell(None))

    @property
    def speaks_for_itself(self) -> bool:
        return self._card is not None and self._card.is_plain_to_see

    def show_card(self, card: Card | None) -> None:
        self.setVisible(card is not None)
        if card is not None and card != self._card:
            self.setAccessibleName(card.name)
            self.setAccessibleDescription(f"{card.rule} {card.badge}".strip())
            self.setToolTip(plain_tooltip(card.rule))
            hand = Qt.CursorShape.PointingHandCursor
            self.setCursor(hand if card.is_open else Qt.CursorShape.ArrowCursor)
            self.update()
        self._card = card

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press, unlike a click, can start a drag."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._tell(event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a hasty pair must not take the card that has moved up."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if (card := self._card) is None:
            return
        colours, box = theme.current(), QRectF(self.rect()).adjusted(2, 1, -2, -1)
        with QPainter(self) as painter, saved(painter):
            if card.is_chosen:
                rounded_box(painter, box, 10, colours.lit, colours.accent, 2.5)
            elif card.is_open:
                rounded_box(painter, box, 10, colours.lit, colours.gold)
            inside = box.adjusted(2, 4, -2, -3)
            is_wide = box.width() >= max(_WIDE, 2 * box.height()) and bool(card.rule)
            write = _write_beside if is_wide else _write_below
            picture = inside if self.is_bare else write(painter, inside, card)
            with saved(painter):
                painter.setOpacity(0.45 if card.is_dim else 1)
                card.paint(painter, picture)
            if card.badge:
                px = 10.5 if box.width() < 110 else 12
                size = pill_rect(QPointF(), card.badge, px)
                right = min(
                    picture.center().x() + picture.height() / 2 + 14, box.right() - size.right()
                )
                pill(painter, QPointF(right, box.top() + size.bottom() + 1), card.badge, px=px)

    def _tell(self, pointer: QPoint | None) -> None:
        if self._card is not None:
            self._grid.pressed.emit(self._card.key, pointer)


def _write_below(painter: QPainter, box: QRectF, card: Card) -> QRectF:
    """Gives the room that is left for the picture. With no note, the name may take two lines."""
    colours, px = theme.current(), 13 if box.width() > 110 else 11.5
    widest = fonts.width(card.name.split(" (")[0], fonts.body(px, fonts.BOLD))
    px = max(10, min(px, int(2 * px * box.width() / widest) / 2)) if widest else px
    words = QRectF(box.left(), box.bottom() - 2 * _LINE, box.width(), 2 * _LINE)
    bold, (first, second) = fonts.body(px, fonts.BOLD), (card.name, card.note)
    font, ink = fonts.body(px - 0.5), colours.quiet
    if not second:
        font, ink, parts = bold, colours.text, card.name.split()
        while len(parts) > 1 and fonts.width(first, bold) > box.width():
            second = f"{parts.pop()} {second}".strip()
            first = " ".join(parts)
    elided_text(painter, words.adjusted(0, 0, 0, -_LINE), first, bold, colours.text, CENTRE)
    elided_text(painter, words.adjusted(0, _LINE, 0, 0), second, font, ink, CENTRE)
    return box.adjusted(0, 0, 0, -2 * _LINE - 1)


def _write_beside(painter: QPainter, box: QRectF, card: Card) -> QRectF:
    picture = QRectF(box.left() + 2, box.top(), box.height() * 0.8, box.height())
    painter.setFont(fonts.body(15 if box.width() > _ROOMY else 12.5))
    painter.setPen(theme.current().text)
    flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
    painter.drawText(box.adjusted(picture.width() + 10, -3, 0, 3), flags, card.rule)
    return picture
