import random

import pytest

from kingdom_gui.core.errors import BadKey, IllegalMove, MalformedMove
from kingdom_gui.core.play.game import CHANCE
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.moves import Discard, Kings, Pick, Place, parse_move
from tests.helpers import legal, play, played_out, record_of, timeline_of, variant

IN_ORDER = list(range(1, 49))
FOUR = ["A", "B", "C", "D"]
DEAL_SEVEN = [3, 5, 19, 34]  # worked out by the method in the docs
# Rings the castle with wheat and forest, so that a lake has nothing to touch.
RING_DEAL = [1, 45, 46, 47, 2, 41, 43, 44, 3, 36, 37, 38, 4, 30, 31, 32]
RING = [
    *("pick 1", "place 1 -1,-1 0,-1", "pick 2", "place 2 1,-1 1,0"),
    *("pick 3", "place 3 -1,0 -1,1", "pick 4", "place 4 0,1 1,1"),
]


def first_moves(timeline, count):
    for _ in range(count):
        timeline = play(timeline, legal(timeline)[0])
    return timeline


def positions(timeline):
    line = [slot.domino.number for slot in timeline.state.new_line]
    return [line.index(int(move.split()[1])) + 1 for move in legal(timeline)]


def after_taking(ruleset, *taken):
    timeline = timeline_of(ruleset, deal=IN_ORDER)
    for position in taken:
        number = timeline.state.new_line[position - 1].domino.number
        timeline = first_moves(play(timeline, f"pick {number}"), 1)
    return timeline


@pytest.mark.parametrize(
    ("ruleset", "seats", "drawn", "each"),
    [
        ("classic", 2, 24, 12),
        ("classic", 3, 36, 12),
        ("classic", 4, 48, 12),
        ("classic-second-edition", 3, 48, 12),
        ("mighty-duel", 2, 48, 24),
        ("crown-of-thorns", 1, 48, 12),
    ],
)
def test_a_whole_game_draws_and_hands_out_the_right_numbers(ruleset, seats, drawn, each):
    start = timeline_of(ruleset, seats=FOUR[:seats], deal_number=1)
    state = played_out(start, random.Random(1)).state
    assert state.drawn == drawn
    assert [len(r.kingdom.laid) + r.discards for r in state.holdings] == [each] * seats


def test_a_taken_domino_cannot_be_picked():
    timeline = play(timeline_of("classic", seats=FOUR, deal=[48, 13, 1, 24]), "pick 1")
    assert legal(timeline) == ["pick 13", "pick 24", "pick 48"]
    with pytest.raises(IllegalMove, match="A’s king is on that domino"):
        play(timeline, "pick 1")


def test_kings_act_down_the_old_line():
    timeline = timeline_of("classic", seats=FOUR, king_order=[2, 3, 4, 1], deal=IN_ORDER)
    timeline = play(timeline, "pick 4", "pick 1", "pick 3", "pick 2")
    order = []
    for _ in range(4):
        order.append(timeline.state.actor + 1)
        timeline = first_moves(timeline, 2)
    assert order == [3, 1, 4, 2]


@pytest.mark.parametrize(
    ("options", "kings"), [([], (0, 1, 0, 1)), (["snake-opening"], (0, 1, 1, 0))]
)
def test_two_seats_open_in_turn_or_there_and_back(options, kings):
    assert timeline_of("classic", seats=FOUR[:2], options=options).state.kings == kings


def test_a_domino_that_fits_nowhere_is_discarded_and_its_king_still_picks():
    deal = [*RING_DEAL, 7, 20, 21, 22, 8, 9, 10, 11]
    timeline = play(timeline_of("crown-of-thorns", deal=deal), *RING, "pick 7")
    assert legal(timeline) == ["discard 7"]
    assert legal(play(timeline, "discard 7")) == ["pick 8", "pick 9", "pick 10", "pick 11"]


def test_a_dead_domino_is_not_thrown_out_before_its_turn():
    two_kings = variant("extends: classic\ntable: {1: {kings: 2, dominoes: 6, line: 2}}")
    timeline = play(
        timeline_of(two_kings, deal=[1, 2, 3, 4, 14, 42]),
        *("pick 1", "pick 2", "place 1 -1,-1 0,-1", "pick 3", "place 2 1,-1 1,0", "pick 4"),
        *("place 3 -1,0 -1,1", "pick 14", "place 4 0,1 1,1", "pick 42", "place 14 2,-1 2,0"),
    )
    assert "place 42 3,0 3,1" in legal(timeline)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("discard 1", "can be placed must be"),
        ("pick 5", "must first place domino 1"),
        ("place 2 1,0 2,0", "must place domino 1 now"),
        ("place 1 1,0 2,0 tax 1,0", "no tax collectors"),
        ("insert 1 1 ab", "only Dorothy"),
        ("kingdom 1 C W0 W0", "built move by move"),
    ],
)
def test_a_move_out_of_turn_is_refused(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        play(timeline_of("crown-of-thorns", deal=IN_ORDER), "pick 1", move)


@pytest.mark.parametrize(
    ("taken", "left"), [(1, [1, 2, 3, 4]), (2, [1, 2, 3]), (3, [1, 2]), (4, [1])]
)
def test_crown_of_thorns_limits_the_next_pick(taken, left):
    assert positions(after_taking("crown-of-thorns", taken)) == left


def test_dwindling_choices_opens_each_position_once_a_phase():
    assert positions(after_taking("dwindling-choices", 3, 1)) == [2, 4]
    assert positions(after_taking("dwindling-choices", 3, 1, 4, 2)) == [1, 2, 3, 4]


def test_limits_that_close_everything_open_everything():
    both = variant("extends: crown-of-thorns\ndraft: {once_per_phase: true}")
    assert positions(after_taking(both, 2, 3)) == [1]
    assert positions(after_taking(both, 1, 4)) == [1, 2, 3, 4]


def test_draft_limits_follow_each_king_alone():
    rules = variant("extends: crown-of-thorns\ntable: {1: {kings: 2, dominoes: 24}}")
    timeline = first_moves(play(timeline_of(rules, deal=IN_ORDER), "pick 3", "pick 2"), 1)
    assert positions(timeline) == [1, 2, 3]
    assert positions(first_moves(timeline, 2)) == [2]


def test_islands_has_four_collectors_for_each_kingdom():
    timeline = timeline_of("islands", deal=IN_ORDER)
    with pytest.raises(IllegalMove, match="a half of the domino just laid"):
        play(timeline, "place 1 1,0 2,0 tax 0,1")
    for _ in range(4):
        timeline = play(timeline, next(move for move in legal(timeline) if "tax" in move))
    assert not any("tax" in move for move in legal(timeline))
    second = first_moves(timeline, 20)
    assert (second.state.in_hand.number, second.state.collectors_left(0)) == (25, 4)
    assert "place 25 1,0 2,0 tax 2,0" in legal(second)


@pytest.mark.parametrize(("target", "winners"), [(None, ()), (-200, (0,)), ("easy", ())])
def test_islands_adds_its_kingdoms_and_wins_by_the_target(target, winners):
    end = first_moves(timeline_of("islands", deal=IN_ORDER, target=target), 48)
    (standing,) = end.summary.standings
    assert standing.score == sum(standing.extra["scores"]) == -5 * standing.extra["discards"]
    assert (len(standing.extra["scores"]), end.summary.winners) == (2, winners)


@pytest.mark.parametrize(
    ("score", "rank"), [(149, None), (150, "Easy"), (179, "Hard"), (200, "Very Hard")]
)
def test_the_rank_is_the_highest_target_reached(score, rank):
    assert results.rank(timeline_of("islands").state.set_up, score) == rank


def test_bonuses_join_the_score_only_at_the_end():
    short = variant("extends: crown-of-thorns\ntable: {1: {dominoes: 4}}")
    timeline = play(timeline_of(short, deal=[19, 20, 21, 22], options=["harmony"]), "pick 19")
    assert timeline.summary.standings[0].score == 0
    assert play(timeline, "place 19 1,0 2,0").summary.standings[0].score == 1 + 5


def test_a_dynasty_opens_each_later_game_with_the_kings():
    start = timeline_of("classic", seats=FOUR[:2], options=["dynasty"], deal=IN_ORDER[:24] * 3)
    between = first_moves(start, 48)
    assert (between.state.actor, len(legal(between))) == (CHANCE, 6)
    with pytest.raises(IllegalMove, match="each seat 2 times"):
        play(between, "kings 1 1 1 2")
    assert play(between, "kings 2 1 1 2").state.actor == 1
    end = first_moves(between, 2 * 49)
    assert end.is_over
    assert all(sum(each.extra["scores"]) == each.score for each in end.summary.standings)


def test_a_solo_dynasty_may_leave_the_kings_out():
    between = first_moves(timeline_of("crown-of-thorns", options=["dynasty"], deal_number=2), 24)
    assert legal(play(between, "kings 1")) == legal(between) != []


def test_without_a_deal_number_nothing_is_invented():
    timeline = timeline_of("crown-of-thorns", deal=[5, 6])
    assert (timeline.summary.waiting_for, legal(timeline)) == ("2 dominoes for line 1", [])
    with pytest.raises(IllegalMove, match="drawn already"):
        play(timeline, "draw 5")
    assert play(timeline, "draw 9").record.deal == (5, 6, 9)


def test_a_deal_number_supplies_what_the_deal_leaves_out_the_same_for_ever():
    line = timeline_of("crown-of-thorns", deal_number=7).state.new_line
    assert [slot.domino.number for slot in line] == DEAL_SEVEN
    mixed = timeline_of("crown-of-thorns", deal=[48, DEAL_SEVEN[0]], deal_number=7).state.new_line
    assert len({slot.domino.number for slot in mixed} & {48, *DEAL_SEVEN}) == 4


@pytest.mark.parametrize(("seat", "scores"), [("ann", [2, None]), ("Ann Lee", [None, 2])])
def test_an_entered_kingdom_may_name_its_seat(seat, scores):
    start = timeline_of("classic", seats=["Ann", "Ann Lee"], track="draft")
    entered = play(start, f"kingdom {seat} C W1 W0")
    assert [each.score for each in entered.summary.standings] == scores


@pytest.mark.parametrize("name", ["Very Hard", "very-hard", "VERY_HARD"])
def test_a_target_reads_in_any_spelling(name):
    assert timeline_of("islands", target=name).state.set_up.target == 180


def test_tracking_only_the_draft_leaves_scores_open_until_the_kingdoms_come():
    seats = ["Ann", {"name": "Dorothy", "player": "dorothy"}]
    start = timeline_of("princess-dorothy", seats=seats, track="draft", deal=IN_ORDER)
    drafted = played_out(start, random.Random(1))
    assert not any(isinstance(step.move, Place | Discard) for step in drafted.steps)
    assert [each.score is None for each in drafted.summary.standings] == [True, False]
    scored = play(drafted, "kingdom 1 M3 M3 M3 / M3 C M3 / M3 M3 M3")
    assert (scored.summary.standings[0].score, scored.summary.winners) == (192, (0,))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"seats": ["A"]}, "takes 2, 3 or 4 seats"),
        ({"deal": [1, 49]}, "no domino 49"),
        ({"deal": [1, 2, 1]}, "dealt twice"),
        ({"king_order": [1, 2]}, "each seat 2 times"),
        ({"options": ["harmoni"]}, "did you mean 'harmony'"),
        ({"target": "Hard"}, "neither a score nor"),
        ({"seats": ["A", {"name": "B", "player": "exprt"}]}, "did you mean 'expert'"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(keys, cause):
    with pytest.raises(BadKey, match=cause):
        timeline_of("classic", **{"seats": ["A", "B"], **keys})


def test_a_new_deal_draws_the_kings_order_too():
    start = timeline_of("classic", seats=FOUR)
    orders = {start.game.redeal(record_of("classic", seats=FOUR), n).king_order for n in range(30)}
    assert len(orders) > 10


def test_moves_read_in_any_case_and_spacing():
    assert parse_move("  PICK\t17 ") == Pick(17)
    assert str(parse_move("Place 17  0, 1  0,+2 TAX 0,1")) == "place 17 0,1 0,2 tax 0,1"
    assert parse_move("kings 2 1") == Kings((1, 0))
    for text in ("", "pik 3", "pick", "place 17 0", "pick 1 2", "insert 3 1 xy"):
        with pytest.raises(MalformedMove):
            parse_move(text)
