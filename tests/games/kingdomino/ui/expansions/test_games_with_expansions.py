import random

import pytest

from tests.games.kingdomino.ui.expansions.playing import (
    BOTH,
    COURT,
    GIANTS,
    take_any_turn_by_keys,
    take_any_turn_by_mouse,
)
from tests.games.kingdomino.ui.player import play_to_the_end, start
from tests.games.kingdomino.ui.test_whole_games import assert_finished_and_saved

GIANTS_EARLY = [*range(19, 24), *"ABCDE", *range(49, 54), *range(1, 18, 4)]
GAMES = [
    ("crown-of-thorns", [GIANTS], [], {"Giant", "Send"}),
    ("dwindling-choices", [COURT], [], {"Buy"}),
    ("classic", BOTH, ["Ann", "Bob"], {"Giant", "Send", "Buy"}),
]


@pytest.mark.parametrize(("ruleset", "options", "seats", "kinds"), GAMES)
@pytest.mark.parametrize("take_turn", [take_any_turn_by_mouse, take_any_turn_by_keys])
def test_a_game_is_played_to_its_end(user, take_turn, ruleset, options, seats, kinds):
    rng = random.Random(1)
    page = start(
        user, ruleset, options=options, seats=seats, deal=GIANTS_EARLY * (GIANTS in options)
    )
    play_to_the_end(user, lambda: take_turn(user, rng))
    assert kinds <= {type(step.move).__name__ for step in page.session.timeline.played}
    assert (user.keys if take_turn is take_any_turn_by_mouse else user.clicks) == 0
    assert_finished_and_saved(user)
