"""Capitals, the placement table and the starting purse."""

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.match import Match
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import Step
from tests.games.risk_europe.rules.positions import RISK, its_move, play, reading, rules

PLAYER = 3


def new_game(ruleset=None):
    return RISK.start(RiskRecord(game="risk-europe", ruleset=ruleset or rules()))


def drawn(state, *capitals):
    for capital in capitals:
        state = play(state, f"capital {capital}")
        state = play(state, str(its_move(state)))
    return state


def whole_setup(ruleset=None):
    state = drawn(new_game(ruleset), "Rome", "Paris", "Kiev")
    state = drawn(play(state, "settle 4 in London; rest in Wales"), "Berlin", "Madrid", "Stockholm")
    return play(state, "settle 1 in Constantinople; rest in Bulgaria")


def placements(capital, taken, changes=""):
    state = new_game(rules(changes))
    for territory in taken:
        state = state.with_army(territory, 1, Army(1))
    state = play(state, f"capital {capital}")
    return {(move.footmen, move.neighbour) for move in (its_move(state, k) for k in range(16))}


@pytest.mark.parametrize(
    ("capital", "taken", "footmen", "neighbours"),
    [
        ("Madrid", [], 3, ["Valencia"]),
        ("Paris", [], 3, ["Lorraine"]),
        ("Paris", ["Lorraine"], 3, ["Normandy"]),
        ("Paris", ["Lorraine", "Normandy"], 3, ["Navarre"]),
        ("London", [], 3, ["Lorraine"]),
        ("London", ["Lorraine"], 3, ["Normandy"]),
        ("London", ["Lorraine", "Normandy"], 3, ["Wales"]),
        ("Stockholm", [], 3, ["Denmark"]),
        ("Stockholm", ["Denmark"], 3, ["Finland"]),
        ("Kiev", [], 2, ["Smolensk"]),
        ("Rome", [], 3, ["Lombardy"]),
        ("Berlin", [], 3, ["Lorraine"]),
        ("Berlin", ["Lorraine"], 3, ["Denmark"]),
        ("Berlin", ["Lorraine", "Denmark"], 3, ["Bohemia", "Franconia"]),
        ("Constantinople", [], 3, ["Bulgaria"]),
        ("Kiev", ["Smolensk"], 2, ["Galicia", "Polotsk"]),
        ("Constantinople", ["Bulgaria"], 5, [None]),
    ],
)
def test_the_placement_table_and_its_fallbacks(capital, taken, footmen, neighbours):
    assert placements(capital, taken) == {(footmen, name) for name in neighbours}


def test_the_fallback_can_be_the_first_free_neighbour():
    assert placements("Kiev", ["Smolensk"], reading("fallback_neighbour: first")) == {
        (2, "Galicia")
    }


def test_each_camp_has_ten_footmen_and_a_castle_on_its_first_capital():
    state = whole_setup()
    assert [state.on_board(seat) for seat in range(4)] == [Army(10)] * 4
    assert state.castles == {"Rome", "France", "Rusland", "England"}


def test_each_camp_has_five_coins_and_the_tax_of_its_two_capitals():
    assert [camp.coins for camp in whole_setup().camps] == [13, 11, 10, 11]


def test_the_difficulty_gives_only_the_automatons_more_coins():
    state = whole_setup(rules().with_extra_coins(5))
    assert [camp.coins for camp in state.camps] == [18, 16, 15, 11]


def test_the_player_goes_last():
    state = whole_setup()
    assert (state.round, state.step, state.seat) == (1, Step.STACK, PLAYER)
    assert state.turn_order[-1] == PLAYER


def test_automatons_draw_random_gold_cities_and_the_player_chooses_among_the_other_five():
    firsts = set()
    for deal in range(40):
        state = Match(RISK, RiskRecord(game="risk-europe", ruleset=rules(), deal_number=deal)).state
        assert len({move.capital for move in RISK.legal_moves(state)} - state.castles) == 5
        firsts.update(state.cities(0))
    assert firsts == {name for name, place in rules().map.items() if place.gold}


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("settle 3 in Rome; rest in Sardinia", "Rome is already taken"),
        ("settle 3 in Buda; rest in Serbia", "gold city"),
        ("settle 3 in Constantinople; rest in Athens", "without a city: Bulgaria"),
        ("settle 3 in London; rest in Lorraine", "free neighbour"),
        ("settle 5 in London; rest in Wales", "at least one"),
        ("settle 5 in London", "free neighbour"),
        ("tax Rome", "waiting for footmen to be placed"),
    ],
)
def test_the_players_placement_is_checked(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(drawn(new_game(), "Rome", "Paris", "Kiev"), move)


def test_an_automaton_settles_where_it_drew():
    with pytest.raises(IllegalMove, match="drew Rome"):
        play(new_game(), "capital Rome", "settle 3 in London; rest in Wales")
