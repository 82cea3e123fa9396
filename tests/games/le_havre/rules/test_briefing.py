"""The steps on the table, and the readings' lists of scores."""

import pytest

from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.le_havre.rules.briefing import briefing
from kingdom_gui.games.le_havre.rules.readings import READINGS, spelled_out
from tests.games.le_havre.rules.games import PILES, game, plainly
from tests.helpers import play


def steps(timeline):
    return [chore.notice.text for chore in briefing(timeline)]


def test_a_late_purchase_only_adds_what_it_changes():
    ended = plainly(game(proposals=PILES), 14)
    before, after = steps(ended), steps(play(ended, "buy ship wooden"))
    assert after[: len(before)] == before
    assert after[len(before) :] == [
        "Buy the wooden ship of value 2 for 14 francs.",
        "The round’s end changes. Feeding: pay 0 food.",
    ]


def test_the_rest_of_a_turn_waits_for_its_builds():
    entered = game("roll 1", "enter construction-firm", "build 3", proposals=PILES)
    assert steps(entered)[-1] == "Build the Fishery with 1 wood and 1 clay."
    for move in ("build 1", "roll 2"):
        assert "Add 1 iron and 1 franc to the offers." in steps(play(entered, move))[-3:]


def test_a_void_roll_is_no_step():
    assert steps(game("roll 10", "roll 1")) == steps(game("roll 1"))
    twice, once = (game(*rolls, "roll 1", options=["light"]) for rolls in (["roll 10"], []))
    assert steps(twice) == steps(once)


def test_the_usual_readings_go_on_in_a_released_list_of_scores(pytestconfig):
    path = pytestconfig.rootpath / "tests/released/format-1/history/le-havre.yaml"
    old, _ = load_record(path, CATALOGUE)
    new = old.model_copy(update={"ruleset": spelled_out(CATALOGUE.load("le-havre-dummy"))})
    assert old.ruleset.final_may_stay != new.ruleset.final_may_stay
    assert list_id(old, 2) == list_id(new, 2)


@pytest.mark.parametrize("reading", READINGS, ids=lambda reading: reading.key)
def test_each_answer_has_its_own_list_of_scores(reading):
    rules = spelled_out(CATALOGUE.load("le-havre-dummy"))
    lists = {str(reading.answered(rules, answer).playing_rules()) for answer in reading.answers}
    assert len(lists) == len(reading.answers)
