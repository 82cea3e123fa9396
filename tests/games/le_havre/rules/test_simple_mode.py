"""Picking for the dummy from what the player has ticked."""

from collections import Counter
from dataclasses import replace

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.le_havre.rules import dummy, simple_mode
from tests.games.le_havre.rules.games import game, said
from tests.helpers import play


def simple(*moves, keys=None):
    return game(*moves, options=["light"], supply=(), keys=keys)


def test_a_nine_picks_evenly_among_the_ticked():
    timeline = simple("tick fishery", "untick construction-firm")
    states = (replace(timeline.state, rolls=n) for n in range(600))
    picks = Counter(dummy.throw(state, timeline.record, 9).choice for state in states)
    assert sorted(picks) == ["building-firm-1", "building-firm-2", "fishery"]
    assert all(160 < count < 240 for count in picks.values())


def test_a_new_ship_is_ticked_at_the_rounds_end():
    assert dummy.choices(simple().state, 10) == []
    later = simple("set turn 1 7", "roll 1", "done")
    assert "Return the top wooden ship" in said(play(later, "roll 10 wooden"))


def test_another_pick_is_neither_the_last_nor_where_the_disc_stood():
    picked = simple("roll 9 building-firm-1", "done", "roll 9 building-firm-2")
    assert dummy.choices(picked.state, 9) == ["construction-firm"]
    again = play(picked, "roll 9 construction-firm")
    assert (again.state.turn, simple_mode.can_pick_again(again.state)) == (3, False)


def test_it_picks_again_where_it_may_not_roll_again():
    picked = simple("roll 9 building-firm-1", keys="dummy: {nothing_to_take: pass}")
    assert "Construction Firm" in said(play(picked, "roll 9 construction-firm"))
    with pytest.raises(IllegalMove, match="your turn"):
        play(picked, "roll 3")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("roll 9 fishery", "not ticked"),
        ("tick bank", "cannot be entered"),
        ("tick ship raft", "no ship 'raft'"),
    ],
)
def test_refusals(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        simple(move)
