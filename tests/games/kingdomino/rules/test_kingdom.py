import random

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Frame, Placement, neighbours
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from tests.helpers import played_out, timeline_of

TILES = plain_rules().tiles
FIVE = Frame(5)
RINGED = read_kingdom("W0 W0 W0 / F0 C W0 / F0 F0 F0", TILES)


def test_a_domino_with_nothing_to_touch_fits_nowhere():
    assert RINGED.placements(TILES.box[7], FIVE) == []


def test_a_dead_domino_comes_alive_beside_a_later_one():
    assert RINGED.placements(TILES.box[42], FIVE) == []
    grown = RINGED.place(TILES.box[14], Placement((3, 0), (3, 1)), FIVE)
    assert Placement((4, 1), (4, 2)) in grown.placements(TILES.box[42], FIVE)


@pytest.mark.parametrize("placement", [((4, 1), (5, 1)), ((5, 1), (4, 1)), ((-1, 0), (-1, 1))])
def test_neither_half_may_lie_in_a_sixth_column(placement):
    row = read_kingdom("C W0 W0 W0 W0", TILES)
    with pytest.raises(IllegalMove, match="6 wide"):
        row.place(TILES.box[1], Placement(*placement), FIVE)


@pytest.mark.parametrize(
    ("placement", "rule"),
    [
        (((3, 0), (4, 1)), "side by side"),
        (((3, 0), (3, 0)), "side by side"),
        (((1, 1), (1, 0)), "taken"),
        (((3, 2), (4, 2)), "touch the castle or its own terrain"),
    ],
)
def test_a_refusal_names_the_rule(placement, rule):
    with pytest.raises(IllegalMove, match=rule):
        RINGED.place(TILES.box[14], Placement(*placement), FIVE)


def test_a_centred_frame_does_not_slide():
    kingdom = read_kingdom("C W0 W0", TILES)
    outward = Placement((3, 0), (3, 1))
    assert outward in kingdom.placements(TILES.box[14], FIVE)
    with pytest.raises(IllegalMove, match="centre"):
        kingdom.place(TILES.box[14], outward, Frame(5, centred=True))


def test_equal_halves_list_each_pair_of_squares_once():
    castle = read_kingdom("C", TILES)
    assert len(castle.placements(TILES.box[1], FIVE)) == 12
    assert len(castle.placements(TILES.box[13], FIVE)) == 24


@pytest.mark.parametrize("seed", range(4))
def test_the_listed_placements_are_exactly_those_that_are_accepted(seed):
    rng = random.Random(seed)
    state = played_out(timeline_of("crown-of-thorns", deal_number=seed), rng, 5 * seed).state
    kingdom = state.holdings[0].kingdom
    pairs = [Placement(a, b) for a in Bounds(-6, -6, 6, 6).cells() for b in neighbours(a)]
    for domino in rng.sample([each for each in TILES.box.values() if not each.is_symmetric], 4):
        accepted = {each for each in pairs if not kingdom.objection(domino, each, FIVE)}
        assert set(kingdom.placements(domino, FIVE)) == accepted
        assert kingdom.has_room_for(domino, FIVE) == bool(accepted)
