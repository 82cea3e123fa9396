"""A chapter in the strip under the map, with its stars."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.solo.campaign.chapters import Chapter
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.games.kingdomino.ui.campaign.goal_list import star_picture
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text, focus_ring, rounded_box
from kingdom_gui.ui.widgets.panel import RADIUS, SHADOW, draw_panel


class ChapterTab(QAbstractButton):
    def __init__(self, chapter: Chapter) -> None:
        super().__init__()
        self.chapter = chapter
        self._stars, self._is_open = 0, False
        self._most = STARS * len(chapter.challenges)
        self.setAccessibleName(translated(chapter.name))
        self.setToolTip(translated(chapter.idea))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_journey(self, journey: Journey) -> None:
        self._stars = journey.stars(*self.chapter.challenges)
        self._is_open = not journey.lacking(self.chapter)
        earned = tr("{stars} of {most} stars", stars=self._stars, most=self._most)
        self.setAccessibleDescription(earned if self._is_open else tr("Not open yet"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(150, 64)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, card = theme.current(), QRectF(self.rect().marginsRemoved(SHADOW))
        inside = card.adjusted(10, 7, -6, -8)
        top, foot = inside.adjusted(0, 0, 0, -20), inside.adjusted(0, inside.height() - 18, 0, 0)
        icon = QRectF(foot.left(), foot.top(), 17, 17)
        with QPainter(self) as painter:
            draw_panel(painter, self.rect(), colours.lit if self.isChecked() else None)
            ink = colours.text if self._is_open else colours.quiet
            font = fonts.title(15 if card.width() > 130 else 13 if card.width() > 110 else 12)
            elided_text(painter, top, self.accessibleName(), font, ink)
            if self._is_open:
                art.draw(painter, star_picture(self._stars > 0), icon)
                count = tr("{figure} / {goal}", figure=self._stars, goal=self._most)
                elided_text(
                    painter, foot.adjusted(22, 0, 0, 0), count, fonts.body(13, fonts.BOLD), ink
                )
                self._paint_bar(painter, foot.adjusted(70, 7, -4, -6))
            else:
                art.draw_icon(painter, "lock", icon, ink)
            if self.hasFocus():
                focus_ring(painter, card, RADIUS)

    def _paint_bar(self, painter: QPainter, bar: QRectF) -> None:
        rounded_box(painter, bar, 2.5, theme.current().line)
        if self._stars:
            bar.setWidth(max(5, bar.width() * self._stars / self._most))
            rounded_box(painter, bar, 2.5, theme.current().gold)
