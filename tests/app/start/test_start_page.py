"""The start page and the unfinished games."""

from datetime import date

from PySide6.QtWidgets import QListWidget

from kingdom_gui.app.start.start_page import StartPage
from kingdom_gui.core.play.chance import deal_of_the_day
from kingdom_gui.ui.page.commands import Command
from tests.app import tour


def test_the_users_variants_push_nothing_out_of_sight(user):
    tour.own_variant(user)
    for name in ("Crown of Thorns", "Edit a kingdom", "New variant"):
        tile = user.find(name)
        assert tile.visibleRegion().boundingRect() == tile.rect()
    assert not user.find("Mine").visibleRegion().isEmpty()
    user.press_button("Mine")
    assert user.page.title().startswith("Mine")


def test_after_a_finished_game_the_days_deal_takes_the_place_of_the_guide(user):
    tour.some_history(user)
    user.window.go_home()
    assert "Learn to play" not in user.text()
    user.press_button("Play it")
    assert user.window.session.record.deal_number == deal_of_the_day(date.today())


def test_the_editor_has_a_way_back(user):
    user.press_button("Edit a kingdom")
    user.press_button("Back")
    assert isinstance(user.page, StartPage)


def test_the_game_after_a_removed_one_is_continued(user, home):
    tour.game("crown-of-thorns", 0)(user)
    user.key("1")
    tour.unfinished(user)
    games = user.find("Unfinished games", QListWidget)
    assert [games.item(at).text() for at in range(games.count())] == ["Islands", "Crown of Thorns"]
    user.press_button("Remove")
    user.press_button("Continue")
    assert user.window.session.record.ruleset.id == "crown-of-thorns"
    (removed,) = (home / "games" / "removed").iterdir()
    assert "id: islands" in removed.read_text()


def test_a_removed_game_is_no_longer_offered(user):
    tour.game("crown-of-thorns", 0)(user)
    user.key("1", "Ctrl+W")
    user.window.run(Command.SAVED_GAMES)
    user.press_button("Remove")
    user.press_button("Close")
    assert "Your last game" not in user.text()
