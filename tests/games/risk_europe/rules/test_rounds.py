"""Cards, turn order, the order of battles, elimination and victory."""

from collections import Counter

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.risk_europe.rules.rounds import begin_round
from kingdom_gui.games.risk_europe.rules.state import Step
from tests.games.risk_europe.rules.positions import (
    BLUE,
    GREEN,
    RED,
    RISK,
    at_battles,
    its_move,
    play,
    position,
    reading,
)

BOTH = ["blue", "red"]
SIX_CROWNS = "Rome 1f, Paris 1f, London 1f, Dublin 1f, Madrid 1f"


def pass_round(state, blue="tax tax", red="tax tax"):
    cards = [blue, red] if state.seat == BLUE else [red, blue]
    return play(state, *(f"stack {pair}" for pair in cards), *["done"] * 4)


def test_first_cards_are_played_in_turn_order_then_second_cards():
    state = play(
        position("Rome 1f", "Kiev 1f", people=BOTH), "stack tax split", "stack siege fortify"
    )
    turns = []
    while state.turn:
        turns.append((state.seat, state.turn.card))
        state = play(state, "done")
    assert turns == [(BLUE, "tax"), (RED, "siege"), (BLUE, "split"), (RED, "fortify")]


def test_a_persons_cards_return_after_four_rounds():
    state = pass_round(position("Rome 1f", "Kiev 1f", people=BOTH))
    with pytest.raises(IllegalMove, match="no 'tax' card left"):
        play(state, "stack tax split")
    for cards in ("split split", "fortify fortify", "siege king-me"):
        state = pass_round(state, cards, cards)
    assert Counter(state.camps[BLUE].cards) == Counter(
        tax=2, split=2, fortify=2, siege=1
    ) + Counter(["king-me"])


def test_king_me_changes_turn_order_only_after_the_battles():
    state = position("Rome 1f, Kiev 1f", "Kiev 1f, Paris 1f", people=BOTH, attacks={"Kiev": "blue"})
    state = pass_round(state, red="king-me tax")
    assert (state.marker, state.turn_order) == (RED, [BLUE, RED])
    assert play(state, "result nobody").turn_order == [RED, BLUE]


def test_an_automaton_plays_its_whole_deck_before_it_is_reshuffled():
    state, drawn = position("Rome 9f", "Kiev 9f", changes="victory: {crowns: 99}"), []
    while len(drawn) < 16:
        move = its_move(state, seed=len(drawn))
        if state.step is Step.DRAW and state.seat == BLUE:
            drawn.append(move.card)
        state = play(state, str(move))
    assert sorted(drawn[:8]) == sorted(drawn[8:]) == sorted(state.rules.deck)


@pytest.mark.parametrize(("reshuffles", "cards"), [("round-start", 8), ("when-empty", 1)])
def test_with_one_card_left_it_reshuffles_as_the_round_starts(reshuffles, cards):
    state = position("Rome 1f", "Kiev 1f", changes=reading(f"reshuffles: {reshuffles}"))
    state = begin_round(state.with_camp(BLUE, cards=("siege",)), [])
    assert len(state.camps[BLUE].cards) == cards


def test_it_does_not_draw_its_second_card_in_place_of_a_dead_first_one():
    state = position("Rome 1f", "Kiev 1f").with_camp(BLUE, cards=("split", "siege"))
    state = play(state, "draw split", "done")
    assert (state.seat, state.camps[BLUE].cards) == (RED, ("siege",))


def test_an_automaton_draws_again_when_a_card_does_nothing_at_all():
    state = play(position("Rome 1f", "Kiev 1f"), "draw split")
    assert str(its_move(state)) == "done"
    state = play(state, "done")
    assert (state.step, state.seat) == (Step.DRAW, BLUE)


def test_a_bonus_action_alone_is_something():
    state = play(position("Rome 1f", "Kiev 1f"), "draw fortify", "fortify Rome", "done")
    assert state.seat == RED


def test_it_cannot_draw_again_from_a_spent_deck():
    state = position("Rome 1f", "Kiev 1f").with_camp(BLUE, cards=("split",))
    assert play(state, "draw split", "done").seat == RED


def test_battles_go_by_the_attackers_turn_order_then_as_they_began():
    attacks = {"Wales": "blue", "Venice": "green", "Serbia": "red", "Finland": "green"}
    state = at_battles(
        "Rome 1f, Wales 1f, Venice 1f, Serbia 1f, Finland 1f",
        "Kiev 1f, Wales 1f, Serbia 1f",
        "Paris 1f, Venice 1f, Finland 1f",
        attacks=attacks,
        first_player="red",
    )
    fought = []
    while state.battle:
        fought.append(state.battle.territory)
        state = play(state, "result nobody")
    assert fought == ["Serbia", "Venice", "Finland", "Wales"]


def test_seven_crowns_win_at_the_end_of_a_round_and_rome_is_two():
    assert not at_battles(SIX_CROWNS, "Kiev 1f").over
    assert not position(f"{SIX_CROWNS}, Buda 1f", "Kiev 1f").over
    assert at_battles(f"{SIX_CROWNS}, Buda 1f", "Kiev 1f").winners == (BLUE,)
    assert at_battles(SIX_CROWNS, "Kiev 1f", crown_cards={"blue": 1}).winners == (BLUE,)


@pytest.mark.parametrize(
    ("more", "coins", "winners", "tie_break"),
    [
        (", Wales 1f", 9, (RED,), "most territories"),
        ("", 9, (BLUE,), "most coins"),
        ("", 0, (BLUE, RED), None),
    ],
)
def test_ties_go_to_most_territories_then_coins(more, coins, winners, tie_break):
    red = f"Kiev 1f, Buda 1f, Warsaw 1f, Athens 1f, Berlin 1f{more}"
    state = at_battles(SIX_CROWNS, red, coins=coins, crown_cards={"blue": 1, "red": 2})
    assert (state.winners, RISK.summary(state).tie_break) == (winners, tie_break)
    with pytest.raises(IllegalMove, match="over"):
        play(state, "done")


def test_a_camp_with_no_city_is_out_and_leaves_the_board():
    state = at_battles("Wales 3f", "Kiev 1f", "Rome 1f")
    assert (state.turn_order, state.holder("Wales"), state.over) == ([RED, GREEN], None, False)


def test_a_crown_card_buys_one_more_round():
    state = at_battles("Wales 1f", "Kiev 1f", people=BOTH, crown_cards={"blue": 1})
    assert not state.camps[BLUE].out
    assert pass_round(state).winners == (RED,)


def test_the_game_ends_when_the_player_is_out():
    assert at_battles("Wales 1f", "Kiev 1f", "Rome 1f", people=["blue"]).winners == (GREEN,)


def test_a_game_that_stalls_ends_with_the_last_round():
    assert at_battles("Rome 1f", "Kiev 1f", changes="victory: {last_round: 1}").winners == (BLUE,)
