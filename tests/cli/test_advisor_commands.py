import random

import pytest

from kingdom_gui.core.storage.record_file import record_text
from tests.helpers import legal, played_out, run, timeline_of


@pytest.fixture
def saved(write):
    def save(moves=None):
        timeline = played_out(
            timeline_of("crown-of-thorns", deal_number=9), random.Random(1), moves
        )
        return write(f"game-{moves}.yaml", record_text(timeline.record)), timeline

    return save


def simulate(ruleset, players, deals, *more):
    return run("simulate", "--ruleset", ruleset, "--players", players, "--deals", deals, *more)


def test_hint_rates_every_move_and_repeats_itself(saved):
    path, timeline = saved(5)
    first, second = run("hint", path, path, "--playouts", 40, "--seed", 3, "--json").lines
    assert sorted(each["move"] for each in first["moves"]) == sorted(legal(timeline))
    assert first["best"] == first["moves"][0]["move"]
    assert 0 < first["playouts"] <= 40
    assert first["moves"] == second["moves"]
    assert first["why"] in run("hint", path, "--playouts", 40, "--seed", 3).out


def test_hint_with_a_time_limit_gives_a_legal_move(saved):
    path, timeline = saved(5)
    assert run("hint", path, "--seconds", 0.02, "--json").json["best"] in legal(timeline)


def test_hint_says_why_there_is_no_move_and_reads_on(saved, write):
    waiting = write("table.yaml", "format: 1\ngame: kingdomino\nruleset: islands\n")
    other = write("havre.yaml", "format: 1\ngame: le-havre\nruleset: le-havre-dummy\n")
    result = run("hint", saved()[0], waiting, other, saved(0)[0], "--playouts", 8, "--json")
    assert result.code == 1
    assert "the game is over" in result.lines[0]["error"]
    assert "waiting for the next domino" in result.lines[1]["error"]
    assert "no advisor" in result.lines[2]["error"]
    assert result.lines[3]["best"].startswith("pick")


@pytest.mark.parametrize(
    "flags",
    [("--seconds", 1, "--playouts", 1), ("--seconds", 0), ("--seconds", "nan"), ("--playouts", 0)],
)
def test_a_budget_that_makes_no_sense_is_wrong_usage(saved, flags):
    assert run("hint", saved(0)[0], *flags).code == 2


def test_review_has_an_entry_for_each_move_and_par(saved):
    path, timeline = saved()
    found = run("review", path, "--playouts", 8, "--json").json
    assert [each["move"] for each in found["moves"]] == list(timeline.record.moves)
    assert all((each["loss"] > 0) == (each["best"] != each["move"]) for each in found["moves"])
    assert f"Par is {found['par']}." in run("review", path, "--playouts", 8).out
    assert "not over" in run("review", saved(3)[0]).err


def test_simulate_saves_games_that_replay_to_its_figures(tmp_path):
    folder = tmp_path / "games"
    found = simulate("classic", "greedy, Random", "3-4", "--records", folder, "--json").json
    replayed = run("replay", *sorted(folder.iterdir()), "--json").lines
    assert found["games"] == len(replayed) == 2
    assert [seat["player"] for seat in found["seats"]] == ["greedy", "random"]
    assert found["seats"][0]["mean"] == sum(game["seats"][0]["score"] for game in replayed) / 2


@pytest.mark.parametrize("players", ["random", "random,dorothy"])
def test_simulate_seats_dorothy_where_she_always_plays(players):
    seats = simulate("princess-dorothy", players, "1", "--json").json["seats"]
    assert [seat["player"] for seat in seats] == ["random", "dorothy"]


def test_simulate_serves_any_game_with_an_advisor():
    assert simulate("arboretum-solo", "greedy", "1-2", "--json").json["games"] == 2


@pytest.mark.parametrize(
    ("players", "deals", "said"),
    [
        ("gredy,random", "1-2", "did you mean 'greedy'"),
        ("foo,random", "1-2", "choose from random, greedy"),
        ("human,random", "1-2", "no computer player"),
        ("random", "1-2", "2, 3 or 4 seats"),
        ("random,", "1-2", "one player for each seat"),
        ("random,random", "5-2", "run upwards"),
        ("random,random", "many", "like 1-200"),
        ("random,random", "1-99999999", "limit"),
    ],
)
def test_simulate_names_what_is_wrong_with_its_usage(players, deals, said):
    result = simulate("classic", players, deals)
    assert result.code == 2
    assert said in result.err


def test_simulate_reports_a_folder_that_it_cannot_write(write):
    result = simulate("crown-of-thorns", "random", "1", "--records", write("taken", "a file"))
    assert result.code == 1
    assert "cannot be written" in result.err
