"""One rival on the ladder. A click starts a game."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.solo.ladder import WinsAndLosses
from kingdom_gui.games.kingdomino.solo.rivals import Rival
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, RIGHT, elided_text, focus_ring, rounded_box
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.panel import RADIUS, SHADOW, draw_panel

_PLAY_WIDTH, _TALLY_WIDTH = 92, 260


def tally_words(tally: WinsAndLosses) -> str:
    if not any(tally):
        return tr("No rated game yet")
    if tally.drawn:
        return tr(
            "You won {won}, drew {drawn}, lost {lost}",
            won=tally.won,
            drawn=tally.drawn,
            lost=tally.lost,
        )
    return tr("You won {won}, lost {lost}", won=tally.won, lost=tally.lost)


class Rung(Button):
    def __init__(self, rival: Rival) -> None:
        super().__init__()
        self.rival = rival
        self._tally, self._is_next = WinsAndLosses(), False
        self.setAccessibleName(rival.title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_tally(self, tally: WinsAndLosses, *, is_next: bool) -> None:
        self._tally, self._is_next = tally, is_next
        self.setAccessibleDescription(f"{self.rival.manner} {tally_words(tally)}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(560, 72)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, card = theme.current(), QRectF(self.rect().marginsRemoved(SHADOW))
        side, middle = card.height() - 10, card.center().y()
        px = 20 if card.height() < 100 else 27
        face = QRectF(card.left() + 12, card.top() + 5, side, side)
        play = QRectF(card.right() - _PLAY_WIDTH - 14, middle - 18, _PLAY_WIDTH, 36)
        figures = QRectF(play.left() - _TALLY_WIDTH - 16, middle - 22, _TALLY_WIDTH, 24)
        words = QRectF(face.right() + 14, middle - px * 1.25, 0, px * 1.35)
        with QPainter(self) as painter:
            draw_panel(painter, self.rect(), colours.lit if self._is_next else None)
            art.draw(painter, self.rival.face, face)
            if self._tally.won:
                crown = QRectF(face.topLeft() - QPointF(8, 2), face.size() * 0.42)
                art.draw(painter, "kingdomino/crown-plain", crown)
            rating, tally = str(self.rival.rating), tally_words(self._tally)
            elided_text(painter, figures, rating, fonts.title(20), colours.text, RIGHT)
            taken = elided_text(
                painter, figures.translated(0, 22), tally, fonts.body(13), colours.quiet, RIGHT
            )
            words.setRight(figures.right() - taken - 12)
            elided_text(painter, words, self.rival.title, fonts.title(px), colours.text)
            below = words.translated(0, px * 1.2)
            elided_text(painter, below, self.rival.manner, fonts.body(px * 0.7), colours.quiet)
            is_lit = self._is_next or self.underMouse()
            rounded_box(painter, play, 10, colours.accent if is_lit else colours.slot)
            ink = colours.on_accent if is_lit else colours.text
            elided_text(painter, play, tr("Play"), fonts.body(14, fonts.BOLD), ink, CENTRE)
            if self.hasFocus():
                focus_ring(painter, card, RADIUS)
            elif self._is_next:
                rounded_box(painter, card, RADIUS, outline=colours.gold, width=2)
