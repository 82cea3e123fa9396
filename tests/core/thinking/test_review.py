import random

import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking.advice import Advice, Budget, RatedMove
from kingdom_gui.core.thinking.difficulty import estimate, propose_targets
from kingdom_gui.core.thinking.review import review
from kingdom_gui.core.thinking.simulate import SeatResult, Simulation, final_scores, play_through
from kingdom_gui.games.kingdomino.rules.moves import Place
from tests.helpers import play, played_out, timeline_of, variant

ADVISOR = game_list.advisor("kingdomino")
FEW = Budget(playouts=16)
SHORT = "extends: classic\nkingdom: {size: 3}\ntable: {1: {dominoes: 16}, 2: {dominoes: 8}}"


def at_random(ruleset, **keys):
    return played_out(timeline_of(ruleset, **({"deal_number": 4} | keys)), random.Random(0))


def test_random_play_is_full_of_mistakes_that_explain_the_gap_to_par():
    finished = at_random("crown-of-thorns")
    found = review(finished, ADVISOR, FEW)
    assert [str(each.move) for each in found.moves] == list(finished.record.moves)
    assert sum(each.is_mistake for each in found.moves) >= 3
    assert sum(each.loss for each in found.moves) > (found.par - found.scores[0]) / 2 > 10
    assert found.moves[-1].expected == found.scores[0]


def test_an_experts_own_game_has_no_mistakes_and_scores_par():
    finished = play_through(timeline_of("crown-of-thorns", deal_number=4), ADVISOR, FEW)
    found = review(finished, ADVISOR, FEW)
    assert not any(each.is_mistake for each in found.moves)
    assert found.par == final_scores(finished)[0]


@pytest.mark.parametrize(("noise", "loss"), [(2.0, 0.0), (0.5, 3.0)])
def test_a_loss_within_the_noise_is_no_loss(noise, loss):
    class Doubter:
        def advise(self, state, player, budget):
            moves = game_list.game("kingdomino").legal_moves(state)
            rated = [RatedMove(move, 50 - 3 * (move != moves[0]), noise) for move in moves]
            return Advice(moves[0], tuple(rated))

    found = review(at_random(variant(SHORT)), Doubter(), FEW)
    assert max(each.loss for each in found.moves) == loss


def test_a_double_written_the_other_way_round_is_still_rated():
    timeline = play(timeline_of(variant(SHORT), deal=[1], deal_number=1), "pick 1")
    timeline = play(timeline, "place 1 2,0 1,0")
    found = review(played_out(timeline, random.Random(0)), ADVISOR, FEW)
    assert isinstance(found.moves[1].move, Place)
    assert found.moves[1].expected is not None


def test_a_dynasty_at_a_real_table_has_a_par_and_given_moves_are_not_rated():
    dealt = at_random(variant(SHORT), seats=["A", "B"], options=["dynasty"])
    deal = tuple(step.move.number for step in dealt.steps if step.is_draw)
    record = dealt.record.model_copy(update={"deal": deal, "deal_number": None, "given": 5})
    told = []
    found = review(
        Timeline.replay(dealt.game, record),
        ADVISOR,
        FEW,
        progress=lambda done, total: told.append(done / total),
    )
    assert [each.expected is None for each in found.moves[:6]] == [True] * 5 + [False]
    assert sum(found.pars) > sum(found.scores)
    assert told == sorted(told)
    assert told[-1] == 1


def test_an_unfinished_game_is_refused():
    with pytest.raises(InputError, match="not over"):
        review(timeline_of("islands", deal_number=1), ADVISOR, FEW)


def test_a_shared_top_score_is_no_win():
    first, second = Simulation(("greedy", "random"), [(9, 9), (10, 4), (2, 5), (11, 6)]).seats
    assert (first.win_rate, second.win_rate) == (0.5, 0.25)
    assert (second.mean, second.stderr) == (6, pytest.approx((14 / 3) ** 0.5 / 2))


def test_a_variant_gets_rising_targets_that_its_levels_reach_less_and_less():
    found = estimate(game_list.game("kingdomino"), variant(SHORT), ADVISOR, FEW, deals=range(10))
    scores = [target.score for target in found.targets]
    reached = [target.reached["strong"] for target in found.targets]
    assert scores == sorted(set(scores))
    assert reached == sorted(reached, reverse=True)
    assert reached[0] > 0.5 >= reached[-1]


def test_targets_stay_distinct_when_every_game_scores_the_same():
    levels = [SeatResult(player, (7, 7), 1.0) for player in ("greedy", "strong")]
    assert [target.score for target in propose_targets(levels)] == [7, 8, 9, 10]
