"""From photos to a game in the history."""

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.storage.roster import remember_players
from tests.games.kingdomino.photo.photos import FOUR, FULL, encoded, photo, whole_table
from tests.games.kingdomino.ui.editor.editing import games


def read(user, qtbot, choose_file, path):
    choose_file(path)
    user.press_button("Score from a photo")
    qtbot.waitUntil(lambda: not user.page.photos.busy, timeout=60_000)


def test_four_named_kingdoms_take_at_most_eight_actions(user, qtbot, choose_file, write):
    names = ["Di", "Ann", "Cy", "Ben"]
    remember_players([Seat(name=name) for name in sorted(names)])
    read(user, qtbot, choose_file, write("table.jpg", encoded(whole_table(FOUR))))
    for name in names:
        user.press_button(name)
    user.press_button("Save to history")
    if user.front is not user.window:
        user.press_button("Save anyway")
    (game,) = games()
    assert [each.name for each in game.results] == names
    choosing_the_file = 1
    assert user.clicks + user.keys + choosing_the_file <= 8


def test_one_photo_is_saved_under_a_solo_variant(user, qtbot, choose_file, write):
    read(user, qtbot, choose_file, write("mine.jpg", encoded(photo(FULL))))
    variants = user.find("Variant")
    variants.setFocus()
    user.type("Crown")
    user.press_button("Save to history")
    (game,) = games()
    assert (game.ruleset, game.results[0].name, game.results[0].score) == (
        "crown-of-thorns",
        "You",
        36,
    )
