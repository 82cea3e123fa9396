"""A challenge's three goals, each with its star and how far it has come."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Status
from kingdom_gui.games.kingdomino.rules.bonus.kind import status_name
from kingdom_gui.games.kingdomino.rules.stars import Progress
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import LEFT, RIGHT, elided_text, rounded_box, saved

_STAR = 24
_INDENT = _STAR + 8
_BAR = 4
_GAP = 7


def star_picture(is_won: bool) -> str:
    return "campaign/star" if is_won else "campaign/star-empty"


def figure_text(each: Progress) -> str:
    if each.goal.row.bonus and each.goal.number == 1:
        return status_name(each.status)
    if each.goal.row.at_most:
        return tr("{figure} / max {goal}", figure=each.figure, goal=each.goal.number)
    return tr("{figure} / {goal}", figure=each.figure, goal=each.goal.number).replace("-", "−")


def spoken(each: Progress) -> str:
    facts = {"goal": each.goal.sentence, "figure": figure_text(each)}
    if each.status is Status.OPEN:
        return tr("{goal}: {figure}.", **facts)
    return (
        tr("{goal}: won.", **facts) if each.status is Status.WON else tr("{goal}: lost.", **facts)
    )


class GoalList(QWidget):
    def __init__(self, px: int = 13) -> None:
        super().__init__()
        self.setAccessibleName(tr("Goals"))
        self.goals: Sequence[Progress] = ()
        self._has_figures = True
        self._font = fonts.body(px, fonts.BOLD)
        self._just_won: set[int] = set()
        self._swell = 0.0
        self._motion = Motion(self, self._shrink, milliseconds=500)

    def show_goals(self, goals: Sequence[Progress], *, has_figures: bool = True) -> None:
        self._just_won = {
            at
            for at, (old, new) in enumerate(zip(self.goals, goals, strict=False))
            if old.goal == new.goal and old.status is not Status.WON and new.status is Status.WON
        }
        self.goals, self._has_figures = goals, has_figures
        self.setAccessibleDescription(" ".join(map(spoken, goals)))
        if self._just_won:
            self._motion.play()
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = 0
        with QPainter(self) as painter, saved(painter):
            for at, each in enumerate(self.goals):
                height = self._height(each, self.width())
                self._paint_goal(painter, QRectF(0, top, self.width(), height), each, at)
                top += height + _GAP

    def _fit(self) -> None:
        heights = (self._height(each, self.width()) + _GAP for each in self.goals)
        self.setFixedHeight(max(0, sum(heights) - _GAP))

    def _figure_width(self, each: Progress) -> int:
        """The same all game, so that no sentence breaks anew."""
        widest = figure_text(each._replace(figure=each.goal.number * 10, status=Status.OPEN))
        return QFontMetrics(self._font).horizontalAdvance(widest) * self._has_figures

    def _height(self, each: Progress, width: int) -> int:
        room = width - _INDENT - self._figure_width(each)
        wrapped = Qt.TextFlag.TextWordWrap
        text = QFontMetrics(self._font).boundingRect(0, 0, room, 0, wrapped, each.goal.sentence)
        return max(_STAR + 2, text.height() + (_BAR + 3) * self._has_figures)

    def _paint_goal(self, painter: QPainter, rect: QRectF, each: Progress, at: int) -> None:
        colours, is_lost = theme.current(), each.status is Status.LOST
        star = QRectF(0, rect.center().y() - _STAR / 2, _STAR, _STAR)
        painter.setOpacity(0.4 if is_lost else 1)
        inset = _STAR / 2 * self._swell * (at in self._just_won)
        picture = star_picture(each.status is Status.WON)
        art.draw(painter, picture, star.adjusted(inset, inset, -inset, -inset))
        painter.setOpacity(1)
        if is_lost:
            art.draw_icon(painter, "cross", star.adjusted(3, 4, -3, -2), colours.danger)
        words = rect.adjusted(_INDENT, 0, 0, -(_BAR + 3) * self._has_figures)
        painter.setFont(self._font)
        painter.setPen(colours.quiet if is_lost else colours.text)
        room = words.adjusted(0, 0, -self._figure_width(each), 0)
        painter.drawText(room, LEFT | Qt.TextFlag.TextWordWrap, each.goal.sentence)
        if not self._has_figures:
            return
        is_over_limit = each.goal.row.at_most and not each.goal.is_met_by(each.figure)
        ink = colours.danger if is_lost or is_over_limit else colours.accent
        elided_text(painter, words, figure_text(each), fonts.body(13, fonts.BLACK), ink, RIGHT)
        bar = QRectF(words.left(), rect.bottom() - _BAR, words.width(), _BAR)
        rounded_box(painter, bar, _BAR / 2, colours.line)
        bar.setWidth(bar.width() * _share(each))
        if bar.width() >= _BAR:
            rounded_box(painter, bar, _BAR / 2, colours.gold if each.status is Status.WON else ink)

    def _shrink(self, done: float) -> None:
        self._swell = 0.9 * (1 - done)
        self.update()


def _share(each: Progress) -> float:
    if each.status is Status.WON:
        return 1
    if each.goal.row.bonus and each.goal.number == 1:
        return 0
    return min(1, max(0, each.figure / max(each.goal.number, 1)))
