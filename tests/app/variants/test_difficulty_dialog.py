"""How hard is it?"""

import pytest

from kingdom_gui import game_list
from kingdom_gui.app.variants.variant_page import VariantPage
from kingdom_gui.core.thinking.difficulty import Difficulty, propose_targets
from kingdom_gui.core.thinking.simulate import SeatResult
from kingdom_gui.ui.page.thinker import shared_worker
from tests.ui.thinking import compile_search, slow_thinking, wait_for, wait_until

LEVELS = tuple(
    SeatResult(player, (score, score), 1)
    for player, score in (("random", 5), ("greedy", 20), ("strong", 60))
)
PROPOSED = {"Easy": 20, "Normal": 40, "Hard": 60, "Very Hard": 65}


@pytest.fixture
def ask_about(user, write):
    def ask(keys):
        write("home/rulesets/mine.yaml", f"format: 1\nid: mine\nname: Mine\n{keys}\n")
        user.window.push_page(VariantPage(user.window, game_list.CATALOGUE.load("mine")))
        user.press_button("How hard is it?")

    return ask


def test_a_variant_is_played_and_takes_the_proposed_targets(user, ask_about):
    compile_search()
    ask_about("game: kingdomino\ntable: {1: {dominoes: 8}}")
    wait_until(lambda: not shared_worker().busy)
    shown = user.text().splitlines()
    user.press_button("Use these targets")
    saved = game_list.CATALOGUE.load("mine")
    assert saved.targets == {name: int(shown[shown.index(name) + 1]) for name in PROPOSED}
    assert saved.default_target == "Normal"
    user.key("Ctrl+Z")
    assert game_list.CATALOGUE.load("mine").targets == {}


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ("extends: islands\ntargets: {Bronze: 1}\ndefault_target: Bronze", "targets"),
        ("extends: arboretum-solo", "ranks"),
    ],
)
def test_they_replace_those_that_it_had_or_inherited(user, ask_about, keys, key):
    with slow_thinking():
        ask_about(keys)
    job = shared_worker().wanted
    shared_worker().cancel()
    job.then(Difficulty(LEVELS, propose_targets(LEVELS)))
    user.press_button("Use these targets")
    assert getattr(game_list.CATALOGUE.load("mine"), key) == PROPOSED


def test_cancel_stops_it_and_changes_nothing(user, ask_about):
    ask_about("extends: crown-of-thorns")
    assert shared_worker().busy
    user.press_button("Cancel")
    assert not shared_worker().busy
    wait_for(user.page)
    assert game_list.CATALOGUE.load("mine").targets == {}
