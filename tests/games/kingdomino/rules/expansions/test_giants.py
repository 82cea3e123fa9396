import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.match import Match
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score, worth
from kingdom_gui.games.kingdomino.rules.corrections import Correction
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import parse_move
from kingdom_gui.games.kingdomino.rules.state import Phase
from tests.helpers import legal, play, timeline_of, variant

KEYS = {"options": ["age-of-giants"], "quests": ["bleak-king", "local-lake"]}
DUEL = "extends: classic\ntable: {2: {kings: 1, dominoes: 24, line: 4}}\n"
DEAL = [1, 2, 3, 19, 24, "A", "B", 4, 5, 6, 7, 8, 9, 49, 50, 10, 11, 12, 13, 14]
TO_GIANT = (
    *("pick 19", "pick 24", "place 19 1,0 2,0", "pick A", "place 24 1,0 2,0", "pick 5"),
    "place A -2,0 -1,0",
)
TO_SEND = (*TO_GIANT, "giant 1,0", "pick 49", "place 5 0,1 0,2", "pick 50", "place 49 1,1 2,1")


def duel(*moves, readings="", **keys):
    keys = {**KEYS, "seats": ["Ann", "Bo"], "deal": DEAL, **keys}
    return play(timeline_of(variant(DUEL + readings), **keys), *moves)


def rows(timeline, seat=0):
    return kingdom_rows(timeline.state.holdings[seat].kingdom, timeline.state.rules.tiles)


@pytest.mark.parametrize(
    ("ruleset", "seats", "left", "rounds", "size"),
    [
        ("classic", 2, "A F 30 49", 6, 5),
        ("classic", 3, "A 2 49", 12, 5),
        ("classic", 4, "A F 30 49", 12, 5),
        ("classic", 5, "A F 2 30 49", 12, 5),
        ("mighty-duel", 2, "A F 30 49", 12, 7),
        ("crown-of-thorns", 1, "A F 30 49", 12, 5),
    ],
)
def test_a_line_is_drawn_as_five_and_cut(ruleset, seats, left, rounds, size):
    game = timeline_of(ruleset, **KEYS, seats=list("abcde"[:seats]), deal=[49, "f", 2, "A", 30])
    assert legal(game) == [f"pick {number}" for number in left.split()]
    assert (game.state.set_up.rounds, game.state.frame.size) == (rounds, size)
    assert len(game.state.cut_out) == 5 - len(left.split())


def test_the_box_has_the_twelve_dominoes():
    box = duel().state.rules.tiles.box
    new = [domino for domino in box.values() if domino.symbol]
    assert [str(domino.number) for domino in new] == [*"ABCDEF", *map(str, range(49, 55))]
    assert (len(box), sum(domino.crowns for domino in new)) == (60, 18)


def test_a_lettered_domino_brings_a_giant_before_the_pick():
    game = duel(*TO_GIANT)
    assert legal(game) == ["giant 1,0"]
    game = play(game, "giant 1,0")
    assert (rows(game), results.total(game.state, 0)) == (["F0 W0 C W1g F0"], 0)
    assert game.steps[-1].events[0].text == "Ann stood a giant on a wheat crown."
    assert game.state.phase is Phase.PICK


def test_there_is_no_giant_without_a_free_crown():
    assert (
        duel("pick 1", *TO_GIANT[1:2], "place 1 1,0 2,0", *TO_GIANT[3:]).state.phase is Phase.PICK
    )


def test_the_rival_places_a_giant_in_the_middle_of_the_senders_turn():
    game = duel(*TO_SEND)
    assert legal(game) == ["send 1,0 2", "pass"]
    sent = play(game, "send 1,0 2")
    assert (sent.state.actor, legal(sent)) == (1, ["giant 1,0"])
    after = play(sent, "giant 1,0")
    assert (after.state.actor, after.state.phase) == (0, Phase.PICK)
    assert "g" not in "".join(rows(after))
    assert rows(after, 1)[0] == "C F1g W0"
    assert rows(play(game, "pass")) == rows(game)


def test_there_is_no_sending_without_a_giant_or_to_a_rival_without_a_crown():
    own = play(duel(*TO_SEND, "pass", "pick 10"), "place 50 1,1 1,2")
    assert (own.state.actor, own.state.phase) == (1, Phase.PICK)
    moves = ("pick 19", "pick 2", "place 2 1,0 2,0", "pick 5", "place 19 1,0 2,0", "pick A")
    assert duel(*moves, *TO_SEND[6:]).state.phase is Phase.PICK
    allowed = duel(
        *moves, *TO_SEND[6:], "send 1,0 2", readings="readings: {sends_to_crownless: yes}"
    )
    assert (allowed.state.actor, "g" in "".join(rows(allowed))) == (0, False)


@pytest.mark.parametrize(("allowed", "first"), [("true", "send 1,0"), ("false", "pick 10")])
def test_alone_a_giant_leaves_the_game(allowed, first):
    text = f"extends: classic\ntable: {{1: {{dominoes: 48}}}}\nreadings: {{sends_alone: {allowed}}}"
    game = play(
        timeline_of(variant(text), **KEYS, deal=DEAL),
        *("pick 19", "place 19 1,0 2,0", "pick A", "place a -2,0 -1,0", "giant 1,0", "pick 49"),
        "place 49 1,1 2,1",
    )
    assert legal(game)[0] == first
    assert ("g" in "".join(rows(play(game, first)))) is (first != "send 1,0")


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        (TO_GIANT, "giant 2,0", "a giant needs a free crown"),
        (TO_GIANT, "giant 0,0", "the castle has none"),
        (TO_GIANT, "giant 4,4", "no square at 4,4"),
        (TO_GIANT, "pass", "Ann must first stand a giant"),
        (TO_GIANT, "pick 49", "Ann must first stand a giant"),
        (TO_GIANT[:-1], "giant 1,0", "Ann must first place domino A"),
        (TO_GIANT[:-1], "buy king 1,0 pay 1,0 2,0", "needs the option 'the-court'"),
        (TO_SEND, "send 1,1 2", "no giant on 1,1"),
        (TO_SEND, "send 1,0 1", "sent to a rival"),
        (TO_SEND, "send 1,0 3", "no seat 3"),
        (TO_SEND, "send 1,0", "name the seat"),
        (TO_SEND, "send 2", "name the square"),
        ((), "pick 3", "domino 3 is not in the line"),
    ],
)
def test_a_move_is_refused_with_its_reason(before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        duel(*before, move)


def test_a_giant_can_gain_points_through_a_quest():
    rules = variant("extends: classic").with_options(["bleak-king"])
    kingdom = read_kingdom("C W0 W0 W0 W1 / L0 L2g . F0 W0", rules.tiles)
    assert worth.giant_changes(kingdom, rules) == {(4, 0): 5, (1, 1): -2}
    assert worth.send_changes(kingdom, rules) == {(1, 1): 2}


def test_a_quest_has_its_share_before_the_end():
    state = duel(*TO_GIANT, quests=["local-wheat", "harmony"]).state
    assert live_score.score(state, 0).bonuses == {"local-wheat": 10}
    assert (results.total(state, 0), live_score.total(state, 0)) == (1, 11)


def test_a_quest_stays_open_while_a_giant_can_still_change_it():
    text = "extends: classic\ntable: {1: {dominoes: 8}}"
    game = timeline_of(variant(text), **KEYS, deal=DEAL[:10])
    game = play(game, "pick 19", "place 19 1,0 2,0", "pick A", "place A -2,0 -1,0")
    assert results.bonus_status(game.state, 0) == {"bleak-king": "open", "local-lake": "lost"}
    assert results.bonus_status(play(game, "giant 1,0").state, 0)["bleak-king"] == "lost"


def test_a_deal_number_gives_two_quests_that_can_count():
    rules = variant("extends: crown-of-thorns\nkingdom: {castle: centre}\nscoring: {harmony: 5}")
    games = [timeline_of(rules, options=KEYS["options"], deal_number=n) for n in range(60)]
    drawn = [game.state.set_up.quests for game in games]
    assert {len(set(pair)) for pair in drawn} == {2}
    assert len(seen := {quest for pair in drawn for quest in pair}) == 15
    assert seen.isdisjoint({"harmony", "lost-corner"})


def test_a_real_box_gives_the_quests_and_they_are_undone_and_redone():
    game = duel(deal=[], quests=[])
    match = Match(game.game, game.record)
    for text in ("draw 1", "draw b", "draw 3", "draw 19"):
        match.play(parse_move(text))
    assert match.timeline.summary.waiting_for == "1 domino for line 1"
    match.play(parse_move("draw 24"))
    assert match.timeline.summary.waiting_for == "2 quests"
    match.play(parse_move("quest Bleak-King"))
    with pytest.raises(IllegalMove, match="“Bleak King” is turned up already"):
        match.play(parse_move("quest bleak-king"))
    match.play(parse_move("quest harmony"))
    whole = match.state
    for _ in range(6):
        match.undo()
    reopened = Match(game.game, match.record)
    assert (reopened.record.quests, reopened.record.undone[0]) == ((), "draw B")
    while reopened.can_redo:
        reopened.redo()
    assert reopened.state == whole
    assert whole.rules.scoring.bonus_points == {"harmony": 5, "bleak-king": 10}


def test_a_tracked_draft_asks_only_for_a_giant_sent_to_the_computer():
    moves = ("pick 19", "pick 24", "pick A", "place 24 1,0 2,0", "pick 5", "pick 49")
    seats = ["Ann", {"name": "Bo", "player": "greedy"}]
    game = duel(*moves, "place 5 0,1 0,2", "pick 50", track="draft", seats=seats)
    assert legal(game) == ["send 2", "pass"]
    assert rows(play(game, "send 2", "giant 1,0"), 1)[0] == "C F1g W0"
    people = duel(*(move for move in moves if "pick" in move), "pick 50", track="draft")
    assert people.state.phase is Phase.PICK


def test_five_kingdoms_are_scored_with_their_quests():
    game = timeline_of("classic", **KEYS, seats=list("abcde"), track="score")
    game = play(game, "kingdom 1 C W0 W0 W0 W1g / L0 . . . W0", *(f"total {n} 9" for n in "2345"))
    assert (game.summary.standings[0].score, game.summary.winners) == (15, (0,))


def test_a_correction_keeps_the_giants_moves():
    game = duel(*TO_SEND, "send 1,0 2", "giant 1,0", "pick 10")
    corrected = Correction(game).with_number(5, parse_move("pick B").number)
    assert not corrected.stranded
    assert corrected.timeline.record.moves == tuple(m.replace("A", "B") for m in game.record.moves)
