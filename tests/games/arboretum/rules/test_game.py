import random

import pytest

from kingdom_gui.core.errors import InputError, Refusal
from kingdom_gui.games.arboretum.rules.moves import Draw
from tests.helpers import legal, play, played_out, run, timeline_of, variant

SOLO = "arboretum-solo"
DEAL = [f"oak{value}" for value in range(1, 9)] + [f"maple{value}" for value in range(1, 6)]
TURN = ["draw pile", "draw deck", "play oak1 0,0", "give maple1"]


def names(cards):
    return [str(card) for card in cards]


def drawing_from(source, ruleset=SOLO):
    """Every position of a game in which the player draws from there whenever possible."""
    timeline = timeline_of(ruleset, deal_number=1)
    while moves := timeline.game.legal_moves(timeline.state):
        timeline = timeline.then(source if source in moves else moves[0])
    return timeline


def replay(write, keys):
    return run("replay", write("g.yaml", f"game: arboretum\nruleset: {SOLO}\n{keys}"), "--json")


def test_a_turn():
    timeline = timeline_of(SOLO, deal=DEAL)
    assert (names(timeline.state.hand), names(timeline.state.pile)) == (DEAL[:7], ["oak8"])
    assert legal(timeline) == ["draw deck", "draw pile"]
    assert legal(play(timeline, "draw pile")) == ["draw deck"]
    state = play(timeline, *TURN).state
    assert names(state.hand) == DEAL[1:8]
    assert (names(state.q_hand), names(state.pile)) == (["maple1"], ["maple2", "maple3"])
    assert names(play(timeline, *TURN, "draw pile").state.hand)[-1] == "maple3"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["play oak1 0,0"], "first draw 2 cards"),
        (["draw pile", "draw pile"], "pile is empty"),
        ([*TURN[:2], "draw deck"], "now play one"),
        ([*TURN[:2], "play oak1 1,0"], "first card goes at 0,0"),
        ([*TURN[:2], "play willow1 0,0"], "not in your hand"),
        ([*TURN[:2], "play oka1 0,0"], "not in the deck; did you mean 'oak'"),
        ([*TURN[:2], "play oak9 0,0"], "values run from 1 to 8"),
        ([*TURN[:3], "give oak1"], "it is in your arboretum"),
        ([*TURN[:3], "play oak2 1,0"], "now give one to Q"),
        ([*TURN, *TURN[:2], "play oak2 0,0"], "taken by oak 1"),
        ([*TURN, *TURN[:2], "play oak2 1,1"], "share an edge"),
        (["draw"], "like 'draw deck' or 'draw pile'"),
    ],
)
def test_a_refused_move_names_its_rule(moves, reason):
    with pytest.raises(Refusal, match=reason):
        play(timeline_of(SOLO, deal=DEAL), *moves)


def test_an_empty_deck_leaves_one_turn_from_the_pile():
    timeline = drawing_from(Draw.DECK)
    last_turn = timeline.before_move(40)
    assert (timeline.state.turn, last_turn.state.unseen) == (11, frozenset())
    assert legal(last_turn) == ["draw pile"]
    with pytest.raises(Refusal, match="deck is empty"):
        play(last_turn, "draw deck")


def test_a_key_ends_the_game_before_that_turn():
    rules = variant(f"extends: {SOLO}\nlast_turn_from_pile: false")
    assert drawing_from(Draw.DECK, rules).state.turn == 10


@pytest.mark.parametrize("keys", ["", "last_turn_from_pile: false", "hand: 6"])
def test_the_most_turns_are_known_from_the_start(keys):
    timeline = drawing_from(Draw.PILE, variant(f"extends: {SOLO}\n{keys}"))
    assert {step.before.most_turns for step in timeline.steps} == {timeline.state.turn}


def test_the_game_ends_when_the_pile_cannot_get_its_second_card():
    timeline = drawing_from(Draw.PILE)
    assert (timeline.state.turn, len(timeline.state.pile), timeline.is_over) == (20, 1, True)


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_ever_lost_or_doubled(seed):
    timeline = played_out(timeline_of(SOLO, deal_number=seed), random.Random(seed))
    for state in (step.after for step in timeline.steps):
        assert sorted([*state.layout.cards, *state.pile, *state.unseen]) == sorted(state.rules.deck)
    assert (len(timeline.state.hand), timeline.summary.winners) == (7, (0,))


def test_ranks():
    rank = timeline_of(SOLO).record.ruleset.rank
    assert [rank(score) for score in (0, 17, 18, 24, 25, 29, 30, 39, 40)] == [
        *["Tree Hugger"] * 2,
        *["Gardener"] * 2,
        *["Ground Crew"] * 2,
        *["Woodland Steward"] * 2,
        "Arboriculturist",
    ]


@pytest.mark.parametrize("target", ["40", "arboriculturist"])
def test_a_missed_target_has_no_winner(target):
    timeline = played_out(timeline_of(SOLO, deal_number=1, target=target), random.Random(1))
    assert (timeline.state.target, timeline.summary.winners) == (40, ())


def test_a_real_deck_is_waited_for(write):
    answer = replay(write, f"deal: [{', '.join(DEAL[:8])}]\nmoves:\n  - Draw  DECK").json
    assert answer["waiting_for"] == "the deck's 9th card, which goes to your hand"
    assert (answer["to_move"], answer["legal_moves"], answer["over"]) == (None, [], False)


def test_cards_from_a_real_deck_join_the_deal():
    timeline = play(timeline_of(SOLO), "deal oak3", "deal Maple 8")
    assert (timeline.record.deal, timeline.record.moves) == (("oak3", "maple8"), ())
    with pytest.raises(Refusal, match="only one oak 3, and it is in your hand"):
        play(timeline, "deal oak3")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("deal: [oak3, Oak3]", "line 3: deal, item 2: oak3 is dealt twice"),
        ("deal: [spruce3]", "spruce 3 is not in the deck"),
        ("deal: [oak0]", "values run from 1 to 8"),
        ("seats: [A, B]", "takes one seat"),
        ("options: [harmony]", "no options"),
        ("target: Gardner", "did you mean 'Gardener'"),
        ("deal_number: 1\nmoves: [draw pile, draw pile]", "move 2"),
    ],
)
def test_a_bad_record_is_refused(write, keys, message):
    result = replay(write, keys)
    assert (result.code, message in result.json["error"]) == (1, True)


@pytest.mark.parametrize(
    ("keys", "message"),
    [("species: [oak, elm, Oak]", "oak is named twice"), ("species: [oak, elm2]", "letters")],
)
def test_a_bad_ruleset_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        variant(f"extends: {SOLO}\n{keys}")


def test_the_rule_text_follows_the_keys():
    timeline = timeline_of(variant(f"extends: {SOLO}\npaths: {{ends_with_8: 5, starts_with_1: 0}}"))
    paths = dict(timeline.game.describe(timeline.record))["Paths"]
    assert ("Ending with an 8 adds 5." in paths, "with a 1" in paths) == (True, False)
