"""The shipped challenges, the `challenges` command, and progress from the history."""

import random

import pytest

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.challenge_check import campaign_folder
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.stars import progress
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey
from tests.finished_games import filed
from tests.helpers import played_out, run

IDS = chapters.challenge_ids()


def solved(challenge_id):
    return chapters.solution_of(chapters.shipped_challenge(challenge_id))


def at_random(challenge_id, seed):
    start = Timeline.opening(Kingdomino(), chapters.shipped_challenge(challenge_id))
    return played_out(start, random.Random(seed))


def history():
    made = History(CATALOGUE)
    made.catch_up()
    return made.index


def test_every_challenge_saves_a_start_and_a_solution_that_replays_to_three_stars(tmp_path):
    listed = run("challenges", "--records", tmp_path / "records", "--json").lines
    assert [each["id"] for each in listed] == IDS
    assert len(IDS) >= 40
    assert all(len(each["goals"]) == 3 and each["story"] and not each["stars"] for each in listed)
    ends = run("replay", *(each["solution"] for each in listed), "--json").lines
    assert {end["stars"] for end in ends} == {3}
    starts = run("replay", *(each["start"] for each in listed), "--json").lines
    assert {(start["over"], start["stars"]) for start in starts} == {(False, None)}
    assert not any(goal["status"] != "open" for start in starts for goal in start["goals"])


def test_every_file_has_its_place_and_no_two_ask_for_the_same():
    assert sorted(IDS) == sorted(path.stem for path in campaign_folder().iterdir())
    set_ups = [Kingdomino().start(chapters.shipped_challenge(each)).set_up for each in IDS]
    asked = {frozenset((goal.kind, goal.terrain) for goal in each.goals) for each in set_ups}
    assert len(asked) == len(IDS)


def test_random_play_earns_three_stars_in_at_most_one_challenge_in_twenty():
    earned = [at_random(each, seed=1).summary.facts["stars"] for each in IDS]
    assert earned.count(3) <= len(IDS) / 20


def test_stars_are_those_of_the_best_try_in_the_history_and_make_no_best_score():
    filed(solved(IDS[1]))
    filed(at_random(IDS[1], seed=2))
    assert [each["stars"] for each in run("challenges", "--json").lines[:3]] == [0, 3, 0]
    assert [each.scores.count for each in history().players(EVERYTHING)] in ([], [0])


def test_a_star_in_three_challenges_opens_the_next_chapter():
    first, second, third = chapters.chapters()[:3]
    for each in first.challenges[3:5]:
        filed(solved(each))
    journey = Journey.read(history())
    assert [journey.lacking(each) for each in (first, second, third)] == [0, 1, 3]
    assert journey.next_challenge(after=first.challenges[-1]) == IDS[0]
    filed(solved(first.challenges[-1]))
    journey = Journey.read(history())
    assert journey.next_challenge(after=first.challenges[-1]) == second.challenges[0]
    assert journey.next_challenge() == IDS[0]


def test_the_expansions_chapters_open_with_the_fourth():
    for each in chapters.chapters()[2].challenges[:3]:
        filed(solved(each))
    journey = Journey.read(history())
    assert [each.number for each in chapters.chapters() if not journey.lacking(each)] == [
        1,
        3,
        4,
        9,
        10,
    ]


def test_a_changed_copy_cannot_take_a_shipped_id(write):
    text = chapters.file_of("first-steps").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="shipped challenge’s id"):
        chapters.load_challenge(write("easy.yaml", text.replace("worth 12", "worth 1")))


def test_the_command_checks_a_users_own_files(write):
    text = chapters.file_of("first-steps").read_text(encoding="utf-8")
    mine = write("mine.yaml", text.replace("id: first-steps", "id: mine"))
    faulty = write("faulty.yaml", text.replace("worth 12", "wroth 12"))
    result = run("challenges", faulty, mine, "--json")
    refused, read = result.lines
    assert "line 13: challenge.goals, item 3: unknown goal 'wroth'" in refused["error"]
    assert (result.code, read["id"], read["chapter"]) == (1, "mine", None)


def test_records_that_cannot_be_saved_are_refused(write):
    result = run("challenges", "--records", write("a-file", ""))
    assert (result.code, "cannot be written" in result.err) == (1, True)


def test_a_score_goal_shows_the_quests_so_far_as_the_score_does():
    state = solved("the-grand-parade").played[-1].before
    (figure,) = (each.figure for each in progress(state) if each.goal.kind == "score")
    assert figure == live_score.total(state, 0) > results.total(state, 0)
