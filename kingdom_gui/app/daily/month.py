"""A month of dailies, with a column for each weekday's variant."""

from calendar import Calendar
from collections.abc import Collection
from datetime import date, timedelta

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from kingdom_gui.core.progress.daily import Daily
from kingdom_gui.core.progress.daily_log import DailyAttempt, DailyLog
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, RIGHT, elided_text, focus_ring, rounded_box
from kingdom_gui.ui.play import day_marks
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.keys import ARROWS, ENTER

_WEEKS, _DAYS = 6, 7
_RADIUS = 10


class Month(QWidget):
    chosen = Signal(date)
    opened = Signal(date)

    def __init__(self, today: date) -> None:
        super().__init__()
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        self._tiles = [DayTile(self) for _ in range(_WEEKS * _DAYS)]
        for at in range(_DAYS):
            day = today + timedelta(days=at - today.weekday())
            grid.addWidget(_Heading(Daily.of(day)), 0, at)
            grid.setColumnStretch(at, 1)
        for at, tile in enumerate(self._tiles):
            grid.addWidget(tile, 1 + at // _DAYS, at % _DAYS)

    def show_days(self, chosen: date, today: date, log: DailyLog, begun: Collection[str]) -> None:
        had_focus = any(tile.hasFocus() for tile in self._tiles)
        days = list(Calendar().itermonthdates(chosen.year, chosen.month))
        for at, tile in enumerate(self._tiles):
            is_shown = at < len(days) and days[at].month == chosen.month
            tile.setVisible(is_shown)
            tile.setChecked(is_shown and days[at] == chosen)
            if is_shown:
                tile.show_day(days[at], today, log.days.get(days[at]), str(days[at]) in begun)
        for week in range(_WEEKS):
            self._grid.setRowStretch(1 + week, int(week * _DAYS < len(days)))
        if had_focus:
            self.focus_chosen()

    def focus_chosen(self) -> None:
        next(tile for tile in self._tiles if tile.isChecked()).setFocus()


class DayTile(QAbstractButton):
    """Only the chosen day is a stop for the Tab key; the arrows lead to the others."""

    def __init__(self, month: Month) -> None:
        super().__init__()
        self._month = month
        self._day = self._today = date.min
        self._attempt: DailyAttempt | None = None
        self._is_begun = False
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: month.chosen.emit(self._day))

    def show_day(
        self, day: date, today: date, attempt: DailyAttempt | None, is_begun: bool
    ) -> None:
        self._day, self._today, self._attempt, self._is_begun = day, today, attempt, is_begun
        policy = Qt.FocusPolicy.StrongFocus if self.isChecked() else Qt.FocusPolicy.ClickFocus
        self.setFocusPolicy(policy)
        self.setAccessibleName(wording.dated(day, tr("dddd d MMMM")))
        self.setAccessibleDescription(day_marks.state_words(attempt, is_begun))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._month.opened.emit(self._day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            days, weeks = ARROWS[event.key()]
            self._month.chosen.emit(self._day + timedelta(days=days, weeks=weeks))
        elif event.key() in ENTER:
            self._month.opened.emit(self._day)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, tile = theme.current(), QRectF(self.rect())
        is_to_come = self._day > self._today and self._attempt is None
        with QPainter(self) as painter:
            if is_to_come:
                rounded_box(painter, tile, _RADIUS, outline=colours.line, width=1.2)
            else:
                ground = colours.lit if self._day == self._today else colours.slot
                rounded_box(painter, tile, _RADIUS, ground)
                self._paint_state(painter, tile)
            ink = colours.disabled if is_to_come else colours.text
            corner = QRectF(9, 5, 30, 20)
            elided_text(painter, corner, str(self._day.day), fonts.body(14, fonts.BLACK), ink)
            if self.hasFocus():
                focus_ring(painter, tile, _RADIUS)
            elif self.isChecked() or self.underMouse():
                rim = colours.frame if self.isChecked() else colours.gold
                rounded_box(painter, tile, _RADIUS, outline=rim, width=2.5)

    def _paint_state(self, painter: QPainter, tile: QRectF) -> None:
        colours, attempt = theme.current(), self._attempt
        side = min(tile.height() - 22, tile.width() - 44, 84)
        place = QRectF(0, 0, side, side)
        place.moveCenter(tile.center())
        place.translate(0, 5)
        if attempt is not None:
            day_marks.draw_medal(painter, place, attempt)
            line = QRectF(0, 5, tile.width() - 8, 20)
            score = str(attempt.result.score)
            elided_text(painter, line, score, fonts.body(12, fonts.BOLD), colours.accent, RIGHT)
            if attempt.is_on_time:
                art.draw(painter, "medals/streak", QRectF(7, tile.height() - 22, 12, 15))
            return
        hole = place.adjusted(side * 0.1, side * 0.1, -side * 0.1, -side * 0.1)
        icon = place.adjusted(side * 0.3, side * 0.3, -side * 0.3, -side * 0.3)
        if self._is_begun or self._day == self._today:
            rounded_box(painter, hole, hole.width() / 2, colours.accent)
            art.draw_icon(painter, "clock" if self._is_begun else "play", icon, colours.on_accent)
        else:
            rim = theme.faded(colours.frame, 0.55)
            rounded_box(painter, hole, hole.width() / 2, outline=rim, dashed=True)


class _Heading(QWidget):
    def __init__(self, daily: Daily) -> None:
        super().__init__()
        self._daily = daily
        rules = [translated(daily.front.name), *wording.option_names(daily.options)]
        self.setToolTip(" · ".join(rules))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(self.width() * 0.56) + 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        weekday = wording.dated(self._daily.day, "dddd")
        line = QRectF(0, 0, self.width(), 20)
        with QPainter(self) as painter:
            elided_text(painter, line, weekday, fonts.caption(11), theme.current().quiet, CENTRE)
            picture = QRectF(self.rect()).adjusted(0, 22, 0, 0)
            day_marks.draw_picture(painter, picture, self._daily.picture)
