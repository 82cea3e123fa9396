"""The dailies that were finished, and the streak. Both are read from the history each time.

A game counts for the date written in its record, so no clock can move it to another day.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from kingdom_gui.core.play.medals import Medal
from kingdom_gui.core.progress.daily import deal_number
from kingdom_gui.core.storage.history.entries import FinishedGame, Result
from kingdom_gui.core.storage.history.index import Index


class DailyAttempt(NamedTuple):
    """The game that counts for a day."""

    game: FinishedGame

    @property
    def day(self) -> date:
        return date.fromisoformat(str(self.game.facts["daily"]))

    @property
    def result(self) -> Result:
        return self.game.own_result

    @property
    def medal(self) -> Medal | None:
        """None while the deal's medals are not worked out."""
        medal = self.game.facts.get("medal")
        return None if medal is None else Medal(int(medal))

    @property
    def gold(self) -> int | None:
        gold = self.game.facts.get("gold")
        return None if gold is None else int(gold)

    @property
    def is_on_time(self) -> bool:
        return "caught_up" not in self.game.facts

    @property
    def is_stand_in(self) -> bool:
        """Whether it is 0.1.0's deal of the day, which counts until the daily itself is played."""
        return self.game.deal_number != deal_number(self.day)

    @property
    def finished(self) -> datetime:
        return datetime.fromisoformat(self.game.local_time)


class DailyLog:
    def __init__(self, oldest_first: Iterable[FinishedGame]) -> None:
        self.days: dict[date, DailyAttempt] = {}
        for attempt in sorted(map(DailyAttempt, oldest_first), key=lambda each: each.is_stand_in):
            self.days.setdefault(attempt.day, attempt)
        self._runs: list[list[DailyAttempt]] = []
        for _, attempt in sorted(self.days.items()):
            if self._runs and _follows(self._runs[-1][-1], attempt):
                self._runs[-1].append(attempt)
            else:
                self._runs.append([attempt])

    @classmethod
    def read(cls, index: Index, since: date = date.min) -> "DailyLog":
        return cls(index.with_fact("daily", least=since.isoformat()))

    def streak(self, now: datetime) -> int:
        """The days played on time in a run that is still going. Days caught up only join it."""
        return max((_length(run) for run in self._runs if _is_going(run[-1], now)), default=0)

    @property
    def best_streak(self) -> int:
        return max(map(_length, self._runs), default=0)

    @property
    def medals(self) -> Counter[Medal | None]:
        return Counter(attempt.medal for attempt in self.days.values())


def _length(run: list[DailyAttempt]) -> int:
    return sum(attempt.is_on_time for attempt in run)


def _follows(earlier: DailyAttempt, later: DailyAttempt) -> bool:
    """A date that was skipped by flying east is no gap."""
    days = (later.day - earlier.day).days
    return days == 1 or (days == 2 and _days_there(earlier, later.finished) == 1)


def _is_going(last: DailyAttempt, now: datetime) -> bool:
    return (now.date() - last.day).days <= 1 or _days_there(last, now) <= 1


def _days_there(attempt: DailyAttempt, moment: datetime) -> int:
    """How many days after the attempt's the moment is, by the clock where that was played."""
    return (moment.astimezone(attempt.finished.tzinfo).date() - attempt.day).days
