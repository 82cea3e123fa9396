"""Every line of the dummy's table, and every reading."""

from collections import Counter
from dataclasses import replace

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.le_havre.rules import dummy
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from tests.games.le_havre.rules.games import PILES, game, offers, plainly, said
from tests.helpers import legal, play

GOODS = ["franc", "fish", "wood", "clay", "iron", "grain", "cattle"]


def cleared(timeline):
    return timeline.played[-1].events[0].subject[1]


@pytest.mark.parametrize(("face", "good"), list(enumerate(GOODS, 1)))
def test_one_to_seven_clear_their_offer(face, good):
    step = game(f"roll {face}", options=["short"]).played[-1]
    assert step.before.offers[good] > 0
    assert step.after.offers == {**step.before.offers, good: 0}
    assert step.after.turn == 1


@pytest.mark.parametrize(
    ("counts", "face", "keys", "good"),
    [
        ({"fish": 2, "wood": 5, "cattle": 4}, 5, None, "wood"),
        ({"fish": 3, "grain": 3}, 4, None, "grain"),
        ({"fish": 3, "wood": 3}, 5, None, "fish"),
        ({"franc": 3, "grain": 3}, 7, None, "franc"),
        ({"fish": 3, "grain": 3}, 4, "dummy: {tied_offers: first}", "fish"),
    ],
)
def test_an_empty_offer_passes_to_the_fullest(counts, face, keys, good):
    timeline = game(*offers(**counts), f"roll {face}", keys=keys)
    assert cleared(timeline) == good
    assert timeline.played[-1].after.offers[good] == 0
    assert "which is empty" in said(timeline)


@pytest.mark.parametrize(("reading", "seat"), [("roll_again", DUMMY), ("pass", PLAYER)])
def test_other_empty_offer_rules(reading, seat):
    timeline = game("roll 5", keys=f"dummy: {{empty_offer: {reading}}}")
    assert timeline.state.actor == seat
    assert timeline.state.offers["franc"] == 3


def test_with_every_offer_empty_the_turn_passes():
    assert game(*offers(), "roll 1").state.actor == PLAYER


def test_eight_takes_the_lowest_proposal_without_knowing_the_piles():
    timeline = game("roll 8", "take wood", "roll 8")
    assert timeline.state.harbour.owned_by(Owner.DUMMY) == ["marketplace", "fishery"]
    assert timeline.summary.waiting_for is None


@pytest.mark.parametrize(("reading", "taken"), [("any", "clay-mound"), ("buildable", "wharf")])
def test_eight_and_a_proposal_that_cannot_be_built(reading, taken):
    gone = [f"set owner {number} box" for number in (1, 3, 5, 7, 8, 9)]
    timeline = game(*gone, "roll 8", keys=f"dummy: {{proposals: {reading}}}", proposals=PILES)
    assert timeline.state.harbour.owned_by(Owner.DUMMY) == [taken]


def test_nine_may_enter_anyones_building_that_is_open_and_empty():
    timeline = game(
        "set owner fishery player",
        "set owner wharf dummy",
        "set owner bank town",
        "set disc dummy building-firm-1",
        "set disc player building-firm-2",
    )
    assert dummy.choices(timeline.state, 9) == ["construction-firm", "fishery", "wharf"]
    assert play(timeline, "roll 9 fishery").state.harbour.discs == ("fishery", "building-firm-2")


def test_a_ruleset_may_let_the_dummy_stay():
    timeline = game("set disc dummy building-firm-1", keys="dummy: {may_stay: true}")
    assert "roll 9 building-firm-1" in legal(timeline)


@pytest.mark.parametrize("face", [10, 0])
def test_ten_removes_the_top_ship_of_a_pile(face):
    timeline = game("set ships wooden 2 4", "set ships iron 6", f"roll {face} wooden")
    assert timeline.state.harbour.ships_on_offer == {"wooden": 2, "iron": 6}


def test_a_choice_of_one_need_not_be_written():
    state = game("set ships wooden 2", "roll 10").state
    assert (state.harbour.ships_on_offer, state.actor) == ({}, PLAYER)


def test_a_choice_that_the_record_lacks_is_waited_for():
    timeline = game("roll 9")
    assert timeline.summary.waiting_for == "the building that the dummy’s 9 chooses"
    assert len(legal(timeline)) == 3
    assert play(timeline, "roll 9 construction-firm").state.actor == PLAYER


NOTHING_TO_TAKE = {
    8: [f"set owner {number} box" for pile in PILES for number in pile],
    9: [
        "set owner construction-firm box",
        "set owner building-firm-2 box",
        "set disc player building-firm-1",
    ],
    10: [],
}


@pytest.mark.parametrize("face", NOTHING_TO_TAKE)
def test_with_nothing_to_take_it_rolls_again(face):
    before = game(*NOTHING_TO_TAKE[face])
    after = play(before, f"roll {face}")
    assert (after.state.actor, after.state.offers) == (DUMMY, before.state.offers)
    assert said(after).startswith("Roll again.")


@pytest.mark.parametrize(("face", "seat"), [(8, DUMMY), (10, PLAYER)])
def test_a_ten_without_a_ship_has_a_reading_of_its_own(face, seat):
    timeline = game(*NOTHING_TO_TAKE[face], f"roll {face}", keys="dummy: {no_ship: pass}")
    assert timeline.state.actor == seat


@pytest.mark.parametrize("options", [[], ["light"]])
def test_the_program_rolls_again_by_itself(options):
    games = [game(id=f"game-{number}", options=options) for number in range(30)]
    thrown = [dummy.throws(each.state, each.record) for each in games]
    assert any(len(rolls) > 1 for rolls in thrown)
    for rolls in thrown:
        assert [roll.face == 10 for roll in rolls] == [True] * (len(rolls) - 1) + [False]


def test_its_final_nine_may_join_your_disc_but_not_stay():
    discs = "set disc dummy building-firm-1", "set disc player building-firm-2"
    final = game(*discs, "set turn 14 7", "take wood", keys="dummy: {final_action: true}")
    assert dummy.choices(final.state, 9) == ["building-firm-2", "construction-firm"]


@pytest.mark.parametrize("reading", ["nothing_to_take: pass", "rolls: {%s}"])
def test_it_never_rolls_for_ever(reading):
    only_ships = ", ".join(f"{face}: ship" for face in range(1, 11))
    timeline = game("roll 10", keys=f"dummy: {{{reading.replace('%s', only_ships)}}}")
    assert timeline.state.actor == PLAYER


@pytest.mark.parametrize(("keys", "seat"), [(None, PLAYER), ("dummy: {final_action: true}", DUMMY)])
def test_who_has_a_final_action(keys, seat):
    state = plainly(game("set turn 14 7", "set wood 1", keys=keys), 1).state
    assert (state.is_final, state.actor) == (True, seat)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["roll 11"], "a D10 shows 1 to 10, not 11"),
        (["roll -1"], "not -1"),
        (["roll 1", "roll 2"], "it is your turn"),
        (["roll 3 fishery"], "chooses nothing"),
        (["roll 9 fishery"], "has not been built"),
        (["set disc player construction-firm", "roll 9 construction-firm"], "is occupied"),
        (["roll 10 iron"], "no ship on offer"),
        (["roll 9", "roll 3"], "has rolled 9"),
    ],
)
def test_bad_rolls_are_refused(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        game(*moves)


def test_zero_can_be_made_no_face():
    with pytest.raises(IllegalMove, match="not 0"):
        game("roll 0", keys="dummy: {zero_is_highest: false}")


def test_the_programs_die_is_fair_and_undo_never_rolls_again():
    timeline = game(deal_number=5)
    state, record = timeline.state, timeline.record
    faces = Counter(dummy.throw(replace(state, rolls=n), record).face for n in range(2000))
    assert sorted(faces) == list(range(1, 11))
    assert all(150 < count < 250 for count in faces.values())
    assert dummy.throw(play(timeline, "set wood 9").state, record) == dummy.throw(state, record)


def test_games_at_a_real_table_do_not_share_their_rolls():
    games = [game(id=f"game-{number}") for number in range(20)]
    assert len({dummy.throw(each.state, each.record).face for each in games}) > 4


@pytest.mark.parametrize(("chooser", "is_chosen"), [("program", True), ("player", False)])
def test_who_chooses_for_a_real_nine(chooser, is_chosen):
    timeline = game(keys=f"dummy: {{chooser: {chooser}}}")
    assert (dummy.throw(timeline.state, timeline.record, 9).choice is not None) == is_chosen
