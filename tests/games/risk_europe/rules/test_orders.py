"""The base game's orders, as a person gives them."""

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.risk_europe.rules.state import Step
from tests.games.risk_europe.rules.positions import BLUE, RED, RISK, forces, holding, play


def coins(state):
    return state.camps[BLUE].coins


def test_tax_follows_own_undisputed_territories_and_sea_lines():
    blue = "Rome 1f, Sardinia 1f, Tunisia 1f, Athens 1f, Lombardy 1f, Zurich 1f, Wales 1f"
    state = holding("tax", blue, "Lombardy 1f", attacks={"Lombardy": "red"})
    assert coins(play(state, "tax Rome")) == 4 + 1 + 1 + 2


@pytest.mark.parametrize(
    ("blue", "city", "after"),
    [
        ("London 1f", "London", "London 1f 2a"),
        ("Paris 1f", "Paris", "Paris 2f 1c"),
        ("Madrid 1f", "Madrid", "Madrid 5f"),
        ("Madrid 33f", "Madrid", "Madrid 35f"),
        ("Dublin 1f, London 1f, Wales 1f", "Dublin", "Dublin 1f, London 1f, Wales 1f"),
    ],
)
def test_a_tile_gives_units_when_its_city_is_the_one_taxed(blue, city, after):
    assert forces(play(holding("tax", blue), f"tax {city}")) == after


def test_spending_on_everything_at_once():
    move = "spend 2 footmen 1 archer in Rome; 1 cavalry in Wales; castle in Wales; 1 crown card"
    state = play(holding("tax", "Rome 1f, Wales 1f", coins=30), move)
    assert (forces(state), state.castles) == ("Rome 3f 1a, Wales 1f 1c", {"Wales"})
    assert (coins(state), state.crowns(BLUE)) == (1, 3)


def test_the_tiles_of_berlin_kiev_and_constantinople_in_a_purchase():
    state = holding("tax", "Berlin 1f, Kiev 1f, Galicia 1f, Constantinople 1f", coins=29)
    state = play(state, "spend 2 siege in Galicia; castle in Kiev")
    assert (coins(state), state.army("Galicia", BLUE)) == (0, (9, 0, 0, 2))


def test_taking_an_empty_city_pays_and_entering_an_enemy_begins_a_dispute():
    move = "expand Lombardy to Rome with 1 footman; to Zurich with 2 footmen"
    state = play(holding("split", "Lombardy 4f", "Zurich 1f"), move)
    assert (forces(state), coins(state)) == ("Lombardy 1f, Rome 1f, Zurich 2f", 4)
    assert (state.holder("Swabia"), state.disputes["Swabia"].camp) == (RED, BLUE)


def test_a_maneuver_may_join_an_attack_two_steps_away():
    state = holding(
        "split", "Rome 4f, Lombardy 1f, Zurich 1f", "Zurich 1f", attacks={"Zurich": "blue"}
    )
    state = play(state, "maneuver Rome to Zurich with 3 footmen")
    assert forces(state) == "Lombardy 1f, Rome 1f, Zurich 4f"


@pytest.mark.parametrize("turned", [False, True])
def test_fortify_comes_before_or_after_the_order(turned):
    moves = ["fortify Rome", "expand Rome to Lombardy with 1 footman"]
    state = play(holding("fortify", "Rome 2f"), *(moves[::-1] if turned else moves))
    assert (forces(state), state.seat) == ("Lombardy 1f, Rome 4f", RED)


def test_a_defender_may_fortify_unless_the_ruleset_says_no():
    keys = {"attacks": {"Rome": "red"}}
    assert (
        forces(play(holding("fortify", "Rome 1f", "Rome 1f", **keys), "fortify Rome")) == "Rome 4f"
    )
    strict = holding("fortify", "Rome 1f", "Rome 1f", changes="fortify: {disputed: no}", **keys)
    with pytest.raises(IllegalMove, match="disputed"):
        play(strict, "fortify Rome")


def test_berlin_gives_one_free_maneuver_after_an_expand():
    state = play(holding("split", "Berlin 5f"), "expand Berlin to Bohemia with 1 footman")
    assert state.turn.orders == ("maneuver",)
    assert play(state, "maneuver Berlin to Bohemia with 1 footman").seat == RED


def test_an_assault_rolls_two_dice_a_weapon_and_can_empty_a_territory():
    state = play(holding("siege", "Lombardy 1f 2s", "Rome 3f"), "assault Rome from Lombardy")
    assert forces(play(state, "roll 1 2 3 6"), RED) == "Rome 1f"
    emptied = play(state, "roll 6 6 6 6")
    assert (emptied.holder("Rome"), emptied.step, emptied.seat) == (None, Step.ORDER, BLUE)


def crowded(card):
    return holding(
        card,
        "Rome 3f 1s, Lombardy 3f, Burgundy 2f, Paris 2f, Navarre 1f, Dublin 1f 12a",
        "Zurich 1f, Burgundy 1f, Sardinia 1f, Kingdom of Sicily 1f",
        attacks={"Burgundy": "red"},
        castles=["Zurich", "Rome"],
        coins=12,
    )


@pytest.mark.parametrize(
    ("card", "move", "cause"),
    [
        ("tax", "tax Lombardy", "no city"),
        ("tax", "tax Zurich", "does not hold"),
        ("tax", "fortify Rome", "allows Tax or Spend, not Fortify"),
        ("tax", "spend 13 footmen in Rome", "costs 13 coins; blue has 12"),
        ("tax", "spend 1 archer in Rome", "1 archer more than blue’s supply"),
        ("tax", "spend 1 siege in Lombardy", "a city or a castle"),
        ("tax", "spend castle in Rome", "already has a castle"),
        ("tax", "spend castle in Burgundy", "disputed"),
        ("tax", "spend 9 crown cards", "8 crown cards left"),
        ("tax", "spend 0 footmen in Rome", "at least one"),
        ("siege", "expand Lombardy to Bavaria with 3 footmen", "one unit must stay"),
        ("siege", "expand Lombardy to Bavaria with 1 cavalry", "has only 3 footmen"),
        ("siege", "expand Lombardy to Venice with 1 footman", "does not border"),
        ("siege", "expand Lombardy to Zurich with 2 footmen", "needs a siege weapon"),
        ("siege", "expand Lombardy to Rome with 1 footman", "already holds"),
        ("siege", "expand Lombardy to Burgundy with 1 footman", "disputed"),
        ("siege", "expand Burgundy to Lorraine with 1 footman", "disputed"),
        (
            "siege",
            "expand Rome to Sardinia with 1 footman; to Lombardy with 1 siege",
            "one at most",
        ),
        ("split", "expand Lombardy via Bavaria to Buda with 2 footmen", "only an automaton"),
        ("split", "expand Rome to Sardinia with 1 footman; to Sardinia with 1 siege", "different"),
        ("split", "maneuver Lombardy to Paris with 1 footman", "own undisputed"),
        ("split", "maneuver Lombardy to Bavaria with 1 footman", "neither holds nor disputes"),
        ("fortify", "fortify Lombardy", "neither a city nor a castle"),
        ("siege", "assault Sardinia from Rome", "no land border"),
        ("siege", "assault Zurich from Lombardy", "no siege weapon"),
        ("siege", "assault Lombardy from Rome", "not an undisputed enemy"),
    ],
)
def test_an_illegal_order_is_refused_with_its_rule(card, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(crowded(card), move)


@pytest.mark.parametrize("card", ["tax", "split", "fortify", "siege"])
def test_every_listed_move_is_legal(card):
    state = crowded(card)
    moves = RISK.legal_moves(state)
    assert len(moves) > 3
    assert all(play(state, str(move)) != state for move in moves)
