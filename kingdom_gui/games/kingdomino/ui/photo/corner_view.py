"""The whole photo, with the kingdom's four corners to drag."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.ui.photo.straight_view import PhotoCanvas, corners_in, squares_to
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ARROWS

_ROOM = 16  # round the photo, so that a corner on its edge can be taken hold of
_REACH = 30


class CornerView(PhotoCanvas):
    moved = Signal()

    def __init__(self, photo: QImage, outline: Outline) -> None:
        super().__init__(photo)
        self.outline = outline
        self._chosen = 0
        self._grip: QPointF | None = None  # from the pointer to the corner that it holds
        self.setAccessibleName(tr("The kingdom’s corners"))
        self.setAccessibleDescription(tr("1 to 4 choose a corner, and the arrows move it."))
        self.setContentsMargins(_ROOM, _ROOM, _ROOM, _ROOM)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def corners(self) -> list[QPointF]:
        return corners_in(self.outline, self.picture_rect())

    def set_size(self, columns: int, rows: int) -> None:
        self.outline = replace(self.outline, columns=columns, rows=rows)
        self.update()
        self.moved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        corner = self._corner_at(event.position())
        if corner is not None and event.button() == Qt.MouseButton.LeftButton:
            self._chosen, self._grip = corner, self.corners()[corner] - event.position()
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._move(event.position() + self._grip)
        elif self._corner_at(event.position()) is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.SizeAllCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_4:
            self._chosen = event.key() - Qt.Key.Key_1
            announce(self, tr("Corner {number}", number=self._chosen + 1))
            self.update()
        elif event.key() in ARROWS:
            step = 12 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 2
            self._move(self.corners()[self._chosen] + QPointF(*ARROWS[event.key()]) * step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.LIGHT  # a photo is the same in both themes
        with QPainter(self) as painter, saved(painter):
            self.draw_picture(painter)
            for colour, width in ((theme.faded(colours.text, 0.6), 3.5), (colours.panel, 1.5)):
                painter.setPen(QPen(colour, width))
                painter.drawLines(self._lines())
            for index, corner in enumerate(self.corners()):
                is_chosen = self.hasFocus() and index == self._chosen
                fill = colours.gold if is_chosen else colours.accent
                ink = colours.on_gold if is_chosen else colours.on_accent
                pill(painter, corner, str(index + 1), fill, ink, 14 if is_chosen else 12, halo=True)

    def _lines(self) -> list[QLineF]:
        columns, rows = self.outline.columns, self.outline.rows
        down = [QLineF(x, 0, x, rows) for x in range(columns + 1)]
        across = [QLineF(0, y, columns, y) for y in range(rows + 1)]
        to_photo = squares_to(self.outline, self.picture_rect())
        return [to_photo.map(line) for line in down + across]

    def _corner_at(self, point: QPointF) -> int | None:
        distance, index = min((QLineF(point, c).length(), i) for i, c in enumerate(self.corners()))
        return index if distance <= _REACH else None

    def _move(self, to: QPointF) -> None:
        """A corner stays in sight, and stops short of crossing the others."""
        photo = self.picture_rect()
        x = min(max(to.x(), _ROOM / 2), self.width() - _ROOM / 2) - photo.left()
        y = min(max(to.y(), _ROOM / 2), self.height() - _ROOM / 2) - photo.top()
        outline = self.outline.moved(self._chosen, (x / photo.width(), y / photo.height()))
        if outline.is_convex:
            self.outline = outline
            self.update()
            self.moved.emit()
