"""Whole games: between automatons, with a person playing at random, and through a save."""

from collections import Counter

import pytest

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.storage.record_file import load_record, record_text
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.risk_europe.rules.events import (
    CardShown,
    Lost,
    Reshuffled,
    RoundEnded,
    with_reason,
)
from kingdom_gui.games.risk_europe.rules.moves import Assault, Expand, Maneuver, Roll
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from tests.games.risk_europe.rules.positions import RISK, rules
from tests.games.risk_europe.rules.self_play import self_play
from tests.helpers import play, timeline_of


def check_supplies(state):
    assert min(state.castles_left, state.crown_cards_left) >= 0
    for seat, camp in enumerate(state.camps):
        assert min(camp.coins, *state.reserve(seat)) >= 0
    for force in (*state.holders.values(), *state.disputes.values()):
        assert min(force.army) >= 0
        assert force.army


def check_decks(before, events, shown):
    """No deck is shuffled in mid-round, so no card comes up more often than it has copies."""
    for event in events:
        if isinstance(event, Reshuffled):
            assert any(isinstance(each, RoundEnded) for each in events)
        elif isinstance(event, CardShown):
            shown[key := (before.round, event.camp, event.card)] += 1
            assert shown[key] <= before.rules.cards[event.card].copies


def units(state):
    return sum(f.army.size for f in (*state.holders.values(), *state.disputes.values()))


def test_200_games_between_automatons_are_legal_keep_to_the_supply_and_end():
    winners = Counter()
    for deal in range(1, 201):
        shown = Counter()
        for before, move, after, events in self_play(rules(), deal):
            check_decks(before, events, shown)
            if not isinstance(move, Assault | Expand | Maneuver | Roll):
                if after.holders is not before.holders or after.castles is not before.castles:
                    check_supplies(after)
            elif not any(isinstance(event, RoundEnded) for event in events):
                lost = sum(event.army.size for event in events if isinstance(event, Lost))
                assert units(after) == units(before) - lost
        check_supplies(after)
        assert after.round < after.rules.victory.last_round, f"deal {deal} stalls"
        winners.update(after.winners)
    assert set(winners) == {0, 1, 2, 3}


@pytest.mark.parametrize("deal", range(4))
def test_a_game_with_a_person_survives_its_save_with_the_same_log(deal, write):
    match = Match(RISK, RiskRecord(game="risk-europe", ruleset=rules(), deal_number=deal))
    dice = Dice(deal, "person")
    while not match.state.over:
        match.play(dice.choice(RISK.legal_moves(match.state)))
        check_supplies(match.state)
    _, replayed = load_record(write("game.yaml", record_text(match.record)), CATALOGUE)
    log = [with_reason(event) for step in replayed.steps for event in step.events]
    assert log == [with_reason(event) for step in match.timeline.steps for event in step.events]
    assert replayed.summary == match.timeline.summary
    assert not any("by hand" in line for line in log)


def test_at_a_real_board_nothing_is_invented():
    match = Match(RISK, RiskRecord(game="risk-europe", ruleset=rules()))
    assert match.timeline.summary.waiting_for == "a capital to be drawn for Blue"
    match.play(RISK.parse("capital Rome", match.state))
    assert match.record.moves == ("capital Rome", "settle 3 in Rome; rest in Lombardy")


def test_a_draw_moves_the_dice_on_and_a_correction_does_not():
    start = timeline_of(rules())
    corrected, drawn = play(start, "set tax Rome; 5"), play(start, "capital Rome")
    assert start.dice().below(10**9) == corrected.dice().below(10**9) != drawn.dice().below(10**9)
