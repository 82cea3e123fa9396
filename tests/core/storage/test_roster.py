"""The roster, and the history under its names."""

import pytest

from kingdom_gui.core.play.record import Seat, seat_colours
from kingdom_gui.core.storage.history.entries import EVERYTHING, Who
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.roster import (
    Roster,
    load_roster,
    remember_players,
    roster_file,
    save_roster,
)
from kingdom_gui.game_list import CATALOGUE
from tests.finished_games import filed, finished, totals


def wins(history):
    history.catch_up()
    return {each.name: (each.wins, each.games) for each in history.index.players(EVERYTHING)}


def test_people_are_remembered_once_with_their_colour_the_latest_first():
    remember_players([Seat(name="ann", colour="pink"), Seat(name="Hal", player="expert")])
    remember_players([Seat(name="No"), Seat(name="Ann"), Seat(name="007")])
    remember_players([Seat(name="ANN ")])
    players = [(each.name, each.colour) for each in load_roster().players]
    assert players == [("Ann", "pink"), ("No", None), ("007", None)]


def test_the_history_follows_renaming_merging_and_separating():
    filed(totals(Ann=40, Bob=30))
    filed(totals(1, Annie=50, bob=20))
    history, apart = History(CATALOGUE), {"Ann": (1, 1), "Annie": (1, 1), "Bob": (0, 2)}
    assert wins(history) == apart
    save_roster(Roster().renamed("Annie", "Ann").renamed("Bob", "Robert"))
    assert wins(history) == {"Ann": (2, 2), "Robert": (0, 2)}
    save_roster(load_roster().renamed("Ann", "ANNA").renamed("Robert", "Bob"))
    assert wins(history) == {"ANNA": (2, 2), "Bob": (0, 2)}
    assert history.personal_scores(totals(Ann=1, Bob=2).record, "annie").best == 50
    save_roster(load_roster().separated("Annie").separated("Ann"))
    assert wins(history) == apart


def test_a_deal_played_under_two_names_of_one_person_is_a_replay():
    for day, name in enumerate(("You", "Sam")):
        filed(finished(day=day, deal_number=5, seats=[name]))
    save_roster(Roster().renamed("You", "Sam"))
    history = History(CATALOGUE)
    history.catch_up()
    assert [each.replay for each in history.index.entries(EVERYTHING)] == [True, False]


def test_head_to_head_counts_who_finished_ahead_whoever_won():
    for day, scores in enumerate([(30, 20, 50), (20, 20, 10), (5, 40, 5)]):
        filed(totals(day, **dict(zip(("Ann", "Bob", "Cy"), scores, strict=True))))
    history = History(CATALOGUE)
    history.catch_up()
    records = history.index.head_to_head(EVERYTHING, Who("ann", "human"))
    assert [(each.name, *each[2:]) for each in records] == [("Bob", 1, 1, 1), ("Cy", 1, 1, 1)]


def test_a_damaged_roster_is_never_written_over(write, home):
    write("home/players.yaml", "players: [")
    remember_players([Seat(name="Ann")])
    assert (load_roster().players, roster_file().read_text()) == ((), "players: [")
    save_roster(Roster().coloured("Ann", "blue"))
    assert (home / "removed" / "players.yaml").read_text() == "players: ["


@pytest.mark.parametrize(
    ("wishes", "colours"),
    [
        ([None, None, None], (0, 1, 2)),
        ([None, "red"], (1, 0)),
        (["pink", "pink", None], (5, 1, 2)),
        ([None, None, "red"], (2, 1, 0)),
    ],
)
def test_no_two_seats_share_a_colour(wishes, colours):
    assert seat_colours(wishes) == colours
