"""Seven days of dailies in a row: each one's medal, or its weekday's letter."""

from datetime import date, timedelta

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.progress.daily_log import DailyLog
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box
from kingdom_gui.ui.play import day_marks
from kingdom_gui.ui.widgets import wording

WEEK = 7


class WeekStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._days: list[date] = []
        self._log = DailyLog(())
        self.setMinimumHeight(32)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("The last seven days"))

    def show_days(self, today: date, log: DailyLog) -> None:
        self._days = [today - timedelta(days=back) for back in reversed(range(WEEK))]
        self._log = log
        words = "\n".join(
            tr(
                "{day}: {result}",
                day=wording.dated(day, "dddd"),
                result=day_marks.state_words(log.days.get(day), is_begun=False),
            )
            for day in self._days
        )
        self.setAccessibleDescription(words)
        self.setToolTip(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        side = min(self.width() / WEEK - 2, self.height() - 6, 42)
        step = (self.width() - side - 2) / (WEEK - 1)
        with QPainter(self) as painter:
            for at, day in enumerate(self._days):
                place = QRectF(at * step, (self.height() - side) / 2 - 1, side, side)
                if attempt := self._log.days.get(day):
                    day_marks.draw_medal(painter, place, attempt)
                    continue
                is_today, hole = day == self._days[-1], place.adjusted(2, 2, -2, -2)
                fill, rim = (colours.lit, colours.gold) if is_today else (colours.slot, None)
                rounded_box(painter, hole, hole.width() / 2, fill, rim, 2)
                letter = wording.dated(day, "dddd")[0].upper()
                ink = colours.text if is_today else colours.quiet
                elided_text(painter, hole, letter, fonts.body(12, fonts.BLACK), ink, CENTRE)
