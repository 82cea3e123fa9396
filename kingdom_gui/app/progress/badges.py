"""The achievements as a wall of badges."""

import math
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from kingdom_gui.core.progress.achievements import Reached
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import WRAPPED, elided_text, focus_ring, pill, rounded_box, saved
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.layouts import clear

_ACROSS = 3
_PETALS = 14


class Badges(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Achievements"))
        self._shown: Sequence[tuple[int, bool]] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)

    def show_all(self, all_reached: Sequence[Reached]) -> None:
        shown = [(each.games, each.by is None) for each in all_reached]
        if shown != self._shown:
            self._shown = shown
            clear(self._grid)
            for at, each in enumerate(all_reached):
                self._grid.addWidget(_Badge(each), *divmod(at, _ACROSS))


class _Badge(QWidget):
    def __init__(self, reached: Reached) -> None:
        super().__init__()
        self._reached, achievement = reached, reached.achievement
        state = tr("Not earned yet.")
        if reached.by is not None:
            state = tr("Earned {when}.", when=wording.moment(reached.by.finished))
        elif achievement.times > 1:
            state = tr("{count} of {all} so far.", count=reached.games, all=achievement.times)
        self.setAccessibleName(achievement.title)
        self.setAccessibleDescription(f"{achievement.text} {state}")
        self.setToolTip(plain_tooltip(f"{achievement.text}\n{state}"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, 62)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.current(), QRectF(self.rect())
        achievement, count, by = self._reached
        side = min(rect.height() - 12, rect.width() * 0.27)
        rosette = QRectF(7, rect.center().y() - side / 2, side, side)
        px = 16 if rect.width() < 280 else 20
        words = QRectF(rosette.right() + 8, rect.center().y() - px * 1.7, 0, px * 1.25)
        words.setRight(rect.right() - 6)
        with QPainter(self) as painter, saved(painter):
            rounded_box(painter, rect, 12, colours.lit if by else colours.slot)
            _draw_rosette(painter, rosette, achievement.picture, is_earned=by is not None)
            ink = colours.text if by else colours.quiet
            if by is not None or achievement.times > 1:
                note = f"{count}/{achievement.times}"
                if by is not None:
                    note = wording.dated(date.fromtimestamp(by.finished), tr("d MMM"))
                foot = QPointF(rosette.center().x(), rosette.bottom() - 2)
                pill(painter, foot, note, colours.panel, colours.accent, px * 0.62)
            font = fonts.fitting_title(achievement.title, px, words.width())
            elided_text(painter, words, achievement.title, font, ink)
            painter.setFont(fonts.body(px * 0.75))
            painter.setPen(colours.quiet)
            below = QRectF(words.bottomLeft(), QPointF(words.right(), rect.bottom()))
            painter.drawText(below, WRAPPED, achievement.text)
            if self.hasFocus():
                focus_ring(painter, rect, 12)


def _draw_rosette(painter: QPainter, rect: QRectF, picture: str, *, is_earned: bool) -> None:
    colours, centre, radius = theme.current(), rect.center(), rect.width() / 2
    turns = (step / (8 * _PETALS) for step in range(8 * _PETALS))
    rim = QPolygonF(
        [
            centre
            + QPointF(math.sin(math.tau * turn), math.cos(math.tau * turn))
            * (radius * (0.95 + 0.05 * math.cos(math.tau * turn * _PETALS)))
            for turn in turns
        ]
    )
    inside = rect.adjusted(*(radius * share for share in (0.38, 0.38, -0.38, -0.38)))
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.gold if is_earned else colours.line)
        painter.drawPolygon(rim)
        painter.setBrush(theme.LIGHT.panel if is_earned else colours.panel)
        painter.drawEllipse(centre, radius * 0.76, radius * 0.76)
        painter.setOpacity(1 if is_earned else 0.5)
        art.draw(painter, picture, inside)
