"""The lands of the campaign side by side, with the road through them. It slides sideways."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.chapters import Chapter
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from kingdom_gui.games.kingdomino.ui.campaign.starting import land_picture
from kingdom_gui.games.kingdomino.ui.campaign.stop_button import AREA, StopButton
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import elided_text, saved
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.panel import RADIUS
from kingdom_gui.ui.widgets.scrolled import give_own_viewport

# Each land's picture has this size, lies right of the one before, and marks its stops.
LAND = QSizeF(720, 640)


class MapView(QAbstractScrollArea):
    chosen = Signal(str)
    #: The chosen challenge is to be played.
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The map"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        give_own_viewport(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self._ids = chapters.challenge_ids()
        self._chosen = self._ids[0]
        self._middle = self._from = self._to = 0.0  # of the view, in the map's units
        self._grabbed = 0.0
        self._glide = Motion(self, self._slide, milliseconds=450)
        self._stops: dict[str, tuple[StopButton, QPointF]] = {}
        for chapter in chapters.chapters():
            picture = land_picture(chapter, theme.current().is_dark)
            for at, each in enumerate(chapter.challenges, 1):
                stop = StopButton(
                    self.viewport(), len(self._stops) + 1, translated(chapters.name_of(each))
                )
                stop.clicked.connect(partial(self._click, each))
                stop.double_clicked.connect(self.activated)
                self._stops[each] = stop, art.part_bounds(picture, f"stop-{at}").center()

    def show_journey(self, journey: Journey) -> None:
        following = journey.next_challenge()
        for chapter in chapters.chapters():
            is_open = not journey.lacking(chapter)
            for each in chapter.challenges:
                stop = self._stops[each][0]
                stop.show_state(journey.stars(each), is_open=is_open, is_next=each == following)

    def choose(self, challenge_id: str, *, slides: bool = True) -> None:
        self._chosen = challenge_id
        for each, (stop, _) in self._stops.items():
            stop.setChecked(each == challenge_id)
        self.setAccessibleDescription(self._stops[challenge_id][0].accessibleName())
        if slides:
            land = self._stops[challenge_id][1].x() // LAND.width()
            self._from, self._to = self._bounded(), (land + 0.5) * LAND.width()
            self._glide.play() if self.isVisible() else self._slide(1)
        self.chosen.emit(challenge_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, chapter = self._ids.index(self._chosen), len(chapters.chapters()[0].challenges)
        targets: dict[int, int] = {
            Qt.Key.Key_Left: at - 1,
            Qt.Key.Key_Right: at + 1,
            Qt.Key.Key_PageUp: at - chapter,
            Qt.Key.Key_PageDown: at + chapter,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self._ids),
        }
        if event.key() in targets:
            self.choose(self._ids[min(max(targets[event.key()], 0), len(self._ids) - 1)])
        elif event.key() in ENTER and not event.isAutoRepeat():
            self.activated.emit()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = self._bounded() + event.position().x() / self._scale

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._jump(self._grabbed - event.position().x() / self._scale)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._jump(self._bounded() - (event.angleDelta().x() or event.angleDelta().y()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_stops()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, left = LAND.width() * self._scale, self._left()
        with QPainter(self.viewport()) as painter:
            for chapter in chapters.chapters():
                land = QRectF((chapter.number - 1) * width - left, 0, width, self.height())
                if land.intersects(QRectF(event.rect())):
                    self._paint_land(painter, land, chapter)
            corners, rounded = QPainterPath(), QPainterPath()
            corners.addRect(QRectF(self.rect()))
            rounded.addRoundedRect(QRectF(self.rect()), RADIUS, RADIUS)
            with saved(painter):
                corners.addPath(rounded)
                painter.fillPath(corners, theme.current().table)

    @property
    def _scale(self) -> float:
        """A land is a whole number of pixels wide at any usual zoom, so that no seam shows."""
        return -(-self.height() * LAND.width() / LAND.height() // 4) * 4 / LAND.width() or 1

    def _paint_land(self, painter: QPainter, land: QRectF, chapter: Chapter) -> None:
        colours, scale = theme.current(), self._scale
        land.setHeight(LAND.height() * scale)
        art.draw_cover(painter, land_picture(chapter, colours.is_dark), land)
        lines = (
            (tr("Chapter {number}", number=chapter.number), fonts.caption(13 * scale), 16, 18),
            (translated(chapter.name), fonts.title(34 * scale), 31, 44),
            (translated(chapter.idea), fonts.body(17 * scale, fonts.BOLD), 72, 22),
        )
        for text, font, top, height in lines:
            line = QRectF(land.left() + 30 * scale, top * scale, 420 * scale, height * scale)
            elided_text(painter, line, text, font, colours.text if height > 30 else colours.accent)

    def _click(self, challenge_id: str) -> None:
        """The map holds still, so that a double click lands on the same stop."""
        self.setFocus()
        self.choose(challenge_id, slides=False)

    def _bounded(self) -> float:
        half = self.width() / self._scale / 2
        return max(half, min(self._middle, len(chapters.chapters()) * LAND.width() - half))

    def _left(self) -> int:
        return round(self._bounded() * self._scale - self.width() / 2)

    def _jump(self, middle: float) -> None:
        self._glide.stop()
        self._to = middle
        self._slide(1)

    def _slide(self, share: float) -> None:
        self._middle = self._from + (self._to - self._from) * share
        self._place_stops()
        self.viewport().update()

    def _place_stops(self) -> None:
        scale, left = self._scale, QPointF(self._left(), 0)
        for stop, spot in self._stops.values():
            corner = (spot + AREA.topLeft()) * scale - left
            stop.setGeometry(QRectF(corner, AREA.size() * scale).toRect())
