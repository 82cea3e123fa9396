import random

import pytest

from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import history_folder
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.ui.turn.scene import Task
from tests.games.kingdomino.ui.player import play_to_the_end, start, take_turn_by_mouse
from tests.helpers import variant

DOROTHY = {"name": "Dorothy", "player": "dorothy"}
SEATS = {
    "classic": ["Ann", "Bob"],
    "classic-second-edition": ["Ann", "Bob", "Cy"],
    "mighty-duel": ["Ann", "Bob"],
    "cunning-dorothy": ["Ann", "Bob", DOROTHY],
}
SHIPPED = [entry.ruleset.id for entry in CATALOGUE.listing("kingdomino").entries if entry.shipped]


def assert_finished_and_saved(user):
    (path,) = history_folder().glob("*.yaml")
    _, saved = load_record(path, CATALOGUE)
    assert saved.is_over
    assert saved.state == user.page.state
    assert saved.record.assisted == ()
    assert all(str(each.score) in user.text().split("\n") for each in saved.summary.standings)


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_every_shipped_ruleset_is_played_to_its_end_by_mouse(user, ruleset):
    rng = random.Random(ruleset)
    start(user, ruleset, seats=SEATS.get(ruleset, []))
    play_to_the_end(user, lambda: take_turn_by_mouse(user, rng))
    assert user.keys == 0
    assert_finished_and_saved(user)


def test_a_mixture_of_keys_is_played_as_a_dynasty(user):
    rng = random.Random(1)
    rules = variant(
        "extends: dwindling-choices\nkingdom: {size: 3}\nscoring: {collectors: 2}\n"
        "table: {2: {dominoes: 9, line: 3}}"
    )
    start(user, rules, seats=["Ann", DOROTHY], options=["dynasty"])
    play_to_the_end(user, lambda: take_turn_by_mouse(user, rng))
    assert_finished_and_saved(user)


def test_a_whole_game_from_the_start_page_by_keys_alone(user):
    rng = random.Random(2)
    while not user.find("Crown of Thorns").hasFocus():
        assert user.keys < 20
        user.key("Tab")
    user.key("Return")

    def take_turn():
        if user.page.scene.task is Task.PLACE:
            user.key(*(rng.choice(["Left", "Up", "Right", "Down", "R", "Space"]) for _ in range(3)))
        elif user.page.scene.task is Task.PICK:
            user.key("Down")
        user.key("Return")

    play_to_the_end(user, take_turn)
    assert user.clicks == 0
    assert_finished_and_saved(user)


def test_the_guided_game_teaches_at_each_step_and_leads_to_the_map(user):
    rng, lessons = random.Random(3), set()
    user.press_button("Show me how")

    def take_turn():
        lessons.update(user.text().split("\n"))
        take_turn_by_mouse(user, rng)

    play_to_the_end(user, take_turn)
    assert {"Pick a domino", "Match a terrain", "Squares × crowns", "The last domino"} <= lessons
    user.press_button("Map")
    user.choose("Learn to play")
    user.press_button("Skip the guided game")
    assert user.find("Crown of Thorns")  # its card, on the start page
