"""The variant's moving, attacking, expanding, maneuvering and bonus actions."""

import pytest

from kingdom_gui.cli.orders import step_text
from kingdom_gui.games.risk_europe.rules.state import Step
from tests.games.risk_europe.rules.positions import (
    BLUE,
    RED,
    RISK,
    automaton,
    forces,
    its_move,
    outcomes,
    play,
    position,
    reading,
    story,
)

# The siege card without a siege weapon in range is a plain Expand.
EXPAND = "siege"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Bulgaria 3f 1c", "Bulgaria 1f, Constantinople 2f 1c"),
        ("Athens 5f", "Athens 2f, Constantinople 3f"),
        ("Athens 1f 2a 1c 1s", "Athens 1f 1a, Constantinople 1a 1c 1s"),
        ("Athens 1a 2c 1s", "Athens 1a 1s, Constantinople 2c"),
    ],
)
def test_it_leaves_one_unit_or_the_citys_tax_value_and_the_rest_move(before, after):
    assert outcomes("split", before, "Buda 30f") == {after}


@pytest.mark.parametrize(
    ("arriving", "most"),
    [(1, 1), (5, 5), (6, 9), (10, 13), (11, 15), (15, 19), (16, 21), (20, 25)],
)
def test_the_attack_thresholds(arriving, most):
    blue = f"Portugal {arriving + 1}f"
    assert automaton(EXPAND, blue, f"Madrid {most}f").disputes
    assert not automaton(EXPAND, blue, f"Madrid {most + 1}f").disputes


def test_21_attack_any_number():
    assert automaton(EXPAND, "Portugal 22f", "Madrid 35f 12a 12c").disputes


def test_every_unit_counts_as_one():
    assert automaton(EXPAND, "Portugal 3f", "Madrid 1c 1s").disputes
    assert not automaton(EXPAND, "Portugal 1f 2c", "Madrid 3f").disputes


@pytest.mark.parametrize(("units", "enters"), [("9f", False), ("1f 1s", True), ("9c 1s", False)])
def test_a_castle_needs_a_siege_weapon_among_those_that_arrive(units, enters):
    state = automaton("split", f"Portugal {units}", "Madrid 1f", castles=["Madrid"])
    assert bool(state.disputes) == enters


def test_split_expand_moves_one_army_two_steps_to_the_richest_city():
    assert outcomes("split", "Burgundy 6f, Lombardy 1f", "Lorraine 1f, Zurich 1f") == {
        "Burgundy 1f, Lombardy 1f, Rome 5f"
    }


def test_it_leaves_one_unit_in_an_empty_territory_that_it_crosses():
    state = automaton("split", "Portugal 1f, Norway 4f", "Denmark 9f, Stockholm 9f, Dublin 9f")
    assert forces(state) == "London 2f, Norway 1f, Portugal 1f, Scotland 1f"


def test_the_unit_left_on_the_way_does_not_count_for_the_attack():
    red = "Denmark 9f, Stockholm 9f, Dublin 9f, London 3f"
    assert not automaton("split", "Norway 4f", red).disputes
    changes = reading("leaves_when_crossing: 0")
    assert forces(automaton("split", "Norway 4f", red, changes=changes)) == "London 3f, Norway 1f"


def test_an_empty_city_on_the_way_is_taken_and_pays():
    state = automaton("split", "Constantinople 1f, Prussia 4f", "Kiev 9f")
    assert forces(state) == "Buda 2f, Constantinople 1f, Prussia 1f, Warsaw 1f"
    assert state.camps[BLUE].coins == 5


def test_split_expand_never_passes_an_enemy_or_a_dispute():
    red = "Denmark 9f, Stockholm 9f, Scotland 1f"
    assert outcomes("split", "Norway 5f", red) == {"Norway 5f"}
    found = outcomes("split", "Norway 5f, Scotland 9f", red, attacks={"Scotland": "red"})
    assert found == {"Norway 1f, Scotland 13f"}


@pytest.mark.parametrize("card", ["split", EXPAND])
def test_of_equally_rich_cities_it_takes_the_least_defended(card):
    found = outcomes(card, "Bulgaria 9f", "Constantinople 1f, Buda 2f")
    assert found == {"Bulgaria 1f, Constantinople 8f"}


@pytest.mark.parametrize("card", ["split", EXPAND])
def test_a_richer_city_comes_before_a_weaker_one(card):
    assert outcomes(card, "Lombardy 5f", "Rome 4f") == {"Lombardy 1f, Rome 4f"}


@pytest.mark.parametrize("card", ["split", EXPAND])
def test_it_sends_the_army_that_arrives_largest(card):
    found = outcomes(card, "Athens 5f, Bulgaria 1f 4a", "Buda 30f")
    assert found == {"Athens 5f, Bulgaria 1f, Constantinople 4a"}


def test_it_does_not_enter_a_city_in_dispute():
    state = automaton(EXPAND, "Portugal 9f", "Madrid 1f", "Madrid 1f", attacks={"Madrid": "green"})
    assert forces(state) == "Portugal 9f"


def test_every_tie_left_goes_to_a_die():
    assert outcomes(EXPAND, "Bulgaria 3f") == {
        "Buda 2f, Bulgaria 1f",
        "Bulgaria 1f, Constantinople 2f",
    }


def test_with_no_city_split_expand_maneuvers():
    found = outcomes("split", "Portugal 4f, Madrid 1f, Navarre 1f", "Paris 30f")
    assert found == {"Madrid 1f, Navarre 4f, Portugal 1f"}


def test_expand_next_to_a_city_ranks_tax_before_army_size():
    found = outcomes(
        EXPAND, "Venice 2f, Pomerania 9f", "Bavaria 9f, Buda 9f, Warsaw 12a 4c, Denmark 12f"
    )
    assert found == {"Kingdom of Sicily 1f, Pomerania 9f, Venice 1f"}


def test_expand_next_to_a_city_takes_the_largest_army():
    found = outcomes(EXPAND, "Tunisia 3f, Venice 5f", "Bejaia 9f, Athens 9f, Buda 9f, Bavaria 8f")
    assert found == {"Kingdom of Sicily 4f, Tunisia 3f, Venice 1f"}


def test_failing_that_expand_maneuvers():
    found = outcomes(EXPAND, "Portugal 4f, Madrid 1f, Navarre 1f", "Paris 30f")
    assert found == {"Madrid 1f, Navarre 4f, Portugal 1f"}


def relief(blue, red):
    """Blue is hemmed in around the North Sea, so its Split Expand is a Maneuver."""
    attacked = {part.rsplit(" ", 1)[0]: "red" for part in red.split(", ")}
    walls = "Lorraine 1f, Normandy 1f, Brittany 1f, Denmark 1f, Stockholm 30f"
    return outcomes("split", blue, red, walls, attacks=attacked)


def test_relief_goes_to_the_highest_tax_first():
    assert relief("London 1f, Dublin 1f, Wales 3f, Scotland 5f", "London 1f, Dublin 9f") == {
        "Dublin 1f, London 5f, Scotland 1f, Wales 3f"
    }


def test_relief_then_goes_where_most_can_be_sent():
    blue = (
        "London 1f, Dublin 1f, Wales 1f, Scotland 1f, Norway 5f, Portugal 3f, Madrid 1f, Granada 1f"
    )
    (found,) = relief(blue, "Scotland 1f, Granada 9f")
    assert "Scotland 5f" in found
    assert "Granada 1f" in found


def test_relief_then_goes_to_the_one_attacked_by_most():
    assert relief("London 7f, Dublin 1f, Wales 1f, Scotland 1f", "Wales 3f, Scotland 2f") == {
        "Dublin 1f, London 3f, Scotland 1f, Wales 5f"
    }


def test_relief_is_not_for_its_own_attacks():
    state = automaton("split", "Portugal 4f, Madrid 1f", "Madrid 5f", attacks={"Madrid": "blue"})
    assert forces(state) == "Madrid 1f, Portugal 4f"


def test_with_none_attacked_it_reinforces_next_to_the_richest_enemy_city():
    blue, red = "Madrid 6f, Navarre 1c, Brittany 1c, Valencia 1a", "Paris 15f, Dublin 10f"
    changes = "map: {Algeria: {tax: 4}}"
    (found,) = outcomes("split", blue, f"{red}, Bejaia 10f", changes=changes)
    assert "Valencia 3f 1a" in found


def test_then_it_reinforces_the_army_with_fewest_units():
    found = outcomes(
        "split", "Madrid 6f, Navarre 2f, Valencia 1f", "Paris 9f, Bejaia 10f, Dublin 9f"
    )
    assert found == {"Madrid 3f, Navarre 2f, Valencia 4f"}


def test_then_it_reinforces_next_to_the_city_with_fewest_units():
    found = outcomes(
        "split", "Madrid 6f, Navarre 1f, Valencia 1f", "Paris 9f, Bejaia 10f, Dublin 9f"
    )
    assert found == {"Madrid 3f, Navarre 4f, Valencia 1f"}


@pytest.mark.parametrize(
    ("blue", "castles", "fortified"),
    [
        ("Rome 2f, Warsaw 1f, Wales 1f", [], "Warsaw with 3"),
        ("Rome 2f, Wales 1f", ["Wales"], "Wales with 4"),
        ("Novgorod 1f, Paris 1f", [], "Novgorod with 3"),
        ("Buda 1f, Paris 1f, Bejaia 1f", ["Paris"], "Paris with 4"),
        ("Rome 34f", [], "Rome with 1"),
    ],
)
def test_fortify_goes_to_fewest_units_then_highest_tax_then_a_capital(blue, castles, fortified):
    told = story("fortify", blue, castles=castles)
    assert f"blue fortifies {fortified} footm" in told
    assert "die" not in told.split(". ")[1]


def test_fortify_comes_before_the_order():
    state = automaton("fortify", "Athens 2f", "Buda 9f")
    assert forces(state) == "Athens 2f, Constantinople 3f"


def test_siege_assault_picks_the_neighbour_with_most_enemy_units():
    assert "Assault on Zurich from" in story("siege", "Lombardy 1s", "Rome 3f, Zurich 4f")


def test_a_tie_for_the_assault_goes_to_the_camp_with_most_units():
    told = story("siege", "Lombardy 1s", "Zurich 4f", "Rome 4f, Wales 1f")
    assert "Rome from Lombardy: the neighbour in range with most enemy units (tie: the camp" in told


def test_the_assault_comes_before_the_order():
    state = play(position("Portugal 1f 1s", "Madrid 3f"), "draw siege")
    state = play(state, str(its_move(state)), "roll 3 6")
    assert str(its_move(state)).startswith("expand Portugal to León Castile")


def test_a_person_who_is_assaulted_loses_the_cheapest():
    state = automaton("siege", "Portugal 4s", "Madrid 30f 1c", people=["red"])
    assert state.army("León Castile", RED).cavalry == 1
    assert state.army("León Castile", RED).footmen < 30


@pytest.mark.parametrize(
    ("changes", "again"), [("", False), (reading("free_maneuver: true"), True)]
)
def test_it_does_not_take_berlins_free_maneuver(changes, again):
    state = play(position("Berlin 1f, Wales 3f", "Rome 1f", changes=changes), "draw siege")
    state = play(state, "expand Wales to London with 2 footmen")
    assert (state.step is Step.ORDER) == again


def test_an_order_is_explained_and_has_an_arrow():
    state = play(position("Galicia 7f, Bulgaria 1f", "Buda 20f, Kiev 1f"), "draw split")
    _, events = RISK.apply(state, its_move(state))
    assert step_text(events[0]) == (
        "blue moves 6 footmen from Galicia through Bulgaria to Constantinople: "
        "the richest city within two steps that it may attack or take."
    )
    assert events[0].arrows == (("Galicia", "Bulgaria", "Turkey"),)


def test_an_overruled_order_is_legal_and_says_so():
    state = play(position("Galicia 7f", "Rome 1f"), "draw split")
    _, events = RISK.apply(state, RISK.parse("expand Galicia to Kiev with 1 footman", state))
    assert step_text(events[0]).endswith("entered by hand, against its priorities.")


def test_a_users_priority_list_changes_the_choice_and_the_reason():
    changes = "automatons: {priorities: {expand: [fewest_enemies]}}"
    told = story(EXPAND, "Lombardy 5f", "Rome 4f", changes=changes)
    assert "to Zurich: the least defended neighbouring city" in told
