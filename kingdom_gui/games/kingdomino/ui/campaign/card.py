"""The campaign on the start page: the stars so far, and the next challenge in one click."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.games.kingdomino.ui.campaign.starting import land_picture, play_challenge
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blank, blit, cached, painting_on, ratio_of
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.start_card import StartCard, draw_badge


class CampaignCard(StartCard):
    def __init__(self, shell: Shell, history: History) -> None:
        self._cover, self._road = _Cover(), _Road()
        super().__init__(self._cover, self._road)
        self._shell, self._history = shell, history
        self.setAccessibleName(tr("The campaign"))
        self._cover.clicked.connect(lambda: shell.run(Command.CAMPAIGN))
        self.button.clicked.connect(self._play_next)
        self.add_side_button(tr("Map"), "map", self._cover.click)
        self.refresh()

    def refresh(self) -> None:
        journey = self._journey = Journey.read(self._history.index)
        following, ids = journey.next_challenge(), chapters.challenge_ids()
        chapter = chapters.chapter_of(following or ids[-1]) or chapters.chapters()[0]
        stars = journey.stars(*ids)
        if following is None:
            words = tr("The realm is yours"), tr("Every star is won."), tr("See the map")
        elif following == ids[0] and not stars:
            note = tr("The first of {count} challenges", count=len(ids))
            words = tr("Learn to play"), note, tr("Show me how")
        else:
            name = translated(chapters.name_of(following))
            words = name, translated(chapter.idea), tr("Next challenge")
        self.show_words(tr("Campaign · {chapter}", chapter=translated(chapter.name)), *words)
        self._cover.show_land(chapter, stars, STARS * len(ids))
        self._road.show_stops([(journey.stars(c), c == following) for c in chapter.challenges])

    def _play_next(self) -> None:
        if following := self._journey.next_challenge():
            play_challenge(self._shell, self._journey, following)
        else:
            self._cover.click()


class _Cover(QAbstractButton):
    """The chapter's landmark, with the stars over its foot."""

    def __init__(self) -> None:
        super().__init__()
        self._chapter, self._count = chapters.chapters()[0], ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def show_land(self, chapter: chapters.Chapter, stars: int, most: int) -> None:
        self._chapter = chapter
        self._count = tr("{figure} / {goal}", figure=stars, goal=most) if stars else ""
        self.setAccessibleName(tr("{stars} of {most} stars", stars=stars, most=most))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = land_picture(self._chapter, theme.current().is_dark)
        with QPainter(self) as painter:
            ratio = ratio_of(painter)
            key = "landmark", picture, self.width(), self.height(), ratio
            blit(painter, QRectF().topLeft(), cached(key, lambda: self._landmark(picture, ratio)))
            if self._count:
                draw_badge(painter, self, "campaign/star", self._count)

    def _landmark(self, picture: str, ratio: float) -> QPixmap:
        flat, made = (blank(self.width() * ratio, self.height() * ratio) for _ in range(2))
        land, mark = art.size(picture), art.part_bounds(picture, "landmark")
        scale = max(flat.height() / mark.height(), flat.width() / mark.width())
        with painting_on(flat) as painter:
            painter.translate(flat.width() / 2, flat.height() / 2)
            painter.scale(scale, scale)
            painter.translate(-(mark.center().x() % land.width()), -mark.center().y())
            art.draw_vector(painter, picture, QRectF(0, 0, land.width(), land.height()))
        with painting_on(made) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(flat))
            painter.drawRoundedRect(made.rect(), 10 * ratio, 10 * ratio)
        made.setDevicePixelRatio(ratio)
        return made


class _Road(QWidget):
    """The chapter's challenges, each with its stars and whether it is the next."""

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[tuple[int, bool]] = []
        self.setMinimumHeight(32)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_stops(self, stops: list[tuple[int, bool]]) -> None:
        self._stops = stops
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, count = theme.current(), len(self._stops)
        side = min(self.width() / count - 4, self.height() - 6, 42)
        step, top = (self.width() - side - 2) / (count - 1), (self.height() - side) / 2 - 1
        with QPainter(self) as painter, saved(painter):
            road = QRectF(side / 2, top + side / 2 - 2, step * (count - 1), 4)
            painter.fillRect(road, colours.line)
            for at, (stars, is_next) in enumerate(self._stops):
                place = QRectF(at * step, top, side, side)
                fill, rim = (colours.lit, colours.gold) if is_next else (colours.slot, None)
                rounded_box(painter, place, side / 2, fill, rim, 2)
                if stars:
                    art.draw(painter, "campaign/star", place.adjusted(1, 0, -1, -2))
                    font, place = fonts.body(side * 0.38, fonts.BLACK), place.translated(0, 1)
                    elided_text(painter, place, str(stars), font, colours.on_gold, CENTRE)
                elif is_next:
                    art.draw(painter, "kingdomino/king-1", place.adjusted(3, 3, -3, -3))
