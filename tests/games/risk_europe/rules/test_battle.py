"""Battles by rank, with castles, and their odds."""

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.games.risk_europe.rules import battle, judge
from kingdom_gui.games.risk_europe.rules.choices import chance_move
from kingdom_gui.games.risk_europe.rules.odds import Sides, facing, in_slices, odds
from kingdom_gui.games.risk_europe.rules.state import Step
from tests.games.risk_europe.rules.positions import (
    BLUE,
    RED,
    RISK,
    army,
    at_battles,
    play,
    position,
    reading,
    rules,
)


def fight(blue, red, home="Paris", **keys):
    """Blue attacks Red in Venice."""
    sides = f"Venice {blue}, {home} 1f", f"Venice {red}, Kiev 1f"
    return at_battles(*sides, attacks={"Venice": "blue"}, **keys)


def left(state):
    return state.army("Venice", BLUE), state.army("Venice", RED)


def wanted(state):
    return battle.dice_wanted(state, state.battle)


def test_the_ranks_in_order_with_their_dice_and_hits():
    state = fight("5f 2a 1c 1s", "5f 1a 2c")
    for dice, roll, blue, red in [
        ((2, 0), "roll 2 3", 5, 4),
        ((2, 1), "roll 4 5 / 6", 4, 3),
        ((1, 2), "roll 3 / 2 3", 3, 2),
        ((3, 2), "roll 1 6 4 / 4 5", 2, 1),
    ]:
        assert wanted(state) == dice
        state = play(state, roll)
        assert [side.footmen for side in left(state)] == [blue, red]
    assert wanted(state) == (2, 0)


def test_losses_are_taken_before_the_next_rank():
    assert wanted(play(fight("3f 1s", "1a 1c"), "roll 1 6")) == (0, 1)


def test_nobody_rolls_more_dice_than_units():
    assert wanted(fight("2f", "1f")) == (2, 1)


def test_both_sides_can_fall_at_once():
    assert play(fight("1c", "1c"), "roll 6 / 6").holder("Venice") is None


@pytest.mark.parametrize(
    ("changes", "after"),
    [("", "1c 1s"), (reading("loses_first: [siege, cavalry, archers, footmen]"), "1f 1a")],
)
def test_an_automaton_loses_its_cheapest_units_first(changes, after):
    state = play(fight("1s", "1f 1a 1c 1s", changes=changes), "roll 6 6 / 1 1")
    assert left(state)[1] == army(after)


def test_a_person_chooses_losses():
    state = play(fight("1s", "2f 1c", people=["red"]), "roll 6 1")
    assert [str(move) for move in RISK.legal_moves(state)] == [
        "lose 1 footman",
        "lose 1 cavalry",
        "auto",
    ]
    assert left(play(state, "lose 1 cavalry"))[1] == army("2f")
    for move, cause in [("lose 2 footmen", "must lose 1 unit"), ("lose 1 archer", "has only")]:
        with pytest.raises(IllegalMove, match=cause):
            play(state, move)


def test_a_person_can_leave_the_rest_of_a_battle_to_the_program():
    state = play(fight("1s", "3f 1c", people=["red"]), "roll 6 1", "auto")
    state = play(state, "roll - / 1", "roll 6 / 1 1")
    assert (state.step, left(state)[1]) == (Step.ROLL, army("1f 1c"))


def test_a_castles_defender_rerolls_one_rank_on_each_pass():
    state = play(fight("9f", "9a", castles=["Venice"], people=["red"]), f"roll - / {'1 ' * 9}")
    assert (state.step, state.actor) == (Step.REROLL, RED)
    assert play(state, "keep", "roll 1 1 1 / 1 1").step is Step.REROLL
    state = play(state, "reroll", f"roll - / 6 {'1 ' * 8}", "roll 1 1 1 / 1 1")
    assert left(state)[0] == army("6f")
    assert play(state, f"roll - / {'1 ' * 9}").step is Step.REROLL


@pytest.mark.parametrize(
    ("red", "roll", "changes", "again"),
    [
        ("3f", "roll 6 6 6 / 3 3", "", True),
        ("3f", "roll 6 6 6 / 3 4", "", False),
        ("3a", "roll - / 4 4 4", "", True),
        ("3a", "roll - / 5 1 1", "", False),
        ("3f", "roll 6 6 6 / 1 1", reading("rerolls: never"), False),
    ],
)
def test_an_automaton_rerolls_what_was_below_average(red, roll, changes, again):
    state = play(fight("9f", red, castles=["Venice"], changes=changes), roll)
    assert bool(state.battle.defender_dice) == again


def test_the_attackers_dice_stand_during_a_reroll():
    state = play(fight("9f", "3f", castles=["Venice"]), "roll 5 5 1 / 1 1", "roll - / 6 4")
    assert left(state) == (army("8f"), army("2f"))


def test_the_winner_takes_the_castle_and_stockholm_pays_the_attacker():
    state = fight("1s", "1f", home="Stockholm", castles=["Venice"])
    won, lost = play(state, "roll 6 6"), play(state, "result defender with 1 footman")
    assert (won.holder("Venice"), won.castles, won.camps[BLUE].coins) == (BLUE, {"Venice"}, 4)
    assert (lost.holder("Venice"), lost.camps[BLUE].coins) == (RED, 0)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("roll 1 2 / 3 4", "the attacker rolls 3 and the defender 2"),
        ("roll 1 2 7 / 3 4", "1 to 6"),
        ("result attacker with 4 footmen", "has only 3 footmen"),
        ("reroll", "waiting for dice"),
        ("tax Paris", "waiting for dice to be rolled for Venice"),
    ],
)
def test_what_is_entered_at_a_real_board_is_checked(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(fight("3f", "2f"), move)


@pytest.mark.parametrize(
    ("attacker", "defender", "castle", "chance"),
    [
        ("1f", "1f", False, 15 / 36),
        # The well-known figure for three against two in classic Risk.
        ("3f", "2f", False, 0.656),
        # The die is thrown again on 1 to 3: it shows each of those 1/12, and 4 to 6 each 1/4.
        ("1f", "1f", True, (5 + 4 + 3) / 72 + (2 + 1) / 24),
    ],
)
def test_odds_that_are_known(attacker, defender, castle, chance):
    found = odds(rules(), Sides(army(attacker), army(defender), castle))
    assert found.attacker == pytest.approx(chance, abs=5e-4)


def test_the_odds_agree_with_battles_fought():
    start = fight("2f 1c 1s", "2f 2a 1c", castles=["Venice"])
    dice, wins, battles = Dice(1, "odds"), 0, 600
    for _ in range(battles):
        state = start
        while state.battle:
            state, _ = judge.apply(state, chance_move(state, dice))
        wins += state.holder("Venice") == BLUE
    state = position("", "Venice 2f 2a 1c", castles=["Venice"])
    found = odds(rules(), facing(state, BLUE, "Venice", army("2f 1c 1s")))
    assert wins / battles == pytest.approx(found.attacker, abs=0.05)
    assert found.attacker + found.defender + found.nobody == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("troops", ["90f 90a 90c 20s", "99f 99a 99c 99s", "35f 12a 12c 4s"])
def test_the_work_on_a_huge_battles_odds_is_bounded_and_comes_in_slices(troops):
    *slices, found = in_slices(rules(), Sides(army(troops), army(troops), castle=True))
    assert 10 < len(slices) <= 121
    assert not found.is_exact
    assert found.defender > found.attacker > 0


def test_sampled_odds_agree_with_exact_ones(monkeypatch):
    sides = Sides(army("5f 3a 2c 1s"), army("4f 3a 3c"), castle=True)
    exact = odds(rules(), sides)
    monkeypatch.setattr("kingdom_gui.games.risk_europe.rules.odds._LARGEST_VOLLEY", 0)
    sampled = odds(rules(), sides)
    assert (exact.is_exact, sampled.is_exact) == (True, False)
    assert sampled.attacker == pytest.approx(exact.attacker, abs=0.02)
