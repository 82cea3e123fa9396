"""A challenge as a stop on the map's road."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.ui.campaign.goal_list import star_picture
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, pill, rounded_box, saved

# In the map's units, around the stop's spot.
AREA = QRectF(-95, -72, 190, 134)
_DISC = QRectF(-26, -26, 52, 52)
_STARS = (QRectF(-41, -42, 25, 25), QRectF(-14, -55, 28, 28), QRectF(16, -42, 25, 25))
_KING = QRectF(-22, -56, 44, 69)
_LABEL = QPointF(0, 45)


class StopButton(QAbstractButton):
    """Checked while its challenge is the chosen one. The king stands on the next to play."""

    double_clicked = Signal()

    def __init__(self, parent: QWidget, number: int, name: str) -> None:
        super().__init__(parent)
        self._number, self._name = number, name
        self._stars, self._is_open, self._is_next = 0, False, False
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, stars: int, *, is_open: bool, is_next: bool) -> None:
        self._stars, self._is_open, self._is_next = stars, is_open, is_next
        earned = tr_plural("{count} star", "{count} stars", stars)
        self.setAccessibleDescription(earned if is_open else tr("Not open yet"))
        self.update()

    def nextCheckState(self) -> None:
        """The map checks it."""

    def hitButton(self, point: QPoint) -> bool:
        spot = QPointF(point) / self._scale + AREA.topLeft()
        return abs(spot.x()) < (36 if spot.y() < 30 else 70)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.isChecked() and self.hitButton(event.position().toPoint()):
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            painter.scale(self._scale, self._scale)
            painter.translate(-AREA.topLeft())
            self._paint_disc(painter)
            if self._stars:
                for at, place in enumerate(_STARS):
                    art.draw_vector(painter, star_picture(at < self._stars), place)
            elif self._is_next:
                art.draw_vector(painter, "kingdomino/king-1", _KING)
            colours = theme.current()
            ground = colours.gold if self.isChecked() else theme.faded(colours.panel, 0.94)
            ink = colours.text if self._is_open else colours.quiet
            pill(painter, _LABEL, self._name, ground, colours.on_gold if self.isChecked() else ink)

    @property
    def _scale(self) -> float:
        return self.height() / AREA.height()

    def _paint_disc(self, painter: QPainter) -> None:
        light = theme.LIGHT
        fill, ink = light.panel, light.text
        if not self._is_open:
            fill, ink = theme.mix(light.panel, light.quiet, 0.3), light.quiet
        elif self._stars:
            fill, ink = (light.gold, ink) if self._stars == STARS else (light.accent, light.panel)
        if self.isChecked() or self.underMouse():
            halo = theme.faded(light.panel, 0.75 if self.isChecked() else 0.4)
            ring = light.gold if self.isChecked() else None
            rounded_box(painter, _DISC.adjusted(-9, -7, 9, 11), 35, halo, ring, 3.5)
        rounded_box(painter, _DISC.translated(0, 5), 26, theme.mix(fill, light.shadow, 0.45))
        rounded_box(painter, _DISC, 26, fill, light.panel if self._stars else light.line, 3)
        if not self._is_open:
            art.draw_icon(painter, "lock", _DISC.adjusted(15, 14, -15, -16), ink)
        elif self._stars or not self._is_next:
            elided_text(painter, _DISC, str(self._number), fonts.title(24), ink, CENTRE)
