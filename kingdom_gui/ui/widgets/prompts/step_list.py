"""Numbered steps to tick off, beside a board or in large type."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import (
    CENTRE,
    WRAPPED,
    elided_text,
    focus_ring,
    rounded_box,
    saved,
)
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.prompts.steps import Instruction, Steps

# Its capitals are 5 mm tall on a 15-inch screen of 1366x768: 17 minutes of arc at a metre.
READABLE_PX = 28
_LARGEST_PX = 72
_PX = 15
_MOST_ROWS = 40


class _Row(NamedTuple):
    place: int  # among the steps on show
    heading: QRectF
    box: QRectF
    words: QRectF
    detail: QRectF
    picture: QRectF


class _Setting(NamedTuple):
    """How the words are set. `all_bold` measures the most room that they take as ticks move."""

    px: float
    has_details: bool = True
    all_bold: bool = False


class StepList(QWidget):
    """A click ticks a step with those before it, or unticks it. Pass keys to `Steps.take_key`.

    It asks for the height of all its steps; with less, it shows the current one and what fits.
    Pictures stand beside the steps, `picture_height` tall. A `large` list has none, and sets
    its words as large as they fit, but never below READABLE_PX: the details give way first.
    """

    def __init__(self, steps: Steps, *, picture_height: int = 44, large: bool = False) -> None:
        super().__init__()
        self.steps = steps
        self._picture_height = 0 if large else picture_height
        self._large = large
        self.setAccessibleName(tr("To do on the table"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(not large)
        self.setSizePolicy(policy)
        steps.changed.connect(self._show_change)
        self._show_change()

    def heightForWidth(self, width: int) -> int:
        rows = self._rows_from(0, width, _Setting(_PX, all_bold=True))
        return int(rows[-1].box.bottom()) + 1 if rows else 0

    def sizeHint(self) -> QSize:
        return QSize(300, self.heightForWidth(300))

    def type_size(self) -> float:
        """Of the steps' words, in pixels."""
        return self._setting().px

    def step_rects(self) -> dict[int, QRectF]:
        """Where the steps in view are, by their place among those on show."""
        return {row.place: row.box for row in self._rows_in_view(self._setting())}

    def tick_in_view(self) -> None:
        """All at once, but none that could not be read yet."""
        self.steps.set_ticked(max(self.step_rects(), default=-1) + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, box in self.step_rects().items():
            if event.button() == Qt.MouseButton.LeftButton and box.contains(event.position()):
                self.steps.set_ticked(place + (place >= self.steps.ticked))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.steps.take_key(event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        setting = self._setting()
        px, rows = setting.px, self._rows_in_view(setting)
        with QPainter(self) as painter, saved(painter):
            for row in rows:
                self._paint_row(painter, row, px)
            if rows and (hidden := len(self.steps.shown) - 1 - rows[-1].place):
                foot = QRectF(rows[-1].words.left(), rows[-1].box.bottom(), self.width(), px * 1.3)
                more = tr_plural("{count} more step", "{count} more steps", hidden)
                elided_text(painter, foot, more, self._detail_font(px), theme.current().quiet)
            if self.hasFocus():
                focus_ring(painter, self.rect(), 10)

    def _show_change(self) -> None:
        current = self.steps.current
        self.setAccessibleDescription("\n".join(step.text for step in self.steps.to_do))
        if current and self.isVisible():
            announce(self, f"{current.text} {current.detail}".strip())
        self.updateGeometry()
        self.update()

    def _setting(self) -> _Setting:
        if not self._large:
            return _Setting(_PX)

        def fits(px: float) -> bool:
            return self._fits(self._rows_from(0, self.width(), _Setting(px, all_bold=True)))

        px = max(READABLE_PX, min(_LARGEST_PX, self.width() / 15))
        while px > READABLE_PX and not fits(px):
            px = max(READABLE_PX, px * 0.93)
        # A list too long to show at once keeps them, since it is read in parts anyway.
        bare = self._rows_from(0, self.width(), _Setting(px, has_details=False, all_bold=True))
        return _Setting(px, has_details=fits(px) or not self._fits(bare))

    def _fits(self, rows: list[_Row], spare: float = 0) -> bool:
        return not rows or rows[-1].box.bottom() + spare <= self.height()

    def _rows_in_view(self, setting: _Setting) -> list[_Row]:
        """Ticked steps make way first, then the last ones."""
        current = min(self.steps.ticked, len(self.steps.shown) - 1)
        rows: list[_Row] = []
        for first in range(max(0, current - 12), current + 1) if self.steps.shown else ():
            if self._fits(rows := self._rows_from(first, self.width(), setting)):
                return rows
        while len(rows) > 1 and not self._fits(rows, setting.px * 1.3):
            rows.pop()
        return rows

    def _rows_from(self, first: int, width: float, setting: _Setting) -> list[_Row]:
        rows, top, shown, px = [], 0.0, self.steps.shown, setting.px
        for place in range(first, min(len(shown), first + _MOST_ROWS)):
            step = shown[place]
            is_headed = step.heading and (
                place == first or step.heading != shown[place - 1].heading
            )
            heading = QRectF(px / 3, top, width - px / 3, 1e4)
            tall = _height(fonts.body(px, fonts.BLACK), heading, step.heading) + px / 4
            heading.setHeight(tall if is_headed else 0)
            rows.append(self._row(place, step, heading, setting))
            top = rows[-1].box.bottom() + px / 8
        return rows

    def _row(self, place: int, step: Instruction, heading: QRectF, setting: _Setting) -> _Row:
        px, is_bold = setting.px, setting.all_bold or place == self.steps.ticked
        pad, width = px * (0.4 if setting.has_details else 0.18), heading.right()
        picture = QRectF(width - pad, heading.bottom() + pad, 0, 0)
        if step.picture and self._picture_height:
            most = QSize(int(width / 3), self._picture_height)
            size = step.picture.size.scaled(most, Qt.AspectRatioMode.KeepAspectRatio)
            picture.adjust(-size.width(), 0, 0, size.height())
        words = QRectF(QPointF(2.2 * px, picture.top()), QPointF(picture.left() - pad, 1e4))
        font = fonts.body(px, fonts.BOLD if is_bold else fonts.REGULAR)
        words.setHeight(_height(font, words, step.text) + px / 10)
        detail = QRectF(words.left(), words.bottom(), words.width(), 1e4)
        detail.setHeight(_height(self._detail_font(px), detail, step.detail * setting.has_details))
        bottom = max(detail.bottom(), picture.bottom()) + pad
        box = QRectF(QPointF(0, heading.bottom()), QPointF(width, bottom))
        return _Row(place, heading, box, words, detail, picture)

    def _detail_font(self, px: float) -> QFont:
        return fonts.body(px * (0.7 if self._large else 0.87))

    def _paint_row(self, painter: QPainter, row: _Row, px: float) -> None:
        colours, step = theme.current(), self.steps.shown[row.place]
        is_done, is_current = row.place < self.steps.ticked, row.place == self.steps.ticked
        if row.heading.height():
            painter.setPen(colours.quiet)
            painter.setFont(fonts.body(px, fonts.BLACK))
            painter.drawText(row.heading, WRAPPED, step.heading)
        if is_current:
            rounded_box(painter, row.box, px / 2, colours.lit, colours.gold)
        disc = QRectF(px * 0.4, row.words.top() - px * 0.1, px * 1.45, px * 1.45)
        fill = colours.accent if is_done else colours.gold if is_current else colours.slot
        rounded_box(painter, disc, disc.width() / 2, fill)
        if is_done:
            inset = px / 4
            mark = disc.adjusted(inset, inset, -inset, -inset)
            art.draw_icon(painter, "check", mark, colours.on_accent)
        else:
            ink = colours.on_gold if is_current else colours.text
            font = fonts.body(px * 0.85, fonts.BLACK)
            elided_text(painter, disc, str(row.place + 1), font, ink, CENTRE)
        painter.setPen(colours.quiet if is_done else colours.text)
        painter.setFont(fonts.body(px, fonts.BOLD if is_current else fonts.REGULAR))
        painter.drawText(row.words, WRAPPED, step.text)
        painter.setPen(colours.quiet)
        painter.setFont(self._detail_font(px))
        painter.drawText(row.detail, WRAPPED, step.detail * bool(row.detail.height()))
        if step.picture and not row.picture.isEmpty():
            with saved(painter):
                painter.setOpacity(0.45 if is_done else 1)
                step.picture.paint(painter, row.picture)


def _height(font: QFont, room: QRectF, text: str) -> float:
    return QFontMetricsF(font).boundingRect(room, WRAPPED, text).height() if text else 0
