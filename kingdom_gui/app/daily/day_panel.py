"""The calendar's chosen day: its rules, its result, and the way into it."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent

from kingdom_gui.core.progress.daily import Daily
from kingdom_gui.core.progress.daily_log import DailyAttempt
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.play import day_marks, medal_words
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture


class DayPanel(Panel):
    opened = Signal()
    copied = Signal()

    def __init__(self) -> None:
        super().__init__(padding=14)
        self._picture = DrawingView(tr("The day’s picture"))
        self._date, self._name = Label(role="caption"), Label(role="title", wrap=True, px=25)
        self._rules = Label(role="quiet", wrap=True)
        self._medal = Picture("", size=(52, 52))
        self._state, self._remark = Label(role="strong", wrap=True), Label(role="quiet", wrap=True)
        self._open, self._copy = Button(kind="primary"), Button(tr("Copy the result"), icon="copy")
        self._open.clicked.connect(self.opened)
        self._copy.clicked.connect(self.copied)
        state = column(None, self._state, self._remark, None, spacing=3)
        outcome = row(self._medal, (state, 1), spacing=10)
        words = (
            self._date,
            self._name,
            self._rules,
            8,
            outcome,
            8,
            None,
            row(self._open, self._copy),
        )
        column((self._picture, 100), 10, *words, spacing=2, on=self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Any taller, and the picture would lose its sides.
        self._picture.setMaximumHeight(self.width())

    def show_day(
        self,
        daily: Daily,
        today: date,
        attempt: DailyAttempt | None,
        is_begun: bool,
        game: Drawing | None,
    ) -> None:
        """`game` is a picture of the finished attempt."""
        cover = partial(day_marks.draw_picture, picture=daily.picture)
        self._picture.show_drawing(game or Drawing(QSize(), cover))
        self._date.setText(wording.dated(daily.day, tr("dddd d MMMM")))
        self._name.setText(translated(daily.front.name))
        options = " · ".join(wording.option_names(daily.options))
        self._rules.setText("\n".join(filter(None, [translated(daily.front.summary), options])))
        self._medal.setVisible(attempt is not None)
        self._medal.set_picture(medal_words.picture(attempt.medal) if attempt else "")
        state, remark = _finished(attempt) if attempt else _open(daily.day, today, is_begun)
        self._state.setText(state)
        self._remark.setText(remark)
        self._open.setText(day_marks.action_words(attempt, is_begun))
        self._open.setEnabled(daily.day <= today or attempt is not None or is_begun)
        self._copy.setVisible(attempt is not None)


def _finished(attempt: DailyAttempt) -> tuple[str, str]:
    remarks = [tr("Gold was {score}", score=attempt.gold)] if attempt.gold else []
    remarks += medal_words.marks(attempt)
    if attempt.is_stand_in:
        variant = translated(attempt.game.variant)
        remarks.append(tr("The deal of the day in {variant}", variant=variant))
    elif not attempt.is_on_time:
        remarks.append(tr("Caught up later"))
    return " · ".join(medal_words.result(attempt)), " · ".join(remarks)


def _open(day: date, today: date, is_begun: bool) -> tuple[str, str]:
    if is_begun:
        return tr("Begun"), tr("It goes on where you left it.")
    if day > today:
        return tr("Still to come"), tr("This deal opens on its day.")
    if day == today:
        return tr("Today’s deal"), tr("The first attempt counts. Undo and hints mark it.")
    return tr("Not played"), tr("Catch up to earn its medal and to close the gap in a streak.")
