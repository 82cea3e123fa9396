"""The top of the end screen: sunlit for a success, grey for a loss."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.play.verdict import FINISHED, Verdict
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column

_PICTURE = 92
_RADIUS = 12
_RAYS = 12
_LONG_HEADLINE = 18


class VerdictBanner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict = Verdict(FINISHED, "")
        self._grown = 1.0
        self._motion = Motion(self, self._grow, milliseconds=450)
        self._motion.setEasingCurve(QEasingCurve.Type.OutQuart)
        self._headline = Label(role="title", wrap=True)
        self._lines = Label(role="strong", wrap=True)
        words = column(None, self._headline, self._lines, None, spacing=0, on=self)
        words.setContentsMargins(_PICTURE + 28, 8, 10, 8)
        words.addStrut(120)
        self.setMinimumHeight(_PICTURE + 16)

    def show_verdict(self, verdict: Verdict) -> None:
        is_news, self.verdict = verdict.picture != self.verdict.picture, verdict
        font = self._headline.font()
        font.setPixelSize(30 if len(verdict.headline) < _LONG_HEADLINE else 23)
        self._headline.setFont(font)
        self._headline.setText(verdict.headline)
        self._lines.setText("\n".join(verdict.lines))
        self._lines.setVisible(bool(verdict.lines))
        announce(self, "\n".join((verdict.headline, *verdict.lines)))
        if is_news:
            self._motion.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, verdict = theme.current(), self.verdict
        centre = QPointF(14 + _PICTURE / 2, self.height() / 2)
        with QPainter(self) as painter, saved(painter):
            if verdict.is_loss:
                rounded_box(
                    painter, self.rect(), _RADIUS, theme.mix(colours.panel, theme.DARK.frame, 0.24)
                )
            elif verdict.is_plain:
                rounded_box(painter, self.rect(), _RADIUS, colours.slot)
            else:
                rounded_box(painter, self.rect(), _RADIUS, colours.lit)
                self._paint_rays(painter, centre)
            side = _PICTURE * (0.4 + 0.6 * self._grown)
            place = QRectF(0, 0, side, side)
            place.moveCenter(centre)
            art.draw_vector(painter, verdict.picture, place)

    def _paint_rays(self, painter: QPainter, centre: QPointF) -> None:
        reach = self.width() * self._grown
        circle = QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)
        rays, outline = QPainterPath(), QPainterPath()
        for ray in range(_RAYS):
            rays.moveTo(centre)
            rays.arcTo(circle, ray * 360 / _RAYS + 22 * self._grown, 180 / _RAYS)
        outline.addRoundedRect(QRectF(self.rect()), _RADIUS, _RADIUS)
        colours = theme.current()
        glow = theme.faded(colours.gold, 0.09 if colours.is_dark else 0.17)
        painter.fillPath(rays.intersected(outline), glow)

    def _grow(self, share: float) -> None:
        self._grown = share
        self.update()
