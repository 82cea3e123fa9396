"""The daily: a variant for each weekday and a deal for each date, the same for everybody."""

from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from kingdom_gui.core.formats.yaml_reader import YamlMap, read_yaml
from kingdom_gui.core.play.chance import deal_of_the_day
from kingdom_gui.core.play.record import HUMAN, Record
from kingdom_gui.core.rulesets.catalogue import Catalogue, Front, fronts
from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.core.system.paths import shipped

# Keeps the numbers apart from those of 0.1.0's deal of the day, which had no rules of its own.
_FIRST_NUMBER = 100_000_000


class Daily(NamedTuple):
    """`picture` is one of assets/cards."""

    day: date
    front: Front
    options: tuple[str, ...]
    picture: str

    @classmethod
    def of(cls, day: date) -> "Daily":
        weekday = _week()[day.weekday()]
        options = tuple(weekday.get("options", ()))
        return cls(day, fronts()[weekday["ruleset"]], options, weekday["picture"])

    def record(self, catalogue: Catalogue) -> Record:
        game, rules = catalogue.games[self.front.game], catalogue.load(self.front.id)
        bare = game.record_type(game=rules.game, ruleset=rules, options=self.options)
        seated = bare.model_copy(update={"seats": tuple(game.start(bare).seats)})
        record: Record = game.redeal(seated, deal_number(self.day))
        return record


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def deal_number(day: date) -> int:
    """25 December 2026 is deal 120261225."""
    return _FIRST_NUMBER + deal_of_the_day(day)


def day_dealt(record: Record, catalogue: Catalogue) -> date | None:
    """The day whose daily has this record's deal number and rules, however it was set up."""
    year, rest = divmod((record.deal_number or 0) - _FIRST_NUMBER, 10_000)
    try:
        day = date(year, *divmod(rest, 100))
    except (ValueError, OverflowError):
        return None
    daily = Daily.of(day).record(catalogue)
    return day if record.takes_medals and _rules(record) == _rules(daily) else None


def _rules(record: Record) -> tuple[str, list[str]]:
    return list_id(record, 1), sorted(seat.player for seat in record.seats) or [HUMAN]


@cache
def _week() -> tuple[YamlMap, ...]:
    return tuple(read_yaml(shipped("rulesets") / "data" / "daily.yaml")["week"])
