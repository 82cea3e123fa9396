"""The readings by which an automaton acts whenever it can, and what 0.1.0 saved without them."""

from pathlib import Path

import pytest

from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.moves import Done
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from tests.games.risk_europe.rules.positions import BLUE, automaton, forces, reading, rules, story
from tests.games.risk_europe.rules.self_play import self_play

RELEASED = Path(__file__).parents[3] / "released"
HEMMED_IN = "Rome 14f, Lombardy 1f, Sardinia 1f, Kingdom of Sicily 1f"


@pytest.mark.parametrize(
    ("changes", "coins", "armies"),
    [
        ("", 1, "Lombardy 1f 1s, Rome 5f"),
        (reading("empty_row: tax"), 17, "Lombardy 1f, Rome 4f"),
        (reading("empty_row: pass"), 12, "Lombardy 1f, Rome 4f"),
    ],
)
def test_twelve_coins_and_no_city_for_a_castle(changes, coins, armies):
    state = automaton(
        "tax",
        "Rome 4f, Lombardy 1f",
        "Kiev 2f",
        coins=12,
        castles=["Rome", "Kiev"],
        changes=changes,
    )
    assert (state.camps[BLUE].coins, forces(state)) == (coins, armies)


def test_with_nothing_left_to_buy_it_taxes():
    state = automaton("tax", "Rome 35f 12a 12c 4s", "Kiev 2f", coins=12, castles=["Rome"])
    assert state.camps[BLUE].coins == 16


def test_spare_footmen_go_next_to_a_neutral_city():
    assert "maneuvers 10 footmen from Rome to Lombardy" in story("siege", HEMMED_IN, "Kiev 12f")
    assert "draws another" in story(
        "siege", HEMMED_IN, "Kiev 12f", changes=reading("idle_armies: stay")
    )


def test_an_army_far_from_any_city_comes_nearer():
    blue = "Portugal 9f, Madrid 1f, Paris 1f, Dublin 1f, Bejaia 1f"
    assert "maneuvers 8 footmen from Portugal" in story("split", blue, "Kiev 1f")


def test_no_tax_card_is_wasted_while_there_is_a_city_to_tax():
    for deal in range(1, 21):
        for before, move, _, _ in self_play(rules(), deal):
            if move == Done() and "tax" in before.turn.orders:
                assert not reach.tax_yields(before, before.seat)


def test_a_save_of_the_first_release_keeps_its_readings_and_shares_its_list_with_new_games():
    old, _ = load_record(RELEASED / "format-1/games/risk-europe.yaml", CATALOGUE)
    readings = old.ruleset.automatons.readings
    assert (readings.reshuffles, readings.empty_row, readings.idle_armies) == (
        "when-empty",
        "pass",
        "stay",
    )
    new = RiskRecord(game="risk-europe", ruleset=rules().model_copy(update={"id": old.ruleset.id}))
    assert list_id(new, 4) == list_id(old, 4) == "25838e00cbe3cdb1"
