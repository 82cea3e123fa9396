"""Beside a real board: corrections, the kept map and the round's checklist."""

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.risk_europe.rules import my_box
from kingdom_gui.games.risk_europe.rules.words.checklist import changes
from tests.games.risk_europe.rules.positions import (
    BLUE,
    RED,
    RISK,
    at_battles,
    forces,
    holding,
    play,
    position,
    record,
)


def test_a_territory_and_a_purse_can_be_corrected():
    state = play(
        position("Rome 1f", "Kiev 1f"),
        "set territory Rome; seat 2 holds with 2 archers; seat 1 attacks with 1 siege; castle",
        "set territory Kiev",
        "set purse seat 2; 9 coins; 1 crown card",
    )
    assert (forces(state), forces(state, RED), state.castles) == ("Rome 1s", "Rome 2a", {"Rome"})
    assert (state.camps[RED].coins, state.crowns(RED), state.disputes["Rome"].camp) == (9, 3, BLUE)


def test_a_correction_is_undone_by_itself_even_on_an_automatons_turn():
    match = Match(RISK, record("Rome 1f", "Kiev 1f"), paced=True)
    match.play(RISK.parse("draw tax", match.state))
    before = match.state
    match.play(RISK.parse("set purse seat 1; 9 coins", before))
    match.undo()
    assert match.state == before


def test_correcting_a_battlefield_starts_its_battle_again_or_ends_it():
    state = at_battles("Rome 1f, Wales 1f", "Kiev 1f, Wales 1f", attacks={"Wales": "blue"})
    assert play(state, "set territory Wales; seat 1 holds with 1 footman").round == 2
    again = "set territory Wales; seat 1 holds with 1 footman; seat 2 attacks with 1 archer"
    assert play(state, again).battle.attacker == RED


def test_a_corrected_map_is_played_on():
    state = holding("tax", "Estonia 1f, Polotsk 1f, Kiev 1f")
    state = play(
        state,
        "set border Estonia; Polotsk; land",
        "set tax Kiev; 5",
        "set bonus Kiev; when_taxed 1 cavalry",
        "tax Kiev",
    )
    assert (state.camps[BLUE].coins, state.army("Rusland", BLUE).cavalry) == (7, 1)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("set territory Wales; seat 1 holds with 35 footmen", "36 footmen, but its supply is 35"),
        ("set territory Wales; seat 3 holds with 1 footman", "no seat 3"),
        ("set territory Wales; seat 1 attacks with 1 footman", "needs a holder"),
        ("set territory Wales; seat 1 holds with 0 footmen", "at least one unit"),
        ("set purse seat 1; 0 coins; 9 crown cards", "the supply is 8"),
        ("set border Wales; Wales; land", "itself"),
        ("set border Portugal; Madrid; none", "no neighbour"),
        ("set tax Rome; 100", "0 to 99"),
        ("set bonus Wales; free_maneuver", "only a city"),
    ],
)
def test_an_impossible_correction_is_refused(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(position("Rome 1f", "Kiev 1f"), move)


def test_map_corrections_of_several_games_are_kept_until_undone():
    start = position("Rome 1f", "Kiev 1f")
    one = play(start, "set border Estonia; Polotsk; sea", "set bonus London; coins_per_win 1")
    other = play(start, "set tax Rome; 5")
    my_box.keep(CATALOGUE, start.board, one.board)
    my_box.keep(CATALOGUE, start.board, other.board)
    kept = my_box.box_rules(CATALOGUE).map
    assert (kept["Polotsk"].sea, kept["Rome"].tax) == (("Estonia",), 5)
    assert kept["England"].bonus == one.board["England"].bonus
    my_box.keep(CATALOGUE, one.board, start.board)
    my_box.keep(CATALOGUE, other.board, start.board)
    assert my_box.box_rules(CATALOGUE).id == "risk-europe-solo"


def test_keeping_a_correction_leaves_the_users_other_keys():
    start = position("Rome 1f", "Kiev 1f")
    my_box.keep(CATALOGUE, start.board, play(start, "set tax Rome; 5").board)
    path = my_box.box_file(CATALOGUE)
    path.write_text(path.read_text("utf-8") + "victory: {crowns: 8}\n", "utf-8")
    my_box.keep(CATALOGUE, start.board, play(start, "set tax Kiev; 3").board)
    assert my_box.box_rules(CATALOGUE).victory.crowns == 8


def test_a_round_ends_with_a_checklist_of_what_changed():
    moves = ("stack king-me split", "stack king-me tax", "done", "done")
    moves += ("expand Lombardy to Rome with 2 footmen", "done")
    game = record("Lombardy 3f, Paris 1f", "Kiev 1f", people=["blue", "red"])
    timeline = Timeline.replay(RISK, game.model_copy(update={"moves": moves}))
    found = changes(timeline.steps[0].before, timeline.state)
    assert [(change.subject, change.was, change.now) for change in found] == [
        ("Lombardy", "blue with 3 footmen", "blue with 1 footman"),
        ("Rome", "empty", "blue with 2 footmen"),
        ("blue", "0 coins, 1 crown", "4 coins, 3 crowns"),
        ("First-player marker", "blue", "red"),
    ]
