"""The start page's buttons: large cards with a picture, and flat tiles."""

from abc import abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import (
    LEFT,
    WRAPPED,
    elided_text,
    focus_ring,
    pill,
    pill_rect,
    rounded_box,
    saved,
)
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.panel import RADIUS, SHADOW, draw_panel


class _PictureButton(QAbstractButton):
    def __init__(self, picture: str, title: str, text: str, then: Callable[[], object]) -> None:
        super().__init__()
        self.picture, self.title, self.sentence = picture, title, text
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: then())

    @property
    def card(self) -> QRectF:
        return QRectF(self.rect().marginsRemoved(SHADOW))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            self.paint_face(painter)
            if self.hasFocus():
                focus_ring(painter, self.card, RADIUS)
            elif self.underMouse():
                rounded_box(painter, self.card, RADIUS, outline=theme.current().gold, width=2.5)

    @abstractmethod
    def paint_face(self, painter: QPainter) -> None: ...


class GameCard(_PictureButton):
    """A way to play. A click begins; the small button leads to the set-up, or the `other_way`."""

    def __init__(
        self,
        picture: str,
        who: str,
        title: str,
        text: str,
        then: Callable[[], object],
        set_up: Callable[[], object],
        other_way: str = "",
    ) -> None:
        super().__init__(picture, title, text, then)
        self._who = who
        self._best = self._face = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(196)
        self._options = Button(other_way or tr("Set up"), "quiet", self)
        self._options.setFont(fonts.body(13, fonts.BOLD))
        self._options.setProperty("small", True)
        if not other_way:
            self._options.setAccessibleName(tr("Set up {name}", name=title))
            self._options.setToolTip(tr("Players, bonuses and deal number"))
        self._options.clicked.connect(lambda: set_up())

    def show_players(self, who: str) -> None:
        self._who = who
        self.update()

    def show_rival(self, face: str, sentence: str) -> None:
        self._face, self.sentence = face, sentence
        self.setAccessibleDescription(sentence)
        self.update()

    def show_best(self, best: int | None) -> None:
        self._best = "" if best is None else tr("Your best: {score}", score=best)
        self.setAccessibleDescription(f"{self.sentence} {self._best}".strip())
        self.update()

    @property
    def _words(self) -> QRectF:
        card = self.card
        height = 112 if card.width() >= 225 else 122
        inset = 10 if self._is_narrow else 16
        return QRectF(
            card.left() + inset, card.bottom() - height, card.width() - 2 * inset + 4, height
        )

    @property
    def _is_narrow(self) -> bool:
        return self.card.width() < 175

    def sizeHint(self) -> QSize:
        return QSize(256, 216)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Any taller, and the picture would lose its sides.
        self.setMaximumHeight(max(self.minimumHeight(), round(self.width() * 0.68) + 120))
        self._options.adjustSize()
        corner = self._words.topRight().toPoint()
        self._options.move(corner.x() - self._options.width() + 4, corner.y() + 6)

    def paint_face(self, painter: QPainter) -> None:
        colours, card, words = theme.current(), self.card, self._words
        draw_panel(painter, self.rect())
        art.draw_cover(painter, self.picture, card.adjusted(0, 0, 0, -words.height()), RADIUS)
        if self._face:
            room = card.adjusted(0, 0, 0, -words.height())
            margin = room.height() * 0.1
            art.draw(painter, self._face, room.adjusted(margin, margin, -margin, -margin))
        if self._best:
            _draw_best(painter, card, self._best)
        left, top, width = words.left(), words.top(), words.width()
        who = QRectF(left, top + 9, self._options.x() + 8 - left, 18)
        small = fonts.body(11, fonts.BLACK) if self._is_narrow else fonts.caption(11)
        elided_text(painter, who, self._who, small, colours.accent)
        large = width >= 200
        title = QRectF(left, top + 30, width, 28)
        font = fonts.fitting_title(
            self.title, 22 if large else 15 if self._is_narrow else 18, width
        )
        elided_text(painter, title, self.title, font, colours.text)
        painter.setFont(fonts.body(14 if large else 12 if self._is_narrow else 13))
        painter.setPen(colours.quiet)
        painter.drawText(words.adjusted(0, 59, 0, -4), WRAPPED, self.sentence)


class ToolTile(_PictureButton):
    """A tool or another game. A `quiet` one has an outline in place of a card."""

    def __init__(
        self, picture: str, title: str, text: str, then: Callable[[], object], *, quiet: bool
    ) -> None:
        super().__init__(picture, title, text, then)
        self._quiet = quiet
        self.setToolTip(plain_tooltip(text))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(62 if quiet else 68)
        self.setMaximumHeight(76 if quiet else 92)

    def sizeHint(self) -> QSize:
        return QSize(240, self.minimumHeight())

    def paint_face(self, painter: QPainter) -> None:
        colours, card = theme.current(), self.card
        if self._quiet:
            rounded_box(painter, card, RADIUS, outline=theme.faded(colours.frame, 0.6), width=1.2)
        else:
            draw_panel(painter, self.rect())
        is_narrow = card.width() < 270
        is_tight = card.width() < 175
        width = 32 if is_tight else 40 if self._quiet or is_narrow else 62
        picture = QRectF(card.left() + 10, card.top() + 7, width, card.height() - 14)
        art.draw(painter, self.picture, picture)
        left, middle = picture.right() + (6 if is_tight else 10), card.center().y()
        room = card.right() - 8 - left
        font = fonts.fitting_title(self.title, 17 if is_narrow else 19, room)
        font = fonts.body(15, fonts.BOLD) if self._quiet else font
        if card.width() < 215 or fonts.width(self.title, font) > room:
            strong = fonts.title(14 if is_tight else 16)
            painter.setFont(fonts.body(14, fonts.BOLD) if self._quiet else strong)
            painter.setPen(colours.text)
            words = QRectF(left, card.top(), room, card.height())
            painter.drawText(words, LEFT | Qt.TextFlag.TextWordWrap, self.title)
            return
        elided_text(painter, QRectF(left, middle - 21, room, 23), self.title, font, colours.text)
        small = fonts.body(12 if is_narrow else 13)
        line = QRectF(left, middle + 1, room, 18)
        elided_text(painter, line, self.sentence, small, colours.quiet)


def _draw_best(painter: QPainter, card: QRectF, text: str) -> None:
    badge = pill_rect(QPointF(), text, 12)
    badge.moveTopLeft(card.topLeft() + QPointF(8, 8))
    pill(painter, badge.center(), text, theme.LIGHT.panel, theme.LIGHT.text, 12)
