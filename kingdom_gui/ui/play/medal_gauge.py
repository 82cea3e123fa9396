"""A bar that a score fills, with the deal's three medals along it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.medals import Medal, Medals
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box
from kingdom_gui.ui.play import medal_words
from kingdom_gui.ui.widgets.layouts import column
from kingdom_gui.ui.widgets.panel import Panel

_BAR, _MEDAL, _WORDS = 10, 30, 17
_NOT_REACHED = 0.74  # of its size


class MedalGauge(QWidget):
    """With `says_more`, it names what the next medal needs."""

    def __init__(self, *, says_more: bool) -> None:
        super().__init__()
        self._says_more = says_more
        self._medals: Medals | None = None
        self._score, self._from, self._shown = 0, 0.0, 0.0
        self._in_reach = 0
        self._motion = Motion(self, self._fill, milliseconds=350)
        self.setAccessibleName(tr("Medals"))
        self.setFixedHeight(_MEDAL + _WORDS)

    def show_score(self, medals: Medals | None, score: int, in_reach: int = 0) -> None:
        """No medals means that they are being worked out. Bonuses `in_reach` show paler."""
        self._in_reach = in_reach
        self._medals, self._score, self._from = medals, score, self._shown
        words = tr("The expert is playing this deal…")
        if medals is not None:
            words = tr(
                "Bronze {bronze}, silver {silver}, gold {gold}. Gold is the expert’s own score.",
                bronze=medals.bronze,
                silver=medals.silver,
                gold=medals.gold,
            )
        self.setAccessibleDescription(words)
        self.setToolTip(words)
        if medals is not None and in_reach:
            bonuses = tr("The pale part is the bonuses that you can still win.")
            self.setToolTip(f"{words}\n{bonuses}")
        self._motion.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, medals = theme.current(), self._medals
        bar = QRectF(0, (_MEDAL - _BAR) / 2, self.width() - _MEDAL / 2, _BAR)
        words = QRectF(0, _MEDAL, self.width(), _WORDS)
        with QPainter(self) as painter:
            rounded_box(painter, bar, _BAR / 2, colours.slot, colours.line, 1)
            if medals is None:
                art.draw(painter, medal_words.AWAITED, QRectF(bar.right() - 15, 0, _MEDAL, _MEDAL))
                text = self.accessibleDescription()
                elided_text(painter, words, text, fonts.body(13), colours.quiet)
                return
            pale = theme.mix(colours.accent, colours.slot, 0.68)
            for points, ink in (
                (self._shown + self._in_reach, pale),
                (self._shown, colours.accent),
            ):
                filled = QRectF(bar)
                filled.setWidth(max(_BAR, bar.width() * min(1, points / medals.gold)))
                if points > 0:
                    rounded_box(painter, filled, _BAR / 2, ink)
            for medal, least in medals.scores.items():
                self._paint_medal(painter, medal, least, bar.width() * least / medals.gold)
            if self._says_more:
                words.setWidth(bar.width() * medals.bronze / medals.gold - 12)
                text = medal_words.still_needed(medals, self._score, self._in_reach)
                font = fonts.body(13 if words.width() > 80 else 11, fonts.BOLD)
                elided_text(painter, words, text, font, colours.accent)

    def _paint_medal(self, painter: QPainter, medal: Medal, least: int, x: float) -> None:
        colours, is_reached = theme.current(), self._shown >= least
        place = QRectF(0, 0, *[_MEDAL * (1 if is_reached else _NOT_REACHED)] * 2)
        place.moveCenter(QPointF(x, _MEDAL / 2))
        art.draw(painter, medal_words.picture(medal), place)
        font = fonts.body(13, fonts.BLACK if is_reached else fonts.REGULAR)
        ink = colours.text if is_reached else colours.quiet
        elided_text(painter, QRectF(x - 20, _MEDAL, 40, _WORDS), str(least), font, ink, CENTRE)

    def _fill(self, share: float) -> None:
        self._shown = self._from + (self._score - self._from) * share
        self.update()


class GaugePanel(Panel):
    """The gauge on a card of its own, for beside the board."""

    def __init__(self) -> None:
        super().__init__(padding=7)
        self.gauge = MedalGauge(says_more=True)
        column(self.gauge, on=self).setContentsMargins(8, 0, 4, 0)
        self.hide()
