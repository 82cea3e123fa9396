"""The start page and the unfinished games."""

import re

from tests.app import tour
from tests.finished_games import filed, finished, score_of
from tests.ui.thinking import wait_for


def test_the_users_variants_push_nothing_out_of_sight(user):
    tour.own_variant(user)
    for name in ("Crown of Thorns", "Edit a kingdom", "New variant"):
        tile = user.find(name)
        assert tile.visibleRegion().boundingRect() == tile.rect()
    assert not user.find("Mine").visibleRegion().isEmpty()
    user.press_button("Mine")
    assert user.title.startswith("Mine")


def test_the_campaign_the_daily_and_the_last_game_come_first(user):
    tour.game("crown-of-thorns", 0)(user)
    user.key("1", "Ctrl+W")
    cards = [user.find(name) for name in ("The campaign", "The daily", "Continue", "Islands")]
    corners = [each.mapTo(user.window, each.rect().topLeft()) for each in cards]
    assert corners[0].x() < corners[1].x() < corners[2].x()
    assert max(corner.y() for corner in corners[:3]) < corners[3].y()


def test_a_card_shows_the_best_score_under_the_rules_that_it_starts(user):
    games = [finished("crown-of-thorns", day) for day in range(3)]
    for game in (*games, finished("dwindling-choices", options=["harmony"])):
        filed(game)
    user.go_home()
    wait_for(user.page)
    best = f"Your best: {max(map(score_of, games))}"
    assert user.find("Crown of Thorns").accessibleDescription().endswith(best)
    assert "Your best" not in user.find("Dwindling Choices").accessibleDescription()


def test_the_editor_has_a_way_back(user):
    user.press_button("Edit a kingdom")
    user.press_button("Back")
    assert user.sees("Edit a kingdom")


def test_the_game_after_a_removed_one_is_continued(user, home):
    tour.game("crown-of-thorns", 0)(user)
    user.key("1")
    tour.unfinished(user)
    assert user.rows("Unfinished games") == ["Islands", "Crown of Thorns"]
    user.press_button("Remove")
    user.press_button("Continue")
    assert user.title.startswith("Crown of Thorns")
    (removed,) = (home / "games" / "removed").iterdir()
    assert "id: islands" in removed.read_text()


def test_a_removed_game_is_no_longer_offered(user):
    tour.game("crown-of-thorns", 0)(user)
    user.key("1", "Ctrl+W")
    user.choose("Unfinished games…")
    user.press_button("Remove")
    user.press_button("Close")
    assert "Your last game" not in user.text()


def test_a_game_begun_in_a_year_that_no_clock_shows_is_listed(user, home):
    tour.game("crown-of-thorns", 0)(user)
    user.key("1", "Ctrl+W")
    (save,) = (home / "games").glob("*.yaml")
    save.write_text(re.sub(r"started: .*", "started: 0001-01-01T00:00:00", save.read_text()))
    user.choose("Unfinished games…")
    assert user.rows("Unfinished games") == ["Crown of Thorns"]
    user.press_button("Close")
