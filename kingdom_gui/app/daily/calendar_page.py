"""The calendar of dailies: each day's medal, the streak, and past days to catch up on."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.app.daily.day_panel import DayPanel
from kingdom_gui.app.daily.month import Month
from kingdom_gui.app.daily.starting import open_daily
from kingdom_gui.app.history.reading_status import ReadingStatus
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.medals import Medal
from kingdom_gui.core.progress import daily, daily_files
from kingdom_gui.core.progress.daily_log import DailyAttempt, DailyLog
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import capitalised, tr
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.play import medal_words
from kingdom_gui.ui.play.daily_result import copy_result
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture

_FIRST_DAY, _LAST_DAY = date(1970, 1, 1), date(2999, 12, 31)
_MIDNIGHT_CHECK_MS = 30_000


class CalendarPage(Page):
    escape_goes_back = True

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        super().__init__(shell)
        self._history = History(CATALOGUE)
        self._today = daily.today()
        self._day = day or self._today
        self._log, self._begun = DailyLog(()), set[str]()
        self._reader = ReadingStatus(self._history)
        self._reader.progressed.connect(self.follow_history)
        self._title = Label(role="title")
        self._month, self._panel = Month(self._today), DayPanel()
        self._month.chosen.connect(self._choose)
        self._month.opened.connect(self._open)
        self._panel.opened.connect(lambda: self._open(self._day))
        self._panel.copied.connect(self._copy)
        self._streak, self._best = ElidedLabel(role="heading"), ElidedLabel(role="quiet", px=13)
        self._counts = {medal: Label(role="heading") for medal in reversed(Medal) if medal}
        self._side = QWidget()
        column(self._totals(), (self._panel, 1), self._reader, spacing=GAP, on=self._side)
        row((self._sheet(), 1), self._side, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        clock = QTimer(self, interval=_MIDNIGHT_CHECK_MS)
        clock.timeout.connect(self._follow_date)
        clock.start()
        self.resume()
        QTimer.singleShot(0, self, self._month.focus_chosen)

    @property
    def busy(self) -> bool:
        return self._reader.busy

    def title(self) -> str:
        return tr("The daily")

    def commands(self) -> Handlers:
        copy = {Command.COPY: self._copy} if self._day in self._log.days else {}
        return {Command.CALENDAR: lambda: self._choose(self._today), **copy}

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (tr("Arrows"), tr("Choose a day")),
            (tr("PgUp, PgDown"), tr("Another month")),
            (tr("Enter"), tr("Play the day, or see its result")),
            (tr("Esc"), tr("Go back")),
        )

    def resume(self) -> None:
        self.follow_history()
        self._reader.start()

    def follow_history(self) -> None:
        self._today = daily.today()
        log = self._log = DailyLog.read(self._history.index)
        self._begun = daily_files.days_begun()
        days = log.streak(daily.now())
        self._streak.setText(medal_words.streak(days) if days else tr("No streak"))
        best = tr("Longest streak: {count}", count=log.best_streak)
        self._best.setText(best if log.best_streak else tr("Play today’s deal to begin one."))
        for medal, label in self._counts.items():
            label.setText(str(log.medals[medal]))
        self._choose(self._day)

    def leave(self) -> None:
        self._reader.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._turn(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(round(min(max(self.width() * 0.29, 340), 520)))

    def _sheet(self) -> Panel:
        earlier = IconButton("chevron-left", tr("The month before"))
        later = IconButton("chevron-right", tr("The month after"))
        earlier.clicked.connect(lambda: self._turn(-1))
        later.clicked.connect(lambda: self._turn(1))
        take_quick_clicks(earlier, later)
        today = Button(tr("Today"))
        today.clicked.connect(lambda: self._choose(self._today))
        sheet = Panel(padding=14)
        column(row(4, (self._title, 1), today, earlier, later), (self._month, 1), on=sheet)
        return sheet

    def _totals(self) -> Panel:
        medals = row(spacing=6)
        for medal, count in self._counts.items():
            count.setAccessibleDescription(medal_words.name(medal))
            medals.addWidget(Picture(medal_words.picture(medal), size=(34, 34)))
            medals.addWidget(count, 1)
        words = column(self._streak, self._best, spacing=0)
        panel = Panel(padding=14)
        column(row(Picture("medals/streak", size=(34, 44)), (words, 1)), medals, on=panel)
        return panel

    def _follow_date(self) -> None:
        if daily.today() != self._today:
            self.follow_history()

    def _turn(self, months: int) -> None:
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + months, 12)
        self._choose(date(year, month + 1, min(self._day.day, monthrange(year, month + 1)[1])))

    def _choose(self, day: date) -> None:
        day = self._day = min(max(day, _FIRST_DAY), _LAST_DAY)
        attempt, is_begun = self._log.days.get(day), str(day) in self._begun
        self._title.setText(capitalised(wording.dated(day, tr("MMMM yyyy"))))
        self._month.show_days(day, self._today, self._log, self._begun)
        picture = self._picture_of(attempt) if attempt else None
        self._panel.show_day(daily.Daily.of(day), self._today, attempt, is_begun, picture)
        self.changed.emit()

    def _picture_of(self, attempt: DailyAttempt) -> Drawing | None:
        try:
            return self.shell.drawing(self._history.timeline(attempt.game))
        except InputError:
            return None

    def _open(self, day: date) -> None:
        if day <= self._today or day in self._log.days or str(day) in self._begun:
            open_daily(self.shell, day)

    def _copy(self) -> None:
        copy_result(self.shell, self._log.days[self._day], self._log)
