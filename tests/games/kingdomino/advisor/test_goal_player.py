"""In a challenge the expert plays for the stars."""

import pytest

from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.review import review
from kingdom_gui.core.thinking.simulate import play_through
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.stars import stars
from kingdom_gui.games.kingdomino.solo.campaign.chapters import shipped_challenge

ADVISOR = KingdominoAdvisor()


def start(challenge_id):
    return Timeline.opening(Kingdomino(), shipped_challenge(challenge_id))


@pytest.mark.parametrize(
    "challenge_id", ["the-moat", "fools-gold", "two-harbours", "hide-the-gold"]
)
def test_following_the_hints_earns_three_stars(challenge_id):
    assert stars(play_through(start(challenge_id), ADVISOR, Budget()).state) == 3


def test_a_review_finds_no_fault_in_points_given_up_for_a_goal():
    played = play_through(start("the-moat"), ADVISOR, Budget())
    for_points = [ADVISOR.advise(step.before, "strong", Budget()).best for step in played.played]
    assert for_points != [step.move for step in played.played]
    assert not any(each.loss for each in review(played, ADVISOR, Budget()).moves)


def test_a_hint_names_its_goal_and_a_simpler_player_says_that_it_minds_none():
    state = start("the-moat").state
    assert "It works towards" in ADVISOR.advise(state, "expert", Budget()).why
    assert "not the goals" in ADVISOR.advise(state, "greedy", Budget()).caveat
