"""A page offers what applies to it, once, and nothing else."""

import pytest

from kingdom_gui.games.kingdomino.solo.campaign.chapters import shipped_challenge, solution_of
from tests.app.tour import game, some_history, visit, wait
from tests.finished_games import filed
from tests.ui.driver import settle


def test_the_campaign_comes_first_for_a_newcomer_and_stays_there(user):
    def comes_first():
        settle()
        return user.find("The campaign").x() < user.find("The daily").x()

    assert comes_first()
    some_history(user)
    user.go_home()
    assert comes_first()


@pytest.mark.parametrize("ruleset", ["crown-of-thorns", "arboretum-solo"])
def test_a_finished_game_has_no_hint(user, ruleset):
    game(ruleset, 3)(user)
    assert "Hint" in user.buttons()
    game(ruleset, None)(user)
    assert "Hint" not in user.buttons()


@pytest.mark.parametrize(
    ("ruleset", "picks", "taxes"), [("crown-of-thorns", True, False), ("islands", False, True)]
)
def test_the_keys_are_those_of_the_variant(user, ruleset, picks, taxes):
    game(ruleset, 0)(user)
    user.key("?")
    listed = user.text()
    user.key("Escape")
    assert ("Pick that domino" in listed, "tax collector" in listed) == (picks, taxes)


def test_a_scored_game_has_one_button_to_correct_it(user):
    visit(user, "scored-game")
    assert ("Correct the sheet" in user.buttons(), "Correct" in user.buttons()) == (True, False)


def test_a_challenge_shows_no_deal_number_in_the_history(user):
    filed(solution_of(shipped_challenge("two-woods")))
    user.press_button("History")
    wait(user)
    assert "Two woods" in user.text()
    assert "· deal" not in user.text()
