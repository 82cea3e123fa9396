"""Today's deal on the start page."""

from datetime import timedelta

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.app.daily.starting import open_daily
from kingdom_gui.core.progress import daily, daily_files
from kingdom_gui.core.progress.daily_log import DailyLog
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import elided_text, rounded_box
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.history_follower import HistoryPanel
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play import day_marks, medal_words
from kingdom_gui.ui.play.week_strip import WEEK, WeekStrip
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row

_MIDNIGHT_CHECK_MS = 30_000


class DailyCard(HistoryPanel):
    """It opens with the last week's games alone; `refresh` reads them all, for the streak."""

    def __init__(self, shell: Shell, history: History) -> None:
        super().__init__(padding=10)
        self._history = history
        self._day = daily.today()
        self.setAccessibleName(tr("The daily"))
        self._cover, self._week = _Cover(), WeekStrip()
        self._caption = ElidedLabel(role="caption", px=11)
        self._name = ElidedLabel(role="heading")
        self._note = ElidedLabel(role="quiet", px=13)
        self._play = Button(kind="primary")
        self._play.clicked.connect(lambda: open_daily(shell, self._day))
        calendar = Button(icon="calendar")
        calendar.setAccessibleName(tr("Calendar"))
        calendar.setToolTip(tr("Calendar"))
        calendar.clicked.connect(lambda: shell.run(Command.CALENDAR))
        buttons = row((self._play, 1), calendar, spacing=6)
        words = column(self._caption, self._name, self._note, (self._week, 1), buttons, spacing=0)
        row(self._cover, (words, 1), spacing=12, on=self)
        self._show(DailyLog.read(history.index, self._day - timedelta(days=WEEK)), streak=0)
        clock = QTimer(self, interval=_MIDNIGHT_CHECK_MS)
        clock.timeout.connect(self._follow_date)
        clock.start()

    def refresh(self) -> None:
        self._day = daily.today()
        log = DailyLog.read(self._history.index)
        self._show(log, log.streak(daily.now()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cover.setFixedWidth(round(min(self.width() * 0.42, self.width() - 240)))

    def _follow_date(self) -> None:
        if daily.today() != self._day:
            self.refresh()

    def _show(self, log: DailyLog, streak: int) -> None:
        today, attempt = daily.Daily.of(self._day, CATALOGUE), log.days.get(self._day)
        is_begun = self._day.isoformat() in daily_files.days_begun()
        is_done = attempt is not None and not attempt.is_stand_in
        day = medal_words.dated(self._day, tr("ddd d MMM"))
        self._caption.setText(tr("The daily · {date}", date=day))
        self._name.setText(translated(today.ruleset.name))
        note = " · ".join(medal_words.option_names(today.options)) or tr("One deal for everybody")
        self._note.setText(day_marks.state_words(attempt, is_begun) if is_done else note)
        self._play.setText(day_marks.action_words(attempt, is_begun))
        self._play.set_kind("plain" if is_done else "primary")
        self._play.setAccessibleDescription(tr("The daily"))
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
            if not self._streak:
                return
            font, text = fonts.body(13, fonts.BLACK), medal_words.streak(self._streak)
            painter.setFont(font)
            if painter.fontMetrics().horizontalAdvance(text) > self.width() - 48:
                text = str(self._streak)
            width = painter.fontMetrics().horizontalAdvance(text) + 38
            badge = QRectF((self.width() - width) / 2, self.height() - 32, width, 26)
            rounded_box(painter, badge, 13, theme.LIGHT.panel)
            art.draw(painter, "medals/streak", QRectF(badge.left() + 8, badge.top() + 3, 16, 20))
            elided_text(painter, badge.adjusted(28, 0, 0, 0), text, font, theme.LIGHT.text)
