"""Which games are solo deals, and what the history knows of them."""

from collections.abc import Sequence
from datetime import date

from kingdom_gui.core.play.chance import deal_of_the_day
from kingdom_gui.core.play.game import Facts, Summary
from kingdom_gui.core.play.record import Record, Seat, human_seats


def solo_seat(record: Record, seats: Sequence[Seat], summary: Summary) -> int | None:
    """The person's seat, if the game is played for medals: alone, or against automas only."""
    people = human_seats(seats)
    has_rivals = len(people) != 1 or any(seat.is_computer for seat in seats)
    return None if has_rivals or summary.practice or not record.takes_medals else people[0]


def solo_facts(record: Record, seats: Sequence[Seat], summary: Summary) -> Facts:
    """Of a finished game."""
    if record.puzzle:
        # As text, since it can be too large for the index's integers.
        return {"puzzle": str(record.puzzle)}
    rivals = sum(seat.is_computer for seat in seats)
    if rivals and rivals == len(seats) - 1 == sum(not seat.is_human for seat in seats):
        return {"rivals": rivals}
    seat = solo_seat(record, seats, summary)
    if seat is None:
        return {}
    facts: dict[str, int | str] = {"awaits_medals": 1}
    if medals := record.medals:
        score = summary.standings[seat].score or 0
        facts = {"medal": int(medals.earned(score)), "gold": medals.gold}
    if day := record.daily or _day_of_deal(record):
        facts["daily"] = day.isoformat()
        if all(moment.date() > day for moment in (record.started, record.finished) if moment):
            facts["caught_up"] = 1
    return facts


def _day_of_deal(record: Record) -> date | None:
    """0.1.0's daily was a deal numbered by the date, under any rules."""
    days = (moment.date() for moment in (record.started, record.finished) if moment)
    return next((day for day in days if deal_of_the_day(day) == record.deal_number), None)
