"""From photos to a game in the history."""

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.storage.roster import remember_players
from kingdom_gui.games.kingdomino.ui.editor.launch import open_for_photos
from tests.games.kingdomino.photo.photos import FOUR, FULL, WITH_GIANTS, encoded, photo, whole_table
from tests.games.kingdomino.ui.editor.editing import checked, games, shown
from tests.ui.thinking import wait_until


def read(user, choose_file, path):
    choose_file(path)
    user.press_button("Score from a photo")
    wait_until(lambda: not user.sees("Reading…"), 60)


def test_four_named_kingdoms_take_at_most_eight_actions(user, choose_file, write):
    names = ["Di", "Ann", "Cy", "Ben"]
    remember_players([Seat(name=name) for name in sorted(names)])
    read(user, choose_file, write("table.jpg", encoded(whole_table(FOUR))))
    for name in names:
        user.press_button(name)
    user.press_button("Save to history")
    if user.front is not user.window:
        user.press_button("Save anyway")
    (game,) = games()
    assert [each.name for each in game.results] == names
    choosing_the_file = 1
    assert user.clicks + user.keys + choosing_the_file <= 8


def test_one_photo_is_saved_under_a_solo_variant_and_the_next_is_not(user, choose_file, write):
    read(user, choose_file, write("mine.jpg", encoded(photo(FULL))))
    user.tab_to("Variant")
    user.type("Crown")
    user.press_button("Save to history")
    (game,) = games()
    assert (game.ruleset, game.results[0].name, game.results[0].score) == (
        "crown-of-thorns",
        "You",
        36,
    )
    user.go_home()
    open_for_photos(user.window)
    assert user.find("Variant").currentText() == "Classic · 5×5"


def test_a_photo_with_the_giants_keeps_its_second_crowns(user, choose_file, write):
    read(user, choose_file, write("mine.jpg", encoded(photo(WITH_GIANTS))))
    assert shown(user) == " / ".join(WITH_GIANTS)
    assert "Only Age of Giants has lake with 2 crowns" in checked(user)
    assert "Giants, tiles and tokens must be added by hand" in user.text()
