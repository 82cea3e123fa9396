"""Which games and players the history takes for one, and which scores are clean."""

import json
import os
from dataclasses import replace

import pytest
from click.testing import CliRunner

from kingdom_gui.cli.program import program
from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.storage.history.database import Database
from kingdom_gui.core.storage.history.entries import EVERYTHING, Scores
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.system import paths
from kingdom_gui.game_list import CATALOGUE
from tests.finished_games import filed, finished, score_of

SHEET = """
format: 1
game: kingdomino
ruleset: classic
track: score
id: game-{day}
finished: 2026-12-0{day}T20:00:00+01:00
seats: {seats}
moves:
  - kingdom 1 C {first} F0
  - kingdom 2 C W0 W0
"""


def sheet(day, seats="[Ann, Bob]", first="W1"):
    return SHEET.format(day=day, seats=seats, first=first)


def listed(*flags):
    result = CliRunner().invoke(program, ["history", "--json", *flags], catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


def caught_up():
    history = History(CATALOGUE)
    history.catch_up()
    return history


def test_the_command_lists_games_from_the_oldest(write):
    assert listed() == []
    write("home/history/a.yaml", sheet(2))
    write("home/history/b.yaml", sheet(1) + "assisted: [corrected, undo]")
    first, second = listed()
    assert second["id"] == "game-2"
    assert (first["finished"], first["game"]) == ("2026-12-01T20:00:00+01:00", "kingdomino")
    assert first["marks"] == ["undo", "scored", "corrected"]
    assert first["seats"][0] == {"name": "Ann", "player": "human", "score": 1, "won": True}


def test_spellings_of_a_name_are_one_person(write):
    write("home/history/a.yaml", sheet(1, '[zoe\u0308, "BOB  LEE "]'))
    write("home/history/b.yaml", sheet(2, "[Zoë, Bob Lee]"))
    assert listed("--players") == [
        {"name": "Zoë", "games": 2, "wins": 2},
        {"name": "Bob Lee", "games": 2, "wins": 0},
    ]


def test_a_game_synced_twice_is_one_and_its_newest_file_counts(write):
    os.utime(write("home/history/a.yaml", sheet(1)), (1e9, 1e9))
    newer = write("home/history/a (conflicted copy).yaml", sheet(1, first="W2"))
    assert [game["seats"][0]["score"] for game in listed()] == [2]
    newer.unlink()
    assert [game["seats"][0]["score"] for game in listed()] == [1]


def test_a_second_try_at_a_deal_is_a_replay_for_that_person_under_those_rules():
    filed(finished(day=1, deal_number=7, seats=["ann"]))
    first = filed(finished(day=0, deal_number=7, seats=["Ann"]))
    filed(finished(day=2, deal_number=7, seats=["Bob"]))
    filed(finished(day=3, deal_number=7, seats=["Ann"], options=["harmony"]))
    assert [game["marks"] for game in listed()] == [[], ["replay"], [], []]
    first.unlink()
    assert [game["marks"] for game in listed()] == [[], [], []]


def test_neither_a_replay_nor_a_hinted_game_is_a_clean_best():
    low, *others = sorted((finished(day=day) for day in range(8)), key=score_of)
    again = others[-1].record.model_copy(update={"finished": finished(day=9).record.finished})
    hinted = others[-1].record.model_copy(update={"assisted": ("hint",)})
    for game in (low, replace(others[-1], record=hinted), replace(others[-1], record=again)):
        filed(game)
    scores = caught_up().personal_scores(low.record, "you")
    assert scores.clean_best == score_of(low) < scores.best == score_of(others[-1])


def test_rivals_of_different_levels_are_different_players():
    for day, level in enumerate(["random", "expert", "expert"]):
        filed(finished(day=day, seats=["Ann", Seat(name="Blue", player=level)]))
    totals = {each.who: each.games for each in caught_up().index.players(EVERYTHING)}
    assert totals == {("ann", "human"): 3, ("blue", "random"): 1, ("blue", "expert"): 2}


def test_the_guided_game_has_no_best_or_mean():
    game = finished(CATALOGUE.load("crown-of-thorns").model_copy(update={"id": "guided-game"}))
    filed(game)
    assert caught_up().personal_scores(game.record, "You") == Scores()
    assert len(listed()) == 1


def test_a_dummy_without_a_score_is_not_beaten(write, pytestconfig):
    released = pytestconfig.rootpath / "tests/released/format-1/history/le-havre.yaml"
    write("home/history/a.yaml", released.read_bytes())
    (person,) = caught_up().index.players(EVERYTHING)
    assert (person.games, person.contests, person.wins) == (1, 0, 0)


def test_games_are_found_by_their_facts():
    history, game = History(CATALOGUE), finished()
    history.add(filed(game), game.record, replace(game.summary, facts={"medal": "gold"}))
    assert [each.facts["medal"] for each in history.index.with_fact("medal")] == ["gold"]
    assert history.index.with_fact("stars") == []


def test_each_home_has_its_own_index_in_the_cache(home, tmp_path, monkeypatch):
    monkeypatch.setenv("KINGDOM_GUI_CACHE", str(tmp_path / "cache"))
    filed(finished())
    assert len(listed()) == 1
    assert not list(home.rglob("*.sqlite"))
    assert list(paths.home_cache().glob("*.sqlite"))
    assert paths.home_cache().is_relative_to(tmp_path)
    monkeypatch.setenv("KINGDOM_GUI_HOME", str(tmp_path / "other"))
    assert History(CATALOGUE).index.entries(EVERYTHING) == []


def test_a_fault_of_ours_is_not_taken_for_damage(tmp_path):
    faults = [TypeError()]

    def work(db):
        if faults:
            raise faults.pop()

    with pytest.raises(TypeError):
        Database(tmp_path / "index.sqlite", ()).run(work)
