"""`orders`, and `replay` on a Risk Europe position."""

import json

import pytest

from tests.helpers import run

HEADING = "format: 1\ngame: risk-europe\nruleset: risk-europe-solo\n"
RECORD = f"""{HEADING}position:
  coins: {{blue: 7, red: 0}}
  castles: [Rome]
  disputes: []
  armies:
    Rome: {{blue: {{footmen: 4, cavalry: 1}}}}
    Saxony: {{red: {{footmen: 2}}}}
"""


def orders(path, camp="blue", card="tax", seed=0):
    result = run("orders", path, "--camp", camp, "--card", card, "--seed", seed, "--json")
    return result.code, result.json if result.out else None


def test_it_prints_the_steps_and_the_position_after(write):
    code, answer = orders(write("game.yaml", RECORD), camp="Blue")
    assert code == 0
    assert "the 7-coin row" in answer["steps"][1]
    assert answer["position"] == {
        "coins": {"blue": 0, "red": 0},
        "castles": ["Rome"],
        "disputes": [],
        "armies": {
            "Rome": {"blue": {"footmen": 6, "archers": 1, "cavalry": 2}},
            "Saxony": {"red": {"footmen": 2}},
        },
    }


def test_an_attack_is_left_as_a_dispute_and_the_position_reads_back(write):
    text = (
        HEADING + "position: {armies: {portugal: {red: {footmen: 3}}, Madrid: {blue: {siege: 1}}}}"
    )
    after = orders(write("game.yaml", text), "red", "split")[1]["position"]
    assert after["disputes"] == [{"territory": "León Castile", "attacker": "red"}]
    again = write("again.yaml", f"{HEADING}position: {json.dumps(after)}")
    _, answer = orders(again, "red", "split")
    assert answer["position"] == after
    assert "draws another" in answer["steps"][-1]


def test_the_seed_settles_ties(write):
    path = write("game.yaml", HEADING + "position: {armies: {Bulgaria: {blue: {footmen: 3}}}}")
    answers = [orders(path, card="siege", seed=seed)[1]["steps"][1] for seed in (*range(6), 0)]
    assert len(set(answers)) == 2
    assert answers[0] == answers[-1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Saxony", "Saxonny", "line 10: position.armies.Saxonny: unknown territory 'Saxonny'; did"),
        ("footmen: 2", "footmen: 36", "line 10: position.armies.Saxony: red would have 36 footmen"),
        ("footmen: 2", "footmen: -2", "line 10"),
        ("Saxony", "rome", "Rome is listed twice"),
        (
            "{red: {footmen: 2}}",
            "{red: {footmen: 2}, blue: {siege: 1}}",
            "name one as the attacker",
        ),
        ("disputes: []", "disputes: [{territory: Rome, attacker: red}]", "line 7"),
        ("red: 0", "red: 0, a: 0, b: 0, c: 0", "4 camps at most"),
        ("blue", "black", "unknown camp 'blue'"),
        ("position:", "moves: [stack tax tax, draw tax, tax Saxony]\nposition:", "move 3"),
    ],
)
def test_a_bad_record_is_refused_with_its_place_and_cause(write, old, new, cause):
    code, answer = orders(write("game.yaml", RECORD.replace(old, new)))
    assert code == 1
    assert cause in answer["error"]


def test_a_record_without_a_position_is_refused_and_the_next_is_read(write):
    files = write("bare.yaml", HEADING), write("game.yaml", RECORD)
    result = run("orders", *files, "--camp", "red", "--card", "king-me", "--json")
    first, second = result.lines
    assert (result.code, second["position"]["first_player"]) == (1, "red")
    assert "set-up is not finished" in first["error"]


def test_an_unknown_card_is_wrong_usage(write):
    assert orders(write("game.yaml", RECORD), card="joker") == (2, None)


def test_replay_goes_on_from_a_position_and_waits_for_a_real_card(write):
    answer = run(
        "replay", write("game.yaml", RECORD + "moves:\n  - stack tax split\n"), "--json"
    ).json
    assert (answer["over"], answer["to_move"]) == (False, None)
    assert answer["waiting_for"] == "a card to be drawn for blue"
    assert [(seat["name"], seat["score"]) for seat in answer["seats"]] == [("blue", 2), ("red", 1)]


@pytest.mark.parametrize("card", ["King Me", "king_me"])
def test_a_card_reads_in_any_spelling(write, card):
    _, answer = orders(write("game.yaml", RECORD), "red", card)
    assert answer["position"]["first_player"] == "red"
