import random

import pytest

from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.storage.saves import history_folder
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.solo.campaign.chapters import shipped_challenge
from tests.games.kingdomino.ui.player import as_told, either_way_round, make, play, play_to_the_end
from tests.helpers import played_out, timeline_of, variant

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
    assert saved.record.assisted == ()
    assert all(str(each.score) in user.text().split("\n") for each in saved.summary.standings)
    return saved


def play_by_mouse(user, rng, ruleset, **keys):
    opening = timeline_of(ruleset, deal_number=1, **keys)
    game = played_out(opening, rng)
    user.begin(opening.record)
    play(user, game.played)
    assert user.keys == 0
    saved = assert_finished_and_saved(user)
    assert (either_way_round(saved), saved.summary) == (either_way_round(game), game.summary)


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_every_shipped_ruleset_is_played_to_its_end_by_mouse(user, ruleset):
    play_by_mouse(user, random.Random(ruleset), ruleset, seats=SEATS.get(ruleset, []))


def test_a_mixture_of_keys_is_played_as_a_dynasty(user):
    rules = variant(
        "extends: dwindling-choices\nkingdom: {size: 3}\nscoring: {collectors: 2}\n"
        "table: {2: {dominoes: 9, line: 3}}"
    )
    play_by_mouse(user, random.Random(1), rules, seats=["Ann", DOROTHY], options=["dynasty"])


def test_a_whole_game_from_the_start_page_by_keys_alone(user):
    rng = random.Random(2)
    while not user.find("Crown of Thorns").hasFocus():
        assert user.keys < 20
        user.key("Tab")
    user.key("Return")

    def take_turn():
        if user.sees("Turn"):
            user.key(*(rng.choice(["Left", "Up", "Right", "Down", "R", "Space"]) for _ in range(3)))
        elif user.prompt.startswith("Pick"):
            user.key("Down")
        user.key("Return")

    play_to_the_end(user, take_turn)
    assert user.clicks == 0
    saved = assert_finished_and_saved(user)
    user.press_button("Show the board")
    assert user.description("The kingdom") == as_told(saved.state)


def test_the_guided_game_teaches_at_each_step_and_leads_to_the_map(user):
    guided = Timeline.opening(Kingdomino(), shipped_challenge("first-steps"))
    lessons = set()
    user.press_button("Show me how")
    for step in played_out(guided, random.Random(3)).played:
        lessons.update(user.text().split("\n"))
        make(user, step.move)
    assert {"Pick a domino", "Match a terrain", "Squares × crowns", "The last domino"} <= lessons
    user.press_button("Map")
    user.choose("Learn to play")
    user.press_button("Skip the guided game")
    assert user.find("Crown of Thorns")  # its card, on the start page
