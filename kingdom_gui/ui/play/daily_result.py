"""What a daily adds to the end screen: the streak, and a result to copy."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from kingdom_gui.core.progress import daily
from kingdom_gui.core.progress.daily import Daily
from kingdom_gui.core.progress.daily_log import DailyAttempt, DailyLog
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.play import day_marks, medal_words
from kingdom_gui.ui.play.week_strip import WeekStrip
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture


def strip(session: AnySession) -> QWidget | None:
    """The streak, the week's medals and tomorrow's variant, if the session is a daily."""
    if (attempt := _attempt_of(session)) is None:
        return None
    log, today = DailyLog.read(session.history.index), daily.today()
    days, week = _streak_of(attempt, log), WeekStrip()
    week.show_days(max(today, attempt.day), log)
    week.setMinimumWidth(150)
    week.setMaximumWidth(290)
    counted = medal_words.streak(days) if days else tr("Played on its day")
    streak = _two_lines(
        counted if attempt.is_on_time else tr("Caught up later"),
        " · ".join(medal_words.marks(attempt)) or tr("No undo, no hints"),
    )
    is_due = today not in log.days and today != attempt.day
    coming = Daily.of(today + timedelta(days=not is_due))
    name = translated(coming.front.name)
    following = _two_lines(name, tr("Today’s daily") if is_due else tr("Tomorrow’s daily"))
    cover = DrawingView(name)
    cover.setFixedSize(50, 44)
    cover.show_drawing(Drawing(QSize(), partial(day_marks.draw_picture, picture=coming.picture)))
    flame = Picture("medals/streak" if days and attempt.is_on_time else "icons/calendar")
    flame.setFixedSize(30, 40)
    panel = Panel(padding=8)
    panel.setFixedHeight(70)
    row(4, flame, streak, None, (week, 20), None, cover, following, 4, spacing=5, on=panel)
    return panel


def copy_session(shell: Shell, session: AnySession) -> None:
    if attempt := _attempt_of(session):
        copy_result(shell, attempt, DailyLog.read(session.history.index))


def copy_result(shell: Shell, attempt: DailyAttempt, log: DailyLog) -> None:
    QApplication.clipboard().setText(medal_words.shared_text(attempt, _streak_of(attempt, log)))
    shell.inform(tr("The result is copied as text. It gives nothing of the deal away."))


def _streak_of(attempt: DailyAttempt, log: DailyLog) -> int:
    """The present streak has nothing to do with a day long past."""
    now = daily.now()
    return log.streak(now) if (now.date() - attempt.day).days <= 1 else 0


def _attempt_of(session: AnySession) -> DailyAttempt | None:
    record, file = session.record, session.path.name
    if record.daily is None:
        return None
    game = FinishedGame.of(file, 0, record, session.state.seats, session.timeline.summary)
    indexed = session.history.index.entry(file)
    game = replace(game, replay=indexed is not None and indexed.replay)
    return DailyAttempt(game) if "daily" in game.facts else None


def _two_lines(first: str, second: str) -> QLayout:
    heading = ElidedLabel(first, "heading", px=17)
    return column(None, heading, ElidedLabel(second, "quiet", px=13), None, spacing=0)
