import random

import pytest

from tests.games.kingdomino.ui.expansions.playing import (
    BOTH,
    COURT,
    GIANTS,
    make_any,
    some_move,
    take_any_turn_by_keys,
)
from tests.games.kingdomino.ui.player import either_way_round, play_to_the_end
from tests.games.kingdomino.ui.test_whole_games import assert_finished_and_saved
from tests.helpers import timeline_of
from tests.ui.listening import ScreenReader

GIANTS_EARLY = [*range(19, 24), *"ABCDE", *range(49, 54), *range(1, 18, 4)]
GAMES = [
    ("crown-of-thorns", [GIANTS], [], {"Giant", "Send"}),
    ("dwindling-choices", [COURT], [], {"Buy"}),
    ("classic", BOTH, ["Ann", "Bob"], {"Giant", "Send", "Buy"}),
]


def opening(ruleset, options, seats):
    deal = GIANTS_EARLY * (GIANTS in options)
    return timeline_of(ruleset, options=options, seats=seats, deal=deal, deal_number=1)


def kinds_of_move(game):
    return {type(step.move).__name__ for step in game.played}


@pytest.mark.parametrize(("ruleset", "options", "seats", "kinds"), GAMES)
def test_a_game_is_played_to_its_end_by_mouse(user, ruleset, options, seats, kinds):
    game, rng = opening(ruleset, options, seats), random.Random(1)
    user.begin(game.record)
    while not game.is_over:
        make_any(user, game.state, move := some_move(game.state, rng))
        game = game.then(move)
    saved = assert_finished_and_saved(user)
    assert (either_way_round(saved), user.keys) == (either_way_round(game), 0)
    assert kinds <= kinds_of_move(saved)


@pytest.mark.parametrize(("ruleset", "options", "seats", "kinds"), GAMES)
def test_a_game_is_played_to_its_end_by_keys(user, monkeypatch, ruleset, options, seats, kinds):
    rng, reader = random.Random(1), ScreenReader(monkeypatch)
    user.begin(opening(ruleset, options, seats).record)
    play_to_the_end(user, lambda: take_any_turn_by_keys(user, rng, reader))
    assert kinds <= kinds_of_move(assert_finished_and_saved(user))
    assert user.clicks == 0
