"""A date's rules and deal are the same for everybody, in every release."""

from datetime import date, timedelta

import pytest

from kingdom_gui import game_list
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress.daily import Daily, day_dealt
from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.game_list import CATALOGUE
from tests.helpers import record_of, run

MONDAY = date(2027, 1, 4)
# People have played these. If one fails, undo the change to the program, not the pin.
PINNED = [
    ("2027-01-04", "crown-of-thorns", "9dc539915eba22e5", 120270104, (), "36 40 1 13"),
    (
        "2027-01-05",
        "dwindling-choices middle-kingdom",
        "6cab5d69429139e7",
        120270105,
        (),
        "30 43 11 9",
    ),
    ("2027-01-06", "princess-dorothy", "97b0eb2322d24dae", 120270106, (2, 1, 1, 2), "39 37 22 8"),
    (
        "2027-01-07",
        "arboretum-solo",
        "d9ddc4db2e935979",
        120270107,
        (),
        "jacaranda5 maple6 maple8 dogwood3",
    ),
    (
        "2027-01-08",
        "crown-of-thorns middle-kingdom harmony",
        "743a2f9ad38c55a1",
        120270108,
        (),
        "23 39 35 3",
    ),
    ("2027-01-09", "islands", "a1111ff0d66ee18a", 120270109, (), "1"),
    (
        "2027-01-10",
        "cunning-dorothy harmony",
        "5816dbec620dac80",
        120270110,
        (2, 2, 1, 1),
        "13 3 25 29",
    ),
    (
        "1999-12-31",
        "crown-of-thorns middle-kingdom harmony",
        "743a2f9ad38c55a1",
        119991231,
        (),
        "7 15 47 20",
    ),
    (
        "2400-02-29",
        "dwindling-choices middle-kingdom",
        "6cab5d69429139e7",
        124000229,
        (),
        "3 18 20 30",
    ),
]


def record_for(day):
    return Daily.of(day).record(CATALOGUE)


def fingerprint(day):
    record = record_for(day)
    timeline = Timeline.opening(game_list.game(record.game), record)
    return (
        str(day),
        " ".join([record.ruleset.id, *record.options]),
        list_id(record, len(record.seats)),
        record.deal_number,
        getattr(record, "king_order", ()),
        " ".join(str(step.move).split()[-1] for step in timeline.steps[:4]),
    )


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned[0])
def test_a_dates_rules_and_deal_never_change(pinned):
    assert fingerprint(date.fromisoformat(pinned[0])) == pinned


def test_a_week_has_four_rulesets_or_more_and_arboretum_among_them():
    week = {record_for(MONDAY + timedelta(days=n)).ruleset.id for n in range(7)}
    assert len(week) >= 4
    assert "arboretum-solo" in week


def test_a_users_variant_with_a_shipped_id_changes_nothing(write):
    text = "format: 1\ngame: kingdomino\nid: crown-of-thorns\nextends: islands\n"
    write("home/rulesets/crown-of-thorns.yaml", text)
    fresh = type(CATALOGUE)(CATALOGUE.games)
    assert Daily.of(MONDAY).record(fresh) == record_for(MONDAY)


def test_a_deal_is_a_daily_only_under_that_days_rules():
    number = record_for(MONDAY).deal_number
    assert day_dealt(record_of("crown-of-thorns", deal_number=number), CATALOGUE) == MONDAY
    for other in (
        record_of("crown-of-thorns", deal_number=number, options=["harmony"]),
        record_of("islands", deal_number=number),
        *(record_of("crown-of-thorns", deal_number=n) for n in (None, 7, 120271340, 2**64 - 1)),
    ):
        assert day_dealt(other, CATALOGUE) is None


def test_the_command_gives_a_days_deal_and_rising_medals():
    answer = run("daily", "--date", MONDAY, "--json").json
    medals = answer.pop("medals")
    assert list(medals) == ["bronze", "silver", "gold"]
    assert 0 < medals["bronze"] < medals["silver"] < medals["gold"]
    assert answer == {
        "date": "2027-01-04",
        "game": "kingdomino",
        "ruleset": "crown-of-thorns",
        "options": [],
        "deal_number": 120270104,
    }


@pytest.mark.parametrize("written", ["2027-02-30", "0000-01-01", "4.1.2027", "", "20270104"])
def test_the_command_refuses_what_is_no_date(written):
    answer = run("daily", "--date", written)
    assert (answer.code, answer.out) == (1, "")
    assert "--date" in answer.err
