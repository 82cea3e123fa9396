"""The player's moves, the round's end and the wealth sheet."""

import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.le_havre.rules import dummy, wealth
from kingdom_gui.games.le_havre.rules.briefing import briefing
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from tests.games.le_havre.rules.games import PILES, game, plainly, said
from tests.helpers import legal, play


def my_turn(*moves):
    return game("roll 1", *moves, proposals=PILES)


def mine(timeline):
    return timeline.state.harbour.owned_by(Owner.PLAYER)


def test_seats_alternate_straight_through_the_rounds_end():
    steps = plainly(game(), 9).played
    assert [step.before.actor for step in steps] == [DUMMY, PLAYER] * 4 + [DUMMY]
    assert [step.before.round for step in steps] == [1] * 7 + [2] * 2


def test_a_disc_stays_and_blocks_while_its_owner_takes_offers():
    timeline = my_turn("enter construction-firm", "roll 1", "take wood")
    assert "roll 9 construction-firm" not in legal(timeline)


@pytest.mark.parametrize(
    ("owner", "words"), [("dummy", "Pay 2 food or 1 franc to the supply"), ("player", "no fee")]
)
def test_fees(owner, words):
    assert words in said(my_turn(f"set owner marketplace {owner}", "enter marketplace"))


def test_the_construction_firm_builds_twice_even_from_one_pile():
    timeline = my_turn("enter construction-firm", "build 3", "build 8")
    assert mine(timeline) == ["fishery", "smokehouse"]
    assert not [move for move in legal(timeline) if move.startswith("build")]


def test_buying_and_selling_send_a_disc_home():
    bought = game("roll 9 construction-firm", "buy construction-firm")
    assert (bought.state.harbour.discs, bought.state.actor) == ((None, None), PLAYER)
    sold = play(bought, "enter construction-firm", "sell construction-firm")
    assert sold.state.harbour.discs == (None, None)
    assert "to the town for 4 francs" in said(sold)


def test_ships_are_built_bought_and_sold_from_the_top():
    timeline = my_turn("set ships wooden 2 4 6", "set owner wharf town", "buy ship wooden")
    timeline = play(timeline, "enter wharf", "build ship wooden", "sell ship wooden 6")
    assert timeline.state.harbour.ship_piles["wooden"] == (2, 6)
    assert [ship.value for ship in timeline.state.harbour.fleet] == [4]


def test_a_build_in_the_rounds_last_turn_comes_before_the_towns():
    entered = play(plainly(game(proposals=PILES), 13), "enter building-firm-1")
    assert entered.state.harbour.owner("marketplace") is Owner.TOWN
    built = play(entered, "build marketplace")
    assert mine(built) == ["marketplace"]
    told = [chore.notice.text for chore in briefing(built)][-7:]
    assert told[:2] == [
        "Move your disc to the Building Firm (4). Entry is free.",
        "Build the Marketplace with 2 wood.",
    ]
    assert [text for text in told if "town" in text] == ["Give the town the Fishery."]
    assert built.state.harbour.owner("fishery") is Owner.TOWN
    assert built.state.harbour.ship_piles == entered.state.harbour.ship_piles
    assert built.state.offers == entered.state.offers


def test_a_ship_bought_in_the_rounds_last_turn_feeds():
    ended = plainly(game(), 14)
    assert "pay 4 food" in said(ended)
    assert "pay 0 food. 4, less 4" in said(play(ended, "buy ship wooden"))


def test_interest_is_announced_at_its_tile_only():
    assert [n for n in range(1, 15) if "Interest" in said(plainly(game(), n))] == [4, 11]


def test_the_full_games_round_cards():
    timeline = plainly(game(deal_number=1), 98)
    ends = [" ".join(e.text for e in step.events) for step in timeline.played[6::7]]
    food = [3, 4, 5, 7, 9, 11, 13, 15, 16, 17, 18, 19, 20, 20]
    assert all(f"pay {due} food" in end for due, end in zip(food, ends, strict=True))
    assert [n for n, end in enumerate(ends, 1) if "no harvest" in end] == [14]
    assert [n for n, end in enumerate(ends, 1) if "special" in end] == [3, 6, 9, 12]
    harbour = timeline.state.harbour
    assert harbour.ship_piles == {
        "wooden": (2, 2, 4, 4, 6),
        "iron": (4, 6, 8, 10),
        "steel": (16, 20, 24),
        "liner": (34, 30),
    }
    standard = [key for key in harbour.built[3:] if key not in harbour.specials]
    assert standard == ["marketplace", "fishery", "bakehouse", "charcoal-kiln"]
    assert len(harbour.specials) == 4


def test_an_unnamed_special_building_holds_up_only_a_nine():
    timeline = plainly(game(), 22)
    assert (timeline.state.harbour.unnamed_specials, timeline.summary.waiting_for) == (1, None)
    rolled = play(timeline, "roll 9")
    assert rolled.summary.waiting_for == "the town’s special building"
    assert dummy.throw(timeline.state, timeline.record, 9).choice is None
    named = play(rolled, "special Fish Market", "roll 9 fish-market")
    assert named.record.specials == ("fish-market",)


def test_occupied_buildings_are_open_in_the_final_action():
    final = game("set owner 3 dummy", "set disc dummy 3", "set turn 14 7", "take wood")
    assert play(final, "enter fishery").is_over


def test_the_final_action_must_leave_your_own_building_unless_the_ruleset_is_older():
    moves = ("set owner 3 town", "set disc player 3", "set turn 14 7", "take wood", "enter fishery")
    with pytest.raises(IllegalMove, match="occupied by your own disc"):
        game(*moves)
    assert game(*moves, keys="final_may_stay: null").is_over


def test_each_wharf_takes_one_brick_before_its_first_ship_that_is_not_wooden():
    ships = "set ships wooden 2", "set ships iron 4 6 8"
    timeline = game("set owner wharf town", "set owner wharf-2 town", *ships)
    bricks = []
    for wharf, ship in [("wharf", "wooden"), ("wharf", "iron"), ("wharf", "iron"), ("17", "iron")]:
        visit = "roll 1", "set disc player home", f"enter {wharf}", f"build ship {ship}"
        timeline = play(timeline, "set turn 2 2", "set turn 1 1", *visit)
        bricks.append("1 brick" in said(timeline))
    assert bricks == [False, True, False, True]


def test_a_visit_says_its_fee_and_its_effect():
    told = said(my_turn("set owner smelter town", "enter smelter"))
    assert "Pay 2 francs to the supply. Take 1 iron, 1 coal and 1 coke." in told


def test_every_shipped_building_says_what_it_does_and_what_builds_it():
    set_up = game().state.set_up
    assert [key for key, card in set_up.buildings.items() if not (card.effect or card.bonus)] == []
    numbered = (set_up.buildings[key] for key in set_up.numbered.values())
    assert all(bool(card.materials) == card.can_build for card in numbered)


def test_a_corrected_game_is_marked():
    assert (game("roll 1").summary.corrected, game("set wood 1").summary.corrected) == (False, True)


@pytest.mark.parametrize("last", ["build 3", "done"])
def test_a_final_visit_builds_before_the_game_ends(last):
    moves = ["set turn 14 7", "take wood", "enter construction-firm", "build 1"]
    timeline = game(*moves, proposals=PILES)
    assert not timeline.is_over
    assert play(timeline, last).is_over


def test_wealth():
    owned = ["town-hall", "bank", "business-park", "guildhouse", "wharf", "fishery", "church"]
    timeline = game(*(f"set owner {key} player" for key in owned), "set fleet iron 4 liner 34")
    timeline = play(timeline, "set turn 14 7", "take wood", "take fish")
    bonuses = {"town-hall": 10, "bank": 7, "business-park": 2, "guildhouse": 4}
    assert wealth.bonuses(timeline.state) == bonuses
    assert timeline.summary.standings[PLAYER].score is None
    counted = play(timeline, "wealth cash 20 loans 2")
    assert counted.summary.standings[PLAYER].score == 86 + 38 + 23 + 20 - 14


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["take iron"], "the iron offer is empty"),
        (["take wood", "take fish"], "the dummy’s turn"),
        (["set disc dummy building-firm-1", "enter building-firm-1"], "occupied by the dummy’s"),
        (["set disc player building-firm-1", "enter building-firm-1"], "occupied by your own"),
        (["enter fishery"], "has not been built"),
        (["enter fishry"], "did you mean 'fishery'"),
        (["set owner bank town", "enter bank"], "cannot be entered"),
        (["build fishery"], "first enter a building firm"),
        (["buy wharf"], "not on top of its pile"),
        (["buy sawmill"], "not among the proposals"),
        (
            ["set owner 1 box", "set owner 7 box", "enter building-firm-1", "build 10"],
            "only bought",
        ),
        (["set owner church town", "buy church"], "cannot be bought"),
        (["set owner wharf dummy", "buy wharf"], "never sells"),
        (["sell construction-firm"], "not yours"),
        (["buy ship wooden"], "no wooden ship is on offer"),
        (["set ships liner 34", "buy ship liner"], "not for sale"),
        (["set ships iron 4", "build ship iron"], "first enter a wharf"),
        (["sell ship iron 4"], "no such ship"),
        (["set turn 2 2", "buy fishery"], "only in your own turn"),
        (["done"], "take an offer or enter"),
        (["wealth cash 3"], "after the final action"),
        (["set turn 15 1"], "14 rounds of 7 turns"),
        (["set owner farm proposal"], "not a proposal in this game"),
        (["set piles 1 3 / 5 / 3"], "building 3 is there twice"),
        (["set fleet raft 2"], "no ship 'raft'"),
        (["set supply 1 3"], "take back a wrong one with undo"),
        (["special farm"], "no special building is due"),
    ],
)
def test_refusals_name_the_rule(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        my_turn(*moves)


def test_the_simple_mode_states_the_rule_and_keeps_only_the_clock():
    timeline = game("roll 3", options=["light", "short"], supply=())
    assert said(timeline).startswith("3: Return the wood offer to the supply. If it is empty")
    assert legal(timeline) == ["done"]
    with pytest.raises(IllegalMove, match="simple mode"):
        play(timeline, "take wood")
    again = play(timeline, "done", "roll 10", "roll 2")
    assert (again.state.turn, again.state.actor) == (3, PLAYER)
