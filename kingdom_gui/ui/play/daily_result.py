"""What a daily adds to the end screen: the streak, and a result to copy."""

from dataclasses import replace
from datetime import datetime

from PySide6.QtWidgets import QApplication

from kingdom_gui.core.progress.daily_log import Attempt, DailyLog
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.play import medal_words


def lines(session: AnySession) -> list[str]:
    """The streak and the marks, if the session is a daily."""
    if (attempt := _attempt_of(session)) is None:
        return []
    days = _streak_of(attempt, DailyLog.read(session.history.index))
    counted = medal_words.streak(days) if days else tr("Played on its day")
    when = counted if attempt.is_on_time else tr("Caught up later")
    return [" · ".join([when, *medal_words.marks(attempt)])]


def copy_session(shell: Shell, session: AnySession) -> None:
    if attempt := _attempt_of(session):
        copy_result(shell, attempt, DailyLog.read(session.history.index))


def copy_result(shell: Shell, attempt: Attempt, log: DailyLog) -> None:
    QApplication.clipboard().setText(medal_words.shared_text(attempt, _streak_of(attempt, log)))
    shell.inform(tr("The result is copied as text. It gives nothing of the deal away."))


def _streak_of(attempt: Attempt, log: DailyLog) -> int:
    """The present streak has nothing to do with a day long past."""
    now = datetime.now().astimezone()
    return log.streak(now) if (now.date() - attempt.day).days <= 1 else 0


def _attempt_of(session: AnySession) -> Attempt | None:
    record, file = session.record, session.path.name
    if record.daily is None:
        return None
    game = FinishedGame.of(file, 0, record, session.state.seats, session.timeline.summary)
    indexed = session.history.index.entry(file)
    game = replace(game, replay=indexed is not None and indexed.replay)
    return Attempt(game) if "daily" in game.facts else None
