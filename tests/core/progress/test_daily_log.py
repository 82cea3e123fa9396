"""The streak, whatever the clock and the time zone do."""

from datetime import date, datetime
from functools import cache

from kingdom_gui.core.progress.daily import deal_number
from kingdom_gui.core.progress.daily_log import DailyLog
from kingdom_gui.core.storage.history.entries import FinishedGame
from tests.finished_games import finished

short_game = cache(finished)


def at(moment):
    """`25T09:00+01:00` is in December 2026."""
    return datetime.fromisoformat(f"2026-12-{moment}")


def game(day, moment=None, **keys):
    timeline, when = short_game(), at(moment or f"{day:02}T09:00+01:00")
    dated = {"daily": date(2026, 12, day), "deal_number": deal_number(date(2026, 12, day))}
    record = timeline.record.model_copy(update=dated | {"started": when, "finished": when} | keys)
    return FinishedGame.of(f"{day} {when}", 0, record, timeline.state.seats, timeline.summary)


def days(*numbers):
    return [game(day) for day in numbers]


def test_a_streak_lasts_until_a_whole_day_is_missed():
    log = DailyLog(days(1, 2, 3, 4, 10, 11))
    assert [log.streak(at(f"{day}T23:59+01:00")) for day in (11, 12, 13)] == [2, 2, 0]
    assert log.best_streak == 4


def test_catching_up_mends_a_streak_but_adds_no_day():
    late = game(12, "14T10:00+01:00")
    assert DailyLog(days(10, 11, 13, 14)).streak(at("14T11:00+01:00")) == 2
    assert DailyLog([*days(10, 11, 13, 14), late]).streak(at("14T11:00+01:00")) == 4


def test_a_game_begun_before_midnight_is_on_time():
    assert DailyLog([game(10, finished=at("11T00:20+01:00"))]).streak(at("11T09:00+01:00")) == 1


def test_a_clock_set_back_erases_nothing():
    log = DailyLog(days(2, 10, 11, 12))
    for moment in ("11T09:00+01:00", "02T09:00+01:00"):
        assert log.streak(at(moment)) == 3
    assert log.streak(datetime.fromisoformat("1970-01-02T00:00+00:00")) == 3


def test_a_day_played_under_a_clock_set_forward_does_not_hide_the_streak():
    assert DailyLog(days(10, 11, 12, 30)).streak(at("13T09:00+01:00")) == 3


def test_a_day_counts_once_and_by_its_first_game():
    first, again = game(10, "10T23:00+13:00"), game(10, "10T20:00-10:00")
    log = DailyLog([first, again])
    assert (log.streak(at("10T21:00-10:00")), log.days[date(2026, 12, 10)].game) == (1, first)


def test_a_date_skipped_by_crossing_the_date_line_is_no_gap():
    honolulu = [game(9, "09T20:00-10:00"), game(10, "10T20:00-10:00")]
    assert DailyLog(honolulu).streak(at("12T08:00+13:00")) == 2
    assert DailyLog([*honolulu, game(12, "12T09:00+13:00")]).streak(at("12T10:00+13:00")) == 3
    assert DailyLog([*honolulu, game(12, "12T09:00-10:00")]).streak(at("12T10:00-10:00")) == 1


def test_the_first_releases_deal_of_the_day_counts_until_the_daily_is_played():
    old = [game(day, daily=None, deal_number=20261200 + day) for day in (10, 11)]
    real = game(11, "11T20:00+01:00")
    log = DailyLog([*old, real])
    assert log.streak(at("11T21:00+01:00")) == 2
    assert [each.game for each in log.days.values() if not each.is_stand_in] == [real]
    assert "daily" not in game(12, daily=None, deal_number=20261210).facts
