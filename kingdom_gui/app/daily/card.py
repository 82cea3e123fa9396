"""Today's deal on the start page."""

from datetime import timedelta

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.app.daily.starting import open_daily
from kingdom_gui.core.progress import daily, daily_files
from kingdom_gui.core.progress.daily_log import DailyLog
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.start_card import StartCard, draw_badge
from kingdom_gui.ui.play import day_marks, medal_words
from kingdom_gui.ui.play.week_strip import WEEK, WeekStrip
from kingdom_gui.ui.widgets import wording

_MIDNIGHT_CHECK_MS = 30_000


class DailyCard(StartCard):
    """It opens with the last week's games alone; `refresh` reads them all, for the streak."""

    def __init__(self, shell: Shell, history: History) -> None:
        self._cover, self._week = _Cover(), WeekStrip()
        super().__init__(self._cover, self._week)
        self._history = history
        self._day = daily.today()
        self.setAccessibleName(tr("The daily"))
        self.button.setAccessibleDescription(tr("The daily"))
        self.button.clicked.connect(lambda: open_daily(shell, self._day))
        self.add_side_button(tr("Calendar"), "calendar", lambda: shell.run(Command.CALENDAR))
        self._show(DailyLog.read(history.index, self._day - timedelta(days=WEEK)), streak=0)
        clock = QTimer(self, interval=_MIDNIGHT_CHECK_MS)
        clock.timeout.connect(self._follow_date)
        clock.start()

    def refresh(self) -> None:
        self._day = daily.today()
        log = DailyLog.read(self._history.index)
        self._show(log, log.streak(daily.now()))

    def _follow_date(self) -> None:
        if daily.today() != self._day:
            self.refresh()

    def _show(self, log: DailyLog, streak: int) -> None:
        today, attempt = daily.Daily.of(self._day), log.days.get(self._day)
        is_begun = self._day.isoformat() in daily_files.days_begun()
        is_done = attempt is not None and not attempt.is_stand_in
        day = wording.dated(self._day, tr("ddd d MMM"))
        note = " · ".join(wording.option_names(today.options)) or tr("One deal for everybody")
        self.show_words(
            tr("The daily · {date}", date=day),
            translated(today.front.name),
            day_marks.state_words(attempt, is_begun) if is_done else note,
            day_marks.action_words(attempt, is_begun),
        )
        self.button.set_kind("plain" if is_done else "primary")
        self._cover.show_day(today.picture, streak)
        self._week.show_days(self._day, log)


class _Cover(QWidget):
    """The variant's picture, with the streak over its foot."""

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._streak = "", 0

    def show_day(self, picture: str, streak: int) -> None:
        self._picture, self._streak = picture, streak
        self.setAccessibleName(medal_words.streak(streak) if streak else "")
        self.setToolTip(self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            day_marks.draw_picture(painter, QRectF(self.rect()), self._picture)
            if self._streak:
                text = medal_words.streak(self._streak)
                draw_badge(painter, self, "medals/streak", text, str(self._streak))
