"""What to do next, in type that can be read from across the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, LEFT, WRAPPED, elided_text, rounded_box, saved
from kingdom_gui.ui.widgets.panel import draw_panel

_SMALLEST = 16
_LINE_SCALE = 0.6


@dataclass(frozen=True)
class Notice:
    headline: str
    lines: Sequence[str] = ()
    caption: str = ""
    scores: Sequence[tuple[str, int | None]] = ()
    picture: Drawing | None = None


class LargeTypeView(QWidget):
    """Sets its words as large as they fit."""

    def __init__(self) -> None:
        super().__init__()
        self.notice = Notice("")
        self.setAccessibleName(tr("Large type"))

    def show_notice(self, notice: Notice) -> None:
        self.notice = notice
        self.setAccessibleDescription(" ".join((notice.headline, *notice.lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.height() / 20
        room = QRectF(self.rect()).adjusted(1.5 * unit, unit, -1.5 * unit, -unit)
        with QPainter(self) as painter, saved(painter):
            draw_panel(painter, self.rect())
            caption = QRectF(room.left(), room.top(), room.width(), 1.4 * unit)
            quiet = theme.current().quiet
            elided_text(painter, caption, self.notice.caption, fonts.caption(unit), quiet, LEFT)
            room.setTop(caption.bottom() + unit / 2)
            if self.notice.scores:
                strip = QRectF(room.left(), room.bottom() - 4 * unit, room.width(), 4 * unit)
                self._paint_scores(painter, strip)
                room.setBottom(strip.top() - unit)
            if self.notice.picture is not None and room.width() > 1.5 * room.height():
                beside = room.adjusted(room.width() * 0.6, 0, 0, 0)
                self.notice.picture.paint(painter, beside)
                room.setRight(beside.left() - unit)
            elif self.notice.picture is not None:
                beneath = room.adjusted(0, room.height() * 0.55, 0, 0)
                self.notice.picture.paint(painter, beneath)
                room.setBottom(beneath.top() - unit / 2)
            self._paint_words(painter, room, min(3 * unit, room.width() / 11))

    def _paint_words(self, painter: QPainter, room: QRectF, px: float) -> None:
        rest = "\n".join(self.notice.lines)
        while True:
            large, small = fonts.title(px), fonts.body(px * _LINE_SCALE)
            head = QFontMetricsF(large).boundingRect(room, WRAPPED, self.notice.headline)
            below = room.adjusted(0, head.height() + px / 4, 0, 0)
            body = QFontMetricsF(small).boundingRect(below, WRAPPED, rest)
            if px <= _SMALLEST or room.contains(head.united(body) if rest else head):
                break
            px *= 0.92
        painter.setPen(theme.current().text)
        painter.setFont(large)
        painter.drawText(room, WRAPPED, self.notice.headline)
        painter.setFont(small)
        painter.drawText(below, WRAPPED, rest)

    def _paint_scores(self, painter: QPainter, strip: QRectF) -> None:
        colours, height = theme.current(), strip.height()
        width = strip.width() / len(self.notice.scores)
        for index, (name, score) in enumerate(self.notice.scores):
            box = QRectF(strip.left() + index * width, strip.top(), width - 12, height)
            rounded_box(painter, box, 14, colours.slot)
            upper = box.adjusted(10, 4, -10, -height * 0.62)
            name_font = fonts.body(height * 0.26, fonts.BOLD)
            elided_text(painter, upper, name, name_font, colours.quiet, CENTRE)
            figure = "–" if score is None else str(score)
            lower = box.adjusted(0, height * 0.34, 0, 0)
            elided_text(painter, lower, figure, fonts.title(height * 0.55), colours.text, CENTRE)
