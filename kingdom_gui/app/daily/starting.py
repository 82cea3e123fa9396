"""Starting a game, with the daily's one rule: each day has one attempt that counts."""

from datetime import date
from pathlib import Path

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.progress import daily, daily_files
from kingdom_gui.core.progress.daily_log import DailyLog
from kingdom_gui.core.progress.left_tries import was_left
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.late_medals import with_late_medals
from kingdom_gui.core.storage.saves import games_folder, history_folder
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.page.page import Shell

_FIRST_WEEK = 7


def open_daily(shell: Shell, day: date) -> None:
    """Begins the day's attempt, goes on with it, or shows its result."""
    try:
        path = _first_attempt(day)
    except InputError as fault:
        shell.refuse(fault)
        return
    if path is not None:
        shell.open_files([path])
    else:
        shell.start_game(daily.Daily.of(day).record(CATALOGUE))


def start_game(shell: Shell, record: Record) -> None:
    """A daily's deal under its rules is that daily, however it is reached; raises a Refusal."""
    day, path = None if record.moves else daily.day_dealt(record, CATALOGUE), None
    if day is not None and day <= daily.today():
        first = _first_attempt(day)
        if first is None:
            # An attempt that could not be written has no file yet, but goes on all the same.
            unsaved = (work.path() for work in shell.saver.unsaved)
            begun = next((each for each in unsaved if daily_files.is_attempt(each, day)), None)
            record, path = (
                record.model_copy(update={"daily": day}),
                begun or daily_files.new_path(day),
            )
            _introduce(shell, record)
        elif first.parent != history_folder():
            shell.open_files([first])
            shell.inform(tr("A daily’s first attempt counts, so it goes on where you left it."))
            return
        else:
            shell.inform(tr("This is practice: your first attempt counts for the daily."))
    elif not (record.moves or record.assisted) and was_left(record, CATALOGUE):
        record = record.model_copy(update={"assisted": ("undo",)})
        shell.inform(tr("You have begun this deal before, so this try is marked like an undo."))
    shell.show_session(shell.open_session(record, path))


def as_opened(record: Record, path: Path | None) -> Record:
    """A copy from elsewhere, be it a friend's or the user's own, is not the attempt that counts."""
    folder = path.resolve().parent if path else None
    if record.finished or folder == history_folder().resolve():
        record = with_late_medals(record)
    if record.daily is None or folder in (games_folder().resolve(), history_folder().resolve()):
        return record
    return record.model_copy(update={"daily": None})


def _introduce(shell: Shell, record: Record) -> None:
    """In the first week, the daily's rule and the day's variant are both new."""
    if len(History(CATALOGUE).index.files_with_fact("daily", _FIRST_WEEK)) < _FIRST_WEEK:
        rule = tr("Your first attempt counts. Undo and hints mark it.")
        shell.inform(f"{translated(record.ruleset.summary)}\n{rule}")


def _first_attempt(day: date) -> Path | None:
    history = History(CATALOGUE)
    attempt = DailyLog.read(history.index, day).days.get(day)
    if attempt and not attempt.is_stand_in and history.path(attempt.game).exists():
        return history.path(attempt.game)
    try:
        return daily_files.first_attempt(day, CATALOGUE)
    except OSError as error:
        cause = tr("The daily that you removed cannot be put back: {reason}.", reason=reason(error))
        raise InputError(cause) from error
