"""The variant's "Tax or Spend", sentence by sentence."""

import pytest

from kingdom_gui.games.risk_europe.rules.army import Army
from tests.games.risk_europe.rules.positions import (
    BLUE,
    army,
    automaton,
    forces,
    outcomes,
    reading,
    story,
)

EIGHT_CASTLES = [
    "Wales",
    "Ireland",
    "Norway",
    "Finland",
    "Morocco",
    "Portugal",
    "Serbia",
    "Estonia",
]


def coins(state):
    return state.camps[BLUE].coins


def test_with_four_coins_it_taxes_the_city_that_brings_most():
    state = automaton("tax", "Rome 1f, Warsaw 1f, Prussia 1f, Polotsk 1f, Galicia 1f", coins=4)
    assert coins(state) == 4 + 5


def test_a_tie_for_tax_goes_to_a_city_whose_bonus_comes_with_taxing():
    assert outcomes("tax", "Buda 1f, Stockholm 1f, London 1f") == {
        "Buda 1f, London 1f 2a, Stockholm 1f"
    }


def test_more_coins_beat_a_bonus():
    state = automaton("tax", "Rome 1f, Madrid 1f")
    assert (coins(state), forces(state)) == (4, "Madrid 1f, Rome 1f")


@pytest.mark.parametrize(
    ("purse", "units", "castles"),
    [
        (5, "2f 1c", 0),
        (6, "1f 1a 1c", 0),
        (7, "2f 1a 1c", 0),
        (8, "2f 2c", 0),
        (9, "2f 2a 1c", 0),
        (10, "1s", 0),
        (11, "1f 1s", 0),
        (12, "", 1),
        (13, "1c 1s", 0),
        (14, "2f", 1),
        (15, "2f 1c 1s", 0),
        (16, "2f 1a", 1),
        (17, "2f 1a 1c 1s", 0),
        (18, "2f 1c", 1),
        (19, "2f 2a 1c 1s", 0),
        (20, "3f 1a 1c", 1),
    ],
)
def test_with_five_or_more_it_buys_its_row(purse, units, castles):
    state = automaton("tax", "Rome 1f", coins=purse)
    assert state.on_board(BLUE) == army(units).plus(Army(1))
    assert len(state.castles) == castles
    assert coins(state) == (1 if purse == 18 else 0)


def test_the_odd_coin_of_the_18_row_can_buy_a_footman():
    state = automaton("tax", "Rome 1f", coins=18, changes=reading("keeps_change: false"))
    assert (coins(state), forces(state)) == (0, "Rome 4f 1c")


@pytest.mark.parametrize(
    ("purse", "changes", "left", "units"),
    [
        (24, "", 4, "Rome 4f 1a 1c"),
        (27, "", 0, "Rome 6f 2a 2c"),
        (27, reading("buys_on: false"), 7, "Rome 4f 1a 1c"),
    ],
)
def test_above_20_it_buys_the_20_row_and_goes_on_with_the_rest(purse, changes, left, units):
    state = automaton("tax", "Rome 1f", coins=purse, changes=changes)
    assert (coins(state), forces(state), state.castles) == (left, units, {"Rome"})


def test_two_castles_in_one_purchase_go_to_two_cities():
    state = automaton("tax", "Rome 1f, Buda 1f, Warsaw 1f", coins=32)
    assert state.castles == {"Rome", "Hungary"}


def test_with_no_castle_left_a_crown_card_and_two_footmen_take_its_place():
    state = automaton("tax", "Rome 1f", coins=16, castles=EIGHT_CASTLES)
    assert (state.camps[BLUE].crown_cards, forces(state), coins(state)) == (1, "Rome 5f 1a", 0)


def test_the_last_castle_is_bought_before_a_crown_card():
    state = automaton("tax", "Rome 1f, Buda 1f", coins=32, castles=EIGHT_CASTLES[1:])
    assert (state.castles_left, state.camps[BLUE].crown_cards) == (0, 1)


def test_with_no_crown_card_left_either_it_keeps_that_money():
    state = automaton("tax", "Rome 1f", coins=12, castles=EIGHT_CASTLES, crown_cards={"red": 8})
    assert (coins(state), forces(state)) == (10, "Rome 3f")


def test_it_never_buys_a_crown_card_otherwise():
    state = automaton("tax", "Rome 1f, Lombardy 1f", coins=14, castles=["Rome"])
    assert (state.camps[BLUE].crown_cards, coins(state), state.castles) == (0, 12, {"Rome"})


def test_a_spare_castle_can_go_outside_its_cities():
    changes = reading("spare_castle: outside-cities")
    state = automaton("tax", "Rome 1f, Lombardy 1f", coins=12, castles=["Rome"], changes=changes)
    assert state.castles == {"Rome", "Lombardy"}


@pytest.mark.parametrize(
    ("before", "purse", "after", "left"),
    [
        ("35f", 5, "35f 1a 1c", 0),
        ("34f", 5, "34f 1a 1c", 0),
        ("1f 12a", 7, "5f 12a 1c", 0),
        ("1f 11a", 9, "5f 12a 1c", 0),
        ("35f", 6, "35f 1a 1c", 1),
        ("34f 12a", 7, "35f 12a 1c", 3),
        ("1f 12c", 8, "3f 12c", 6),
        ("1f 4s", 11, "2f 4s", 10),
    ],
)
def test_short_of_figures_it_swaps_or_else_keeps_the_money(before, purse, after, left):
    state = automaton("tax", f"Rome {before}", coins=purse)
    assert (forces(state), coins(state)) == (f"Rome {after}", left)


def test_a_castle_goes_to_its_richest_city_without_one():
    state = automaton("tax", "Rome 1f, Paris 9f, Warsaw 1f", coins=12, castles=["Rome"])
    assert state.castles == {"Rome", "France"}


def test_a_tie_for_the_castle_goes_to_the_city_with_fewest_units():
    for seed in range(6):
        assert automaton("tax", "Paris 3f, Buda 2f", coins=12, seed=seed).castles == {"Hungary"}


def test_the_variants_worked_example():
    assert outcomes("tax", "Rome 5f, Paris 2f, Buda 4f", coins=7) == {
        "Buda 5f, Paris 2f 1a, Rome 6f 1c"
    }


def test_a_die_orders_equal_cities():
    assert outcomes("tax", "Paris 1f, Buda 1f", coins=5) == {
        "Buda 2f 1c, Paris 2f",
        "Buda 2f, Paris 2f 1c",
    }


def test_nothing_is_placed_in_a_disputed_city():
    state = automaton("tax", "Rome 1f, Warsaw 1f", "Rome 1f", attacks={"Rome": "red"}, coins=14)
    assert (forces(state), state.castles) == ("Rome 1f, Warsaw 3f", {"Poland"})


def test_a_siege_weapon_goes_nearest_an_enemy_castle_city_or_not():
    found = outcomes("tax", "Rome 1f, Lorraine 1f", "Berlin 1f", castles=["Berlin"], coins=11)
    assert found == {"Lorraine 1f 1s, Rome 2f"}


def test_a_siege_weapon_ignores_its_own_castles_and_disputed_territories():
    found = outcomes(
        "tax",
        "Rome 1f, Lorraine 1f, Burgundy 1f",
        "Berlin 1f, Lorraine 1f",
        attacks={"Lorraine": "red"},
        castles=["Berlin", "Rome"],
        coins=10,
    )
    assert found == {"Burgundy 1f 1s, Lorraine 1f, Rome 1f"}


@pytest.mark.parametrize(
    ("red", "castles"),
    [
        ("Rome 9f, Stockholm 1f", ["Rome", "Stockholm"]),
        ("Rome 1f, Novgorod 2f", ["Rome", "Novgorod"]),
    ],
)
def test_siege_weapon_ties_go_to_the_richest_castle_then_the_weakest(red, castles):
    found = outcomes("tax", "Lombardy 1f, Finland 1f", red, castles=castles, coins=10)
    assert found == {"Finland 1f, Lombardy 1f 1s"}


def test_constantinople_sends_footmen_with_the_siege_weapon():
    state = automaton(
        "tax", "Constantinople 1f, Lombardy 1f", "Rome 1f", castles=["Rome"], coins=10
    )
    assert forces(state) == "Constantinople 1f, Lombardy 5f 1s"


@pytest.mark.parametrize(("changes", "left"), [("", 3), (reading("castle_discount: false"), 0)])
def test_it_takes_berlins_discount(changes, left):
    assert coins(automaton("tax", "Berlin 1f", coins=12, changes=changes)) == left


@pytest.mark.parametrize(
    ("changes", "after"),
    [("", "Galicia 1f, Kiev 3f 1c"), (reading("supply_line: true"), "Galicia 2f, Kiev 2f 1c")],
)
def test_it_does_not_take_kievs_placement(changes, after):
    assert forces(automaton("tax", "Kiev 1f, Galicia 1f", coins=5, changes=changes)) == after


def test_dearer_substitutes_never_overdraw_the_purse():
    changes = "automatons: {footmen_per_archer: 1}"
    assert coins(automaton("tax", "Rome 35f", coins=5, changes=changes)) >= 0


def test_king_me_takes_the_marker_as_well():
    state = automaton("king-me", "Rome 1f", "Paris 1f", first_player="red")
    assert (state.marker, state.first, coins(state)) == (BLUE, 1, 4)


def test_a_purchase_is_explained():
    assert story("tax", "Rome 35f, Paris 1c", coins=14).endswith(
        "blue spends 14 coins on a castle in Rome and 1 archer in Rome: the 14-coin row of its "
        "table; short of figures, it swaps footmen for archers. The castle goes to the richest "
        "city without one."
    )
