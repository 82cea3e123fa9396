import pytest

from kingdom_gui.core.errors import IllegalMove, MalformedMove
from kingdom_gui.core.play.match import Match
from kingdom_gui.games.kingdomino.rules.aids import shares, worth
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import parse_move
from kingdom_gui.games.kingdomino.rules.state import Phase
from tests.helpers import legal, play, timeline_of, variant

SHORT = "extends: crown-of-thorns\ntable: {1: {dominoes: 12}}\ntiles: {dominoes: {18: L0 G0}}\n"
DEAL = [13, 45, 46, 47, 18, 41, 42, 43, 19, 36, 37, 38]
COURT = ["farmer", "lake-building", "archer", "queen"]
TWO = ("pick 13", "place 13 1,0 2,0", "pick 18")  # wheat and wood
FOUR = (*TWO, "pass", "place 18 0,1 1,1", "pick 19")  # and a fish and a sheep
ALL_FOUR = "pay 1,0 2,0 0,1 1,1"


def solo(*moves, keys="", **record):
    record = {"options": ["the-court"], "deal": DEAL, "court": COURT, **record}
    return play(timeline_of(variant(SHORT + keys), **record), *moves)


def rows(timeline):
    return kingdom_rows(timeline.state.holdings[0].kingdom, timeline.state.rules.tiles)


def test_the_box_has_59_tokens_and_25_tiles():
    rules = variant("extends: classic").with_options(["the-court"])
    assert sum(len(on) for domino in rules.tiles.box.values() for on in domino.marks) == 59
    assert len(rules.court.pile) == 25


def test_there_is_a_step_after_the_pick_only_if_something_can_be_bought():
    assert solo("pick 13").state.phase is Phase.PLACE
    game = solo(*TWO)
    assert rows(game) == ["C W0+ F0+"]
    buys = [
        f"buy {tile} {at} pay 1,0 2,0" for tile in ("farmer", "archer") for at in ("1,0", "2,0")
    ]
    assert legal(game) == [*buys, "pass"]
    assert solo(*TWO, court=["lake-building"] * 3).state.phase is Phase.PLACE


def test_a_face_up_tile_is_paid_in_either_order_and_replaced_with_the_next_line():
    game = solo(*TWO, "buy Farmer 1,0 pay 2,0 1,0")
    assert (rows(game), game.record.moves[-1]) == (["C W0:farmer F0"], "buy farmer 1,0 pay 1,0 2,0")
    assert game.played[-1].after.market.face_up == ("lake-building", "archer")
    assert game.state.market.face_up == ("lake-building", "archer", "queen")
    characters = shares.character_shares(game.state.holdings[0].kingdom, game.state.rules)
    assert [(each.name, each.points) for each in characters] == [("Farmer", 3)]


def test_four_tokens_buy_any_tile_of_the_pile():
    game = solo(*FOUR, f"buy archer 1,1 {ALL_FOUR}")
    assert rows(game) == ["C W0 F0", "L0 G0:archer ."]
    assert ("archer" in game.state.market.face_up, "archer" in game.state.market.pile) == (
        True,
        False,
    )


@pytest.mark.parametrize(("allowed", "phase"), [("true", Phase.BUY), ("false", Phase.OVER)])
def test_the_last_round_has_a_step_after_its_domino(allowed, phase):
    keys = f"readings: {{buys_in_last_round: {allowed}}}"
    assert solo(*FOUR, "pass", "place 19 -1,0 -2,0", keys=keys).state.phase is phase


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("buy king 1,0 pay 1,0 2,0", "“King” is not face up"),
        (f"buy farmer 1,0 {ALL_FOUR}", "no tile “Farmer” is left in the face-down pile"),
        ("buy farmer 1,0 pay 1,0 2,0 0,1", "costs 2 tokens, and one from the pile 4"),
        ("buy farmer 1,0 pay 1,0 1,0", "different kinds"),
        ("buy farmer 1,0 pay 1,0 0,0", "no token on 0,0"),
        ("buy farmer 0,1 pay 1,0 2,0", "“Farmer” cannot go on a square with a token"),
        ("buy farmer 0,0 pay 1,0 2,0", "“Farmer” cannot go on the castle"),
        ("buy farmer 3,3 pay 1,0 2,0", "no square at 3,3"),
        ("buy lake-building 1,0 pay 1,0 2,0", "“Boathouse” goes only on lake"),
        ("buy farmer", "name the square and the tokens"),
        ("place 19 -1,0 -2,0", "must first buy a tile, or pass"),
    ],
)
def test_a_purchase_is_refused_with_its_reason(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        solo(*FOUR, move)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("buy famer 1,0 pay 1,0 2,0", "did you mean 'farmer'"),
        ("buy farmer 1,0", "like 'buy farmer 1,0 pay 0,1 2,2'"),
        ("quest bleak", "unknown quest 'bleak'"),
        ("giant", "like 'giant 1,0'"),
        ("pass 1", "like 'pass'"),
    ],
)
def test_a_malformed_move_is_refused(text, cause):
    with pytest.raises(MalformedMove, match=cause):
        parse_move(text)


def test_a_variant_sets_the_prices_and_the_copies():
    keys = "the_court: {Price: 1, face_up: 2, copies: {king: 0, queen: 3}}"
    game = solo(*TWO, keys=keys)
    assert legal(game) == ["buy farmer 1,0 pay 1,0", "buy farmer 2,0 pay 2,0", "pass"]
    assert [game.state.market.pile.count(tile) for tile in ("king", "queen")] == [0, 3]


def test_the_sensible_payment_spares_the_tokens_that_score():
    rules = variant("extends: classic").with_options(["the-court"])
    kingdom = read_kingdom("W0+ W0:farmer S0 F0+ / C . . L0+ / W0+ . . L0+", rules.tiles)
    assert set(worth.sensible_payment(kingdom, "fisherman", (2, 0), 2)) == {(0, 2), (3, 2)}
    assert (3, 0) in worth.sensible_payment(kingdom, "king", (3, 0), 2)
    assert worth.sensible_payment(kingdom, "king", (2, 0), 4) is None
    offered = worth.purchases(kingdom, rules, "wheat-building", 2)
    assert {cell: points for cell, (_, points) in offered.items()} == {(0, 0): 2 - 3, (0, 2): 1}


def test_a_real_box_gives_the_tiles_and_they_are_undone_and_redone():
    game = solo(court=["king"])
    match = Match(game.game, game.record)
    assert match.timeline.summary.waiting_for == "2 tiles of The Court"
    with pytest.raises(IllegalMove, match="no tile “King” is left"):
        match.play(parse_move("tile king"))
    for text in ("tile archer", "tile archer", "pick 13"):
        match.play(parse_move(text))
    match.undo()
    match.undo()
    reopened = Match(game.game, match.record)
    assert reopened.record.court == ("king", "archer")
    reopened.redo()
    assert reopened.state.market.face_up == ("king", "archer", "archer")


def test_a_tracked_draft_notes_purchases_only_for_a_computer_rival():
    keys = {"options": ["the-court"], "track": "draft", "deal": list(range(1, 9))}
    opening = ("pick 1", "pick 2", "pick 3", "pick 4", "pick 5")
    people = play(timeline_of("classic", seats=["Ann", "Bo"], **keys), *opening)
    assert people.state.phase is Phase.PICK
    seats = ["Ann", {"name": "Bo", "player": "greedy"}]
    game = play(timeline_of("classic", seats=seats, court=COURT, **keys), *opening)
    assert play(game, "buy farmer").state.market.face_up == ("lake-building", "archer")
    assert "king" not in play(game, "buy king pile").state.market.pile
