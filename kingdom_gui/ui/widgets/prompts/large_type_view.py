"""What to do next, in type that can be read from across the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.look.painting import CENTRE, LEFT, WRAPPED, elided_text, rounded_box, saved
from kingdom_gui.ui.widgets.panel import draw_panel
from kingdom_gui.ui.widgets.prompts.step_list import READABLE_PX, StepList
from kingdom_gui.ui.widgets.prompts.steps import Instruction, Steps

_SMALLEST = 16
_LINE_SCALE = 0.6


@dataclass(frozen=True)
class Notice:
    """While any of `steps` is to do, they stand in place of the headline and the lines."""

    headline: str
    lines: Sequence[str] = ()
    caption: str = ""
    scores: Sequence[tuple[str, int | None]] = ()
    picture: Drawing | None = None
    steps: Steps | None = None


class _Rooms(NamedTuple):
    caption: QRectF
    words: QRectF
    picture: QRectF
    scores: QRectF


class LargeTypeView(QWidget):
    """Sets its words as large as they fit."""

    def __init__(self) -> None:
        super().__init__()
        self.notice = Notice("")
        self._list: StepList | None = None
        self.setAccessibleName(tr("Large type"))

    def show_notice(self, notice: Notice) -> None:
        self.notice = notice
        if notice.steps is not None and self._list is None:  # a page has one list of steps
            self._list = StepList(notice.steps, large=True)
            self._list.setParent(self)
            notice.steps.changed.connect(self._arrange)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, rooms = self.height() / 20, self._rooms()
        with QPainter(self) as painter, saved(painter):
            draw_panel(painter, self.rect())
            font, quiet = fonts.caption(unit), theme.current().quiet
            elided_text(painter, rooms.caption, self.notice.caption, font, quiet, LEFT)
            if not rooms.scores.isEmpty():
                self._paint_scores(painter, rooms.scores)
            if picture := self._picture():
                picture.paint(painter, rooms.picture)
            if not self._to_do():
                self._paint_words(painter, rooms.words, min(3 * unit, rooms.words.width() / 11))

    def _to_do(self) -> Sequence[Instruction]:
        return self.notice.steps.to_do if self.notice.steps else ()

    def _picture(self) -> Drawing | None:
        """The current step's, or else the notice's."""
        to_do = self._to_do()
        return (to_do[0].picture if to_do else None) or self.notice.picture

    def _arrange(self) -> None:
        said = [step.text for step in self._to_do()] or (self.notice.headline, *self.notice.lines)
        self.setAccessibleDescription(" ".join(said))
        if self._list is not None:
            self._list.setGeometry(self._rooms().words.toRect())
            self._list.setVisible(bool(self._to_do()))
        self.update()

    def _rooms(self) -> _Rooms:
        unit = self.height() / 20
        room = QRectF(self.rect()).adjusted(1.5 * unit, unit, -1.5 * unit, -unit)
        caption = QRectF(room.left(), room.top(), room.width(), 1.4 * unit)
        room.setTop(caption.bottom() + unit / 2)
        picture, scores = QRectF(), QRectF()
        if self.notice.scores and not self._to_do():
            scores = QRectF(room.left(), room.bottom() - 4 * unit, room.width(), 4 * unit)
            room.setBottom(scores.top() - unit)
        has_picture = self.notice.picture or any(step.picture for step in self._to_do())
        if has_picture and room.width() > 1.5 * room.height():
            picture = room.adjusted(room.width() * 0.6, 0, 0, 0)
            room.setRight(picture.left() - unit)
        elif has_picture:
            picture = room.adjusted(0, room.height() * 0.55, 0, 0)
            room.setBottom(picture.top() - unit / 2)
        return _Rooms(caption, room, picture, scores)

    def _paint_words(self, painter: QPainter, room: QRectF, px: float) -> None:
        rest = "\n".join(self.notice.lines)
        while True:
            # The lines stay readable from afar for as long as the headline is.
            large, small = fonts.title(px), fonts.body(max(px * _LINE_SCALE, min(px, READABLE_PX)))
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
