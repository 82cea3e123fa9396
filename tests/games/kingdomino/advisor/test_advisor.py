import random
import subprocess
import sys

import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.record import COMPUTER_PLAYERS
from kingdom_gui.core.thinking.advice import Advice, Budget, Cancelled
from kingdom_gui.core.thinking.simulate import set_up, simulate
from kingdom_gui.games.kingdomino.advisor import reasons
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.rules.state import Phase
from tests.helpers import legal, play, played_out, timeline_of, variant
from training.advisor.variants import random_variant

ADVISOR = KingdominoAdvisor(cores=1)
FEW = Budget(playouts=24)
TABLES = {
    "crown-of-thorns": {},
    "dwindling-choices": {"options": ["dynasty"]},
    "islands": {},
    "princess-dorothy": {},
    "mighty-duel": {"seats": ["A", "B"]},
    "classic": {"seats": ["A", "B", "C"], "options": ["harmony", "middle-kingdom"]},
}


def midgame(ruleset, moves=7, **keys):
    timeline = timeline_of(ruleset, **({"deal_number": 5} | keys))
    return played_out(timeline, random.Random(moves), moves)


def mean_score(rules, player, deals):
    game = game_list.game("kingdomino")
    return simulate(game, set_up(game, rules, [player]), ADVISOR, deals, FEW).seats[0].mean


@pytest.mark.parametrize("ruleset", TABLES)
@pytest.mark.parametrize("player", ["greedy", "strong", "expert"])
def test_every_legal_move_is_rated_and_the_best_comes_first(ruleset, player):
    for moves in (0, 7, 8):
        timeline = midgame(ruleset, moves, **TABLES[ruleset])
        advice = ADVISOR.advise(timeline.state, player, FEW)
        assert sorted(str(rated.move) for rated in advice.moves) == sorted(legal(timeline))
        expected = [rated.expected for rated in advice.moves]
        assert expected == sorted(expected, reverse=True)
        assert advice.best == advice.moves[0].move
        assert advice.why.endswith(".")
        assert advice.playouts <= FEW.playouts


@pytest.mark.parametrize("seed", range(12))
def test_the_expert_has_a_legal_move_anywhere_in_a_random_ruleset(seed):
    rng = random.Random(seed)
    rules = random_variant(game_list.CATALOGUE.load("classic"), rng)
    timeline = timeline_of(rules, seats=list("ABCD")[: min(rules.table)], deal_number=seed)
    while not timeline.is_over:
        advice = ADVISOR.advise(timeline.state, "expert", Budget(playouts=8))
        timeline = played_out(timeline.then(advice.best), rng, 15)
    with pytest.raises(IllegalMove, match="over"):
        ADVISOR.advise(timeline.state, "expert", FEW)


@pytest.mark.parametrize("player", COMPUTER_PLAYERS)
def test_the_order_of_the_stack_changes_nothing(player):
    seen = [17, 3, 44, 20, 9, 30, 41, 25]
    rest = [number for number in range(1, 49) if number not in seen]
    advice = [
        ADVISOR.advise(
            play(timeline_of("crown-of-thorns", deal=seen + order), "pick 3").state, player, FEW
        ).moves
        for order in (rest, rest[::-1])
    ]
    assert advice[0] == advice[1]


def test_the_same_playouts_and_seed_give_the_same_advice_on_any_cores():
    state = midgame("crown-of-thorns").state
    one, three = (
        KingdominoAdvisor(cores).advise(state, "expert", Budget(playouts=150, seed=-4))
        for cores in (1, 3)
    )
    assert (one.moves, one.playouts) == (three.moves, three.playouts)
    assert one.moves != ADVISOR.advise(state, "expert", Budget(playouts=150, seed=1)).moves


def test_a_search_stops_between_batches_when_it_is_cancelled():
    state, asked = midgame("crown-of-thorns", 0).state, []
    ADVISOR.advise(state, "strong", Budget(cancelled=lambda: asked.append(False)))
    answers = iter([*asked, False, True])
    with pytest.raises(Cancelled):
        ADVISOR.advise(state, "expert", Budget(playouts=10**6, cancelled=lambda: next(answers)))


def test_the_last_move_expects_the_true_total_of_both_islands():
    state = midgame("islands", 47).state
    for rated in ADVISOR.advise(state, "expert", FEW).moves:
        assert rated.expected == results.total(judge.apply(state, rated.move), 0)


def test_the_expected_score_counts_the_kingdoms_to_come():
    def expected(**keys):
        state = midgame("crown-of-thorns", 0, **keys).state
        return ADVISOR.advise(state, "strong", FEW).moves[0].expected

    assert 55 < expected() < 85
    assert 2 * 55 < expected(options=["dynasty"]) - expected() < 2 * 85


def test_each_level_outscores_the_one_below():
    rules = game_list.CATALOGUE.load("crown-of-thorns")
    low, middle, high = (mean_score(rules, p, range(8)) for p in ("random", "greedy", "strong"))
    assert low + 10 < middle < high - 10


def test_a_kingdom_over_the_kernels_size_falls_back_and_says_so():
    timeline = midgame(variant("extends: crown-of-thorns\nkingdom: {size: 9}"))
    advice = ADVISOR.advise(timeline.state, "expert", FEW)
    assert "over 7×7" in advice.caveat
    assert sorted(str(rated.move) for rated in advice.moves) == sorted(legal(timeline))


def test_an_untracked_kingdom_gets_the_most_crowns_and_a_caveat():
    timeline = timeline_of("classic", seats=["A", "B"], track="draft", deal=[1, 19, 48, 41])
    advice = ADVISOR.advise(timeline.state, "expert", FEW)
    assert (str(advice.best), advice.moves) == ("pick 48", ())
    assert "not being tracked" in advice.caveat


def test_greedy_opens_with_the_most_crowns_and_keeps_its_castle_central():
    timeline = timeline_of("crown-of-thorns", deal=[1, 19, 48, 41], deal_number=1)
    assert str(ADVISOR.advise(timeline.state, "greedy", FEW).best) == "pick 48"
    for _ in range(9):
        timeline = timeline.then(ADVISOR.advise(timeline.state, "greedy", FEW).best)
    assert max(map(abs, timeline.state.holding.kingdom.bounds)) == 2


@pytest.mark.parametrize("ruleset", ["islands", "classic"])
def test_a_survey_foresees_the_score_of_every_placement(ruleset):
    timeline = midgame(ruleset, 30, **TABLES[ruleset])
    for step in timeline.played:
        state = step.before
        if state.phase is Phase.PLACE and isinstance(move := step.move, Place) and not state.stage:
            after = (step.after.earlier or [step.after.holdings])[0][state.seat]
            foreseen = Survey(state.holding, state.rules).score_after(
                state.in_hand, move.placement, move.tax
            )
            assert foreseen == Survey(after, state.rules).score


def test_the_reason_names_what_the_move_does():
    deal = [30, 40, 41, 42, 7, 43, 44, 45, 1, 2, 3, 4]
    timeline = play(timeline_of("crown-of-thorns", deal=deal), "pick 30", "place 30 1,0 1,1")
    why = ADVISOR.advise(play(timeline, "pick 7").state, "greedy", FEW).why
    assert why.startswith("It grows the lake to 3 squares with 1 crown for 2 more points")


def test_a_region_with_no_crown_is_not_said_to_earn_the_other_halfs_point():
    deal = [1, 40, 41, 42, 24, 43, 44, 45, 2, 3, 4, 5]
    moves = "pick 1", "place 1 1,0 2,0", "pick 24"
    state = play(timeline_of("crown-of-thorns", deal=deal), *moves).state
    move = game_list.game("kingdomino").parse("place 24 4,0 3,0", state)
    assert reasons.why(state, Advice(move, ())) == "It grows the wheat to 3 squares."


def _last_pick_before_dorothy():
    """Her line has a forest with two crowns, and she would take the double forest."""
    deal = [1, 2, 24, 25, 7, 8, 26, 27, 3, 13, 15, 16]
    rules = variant("extends: princess-dorothy\ntable: {2: {dominoes: 12}}")
    timeline = timeline_of(rules, deal=deal, king_order=[2, 2, 1, 1]).with_replies()
    for pick in (1, 2, 7, 8):
        timeline = play(_at_a_pick(timeline), f"pick {pick}")
    return _at_a_pick(timeline)


def _at_a_pick(timeline):
    while (timeline := timeline.with_replies()).state.phase is Phase.PLACE:
        timeline = play(timeline, legal(timeline)[0])
    return timeline


@pytest.mark.parametrize("player", ["strong", "expert"])
def test_a_domino_is_taken_to_keep_it_from_dorothy(player):
    timeline = _last_pick_before_dorothy()
    advice = ADVISOR.advise(timeline.state, player, FEW)
    assert str(advice.best) == "pick 3"
    assert advice.why.startswith("It keeps 4 points from Dorothy.")


def test_the_simple_players_never_import_numba():
    script = (
        "import sys; from tests.helpers import run\n"
        "assert run('simulate', '--ruleset', 'classic', '--players', 'random,greedy',"
        " '--deals', '1').code == 0\n"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


RICH = ", ".join(f"{number}: W9 F{number % 10}" for number in range(1, 201))
EXTREMES = {
    "four kings": "kingdom: {size: 7}\ntable: {1: {kings: 4, line: 8}}\nscoring: {collectors: 40}",
    "one round": "table: {1: {dominoes: 4}}",
    "a full box": f"table: {{1: {{dominoes: 200, line: 1}}}}\ntiles: {{dominoes: {{{RICH}}}}}",
    "huge stakes": "scoring: {harmony: 1000, middle_kingdom: 1000, per_discard: -1000}",
    "sixteen kings": "table: {1: null, 4: {kings: 4, dominoes: 48}}\ndraft: {enabled: false}",
}


@pytest.mark.parametrize("keys", EXTREMES.values(), ids=EXTREMES)
@pytest.mark.parametrize("budget", [Budget(playouts=2), Budget(seconds=0.001)])
def test_rulesets_at_the_limits_get_finite_ratings(keys, budget):
    rules = variant(f"extends: crown-of-thorns\n{keys}")
    timeline = midgame(rules, 1, seats=list("ABCD")[: min(rules.table)])
    advice = ADVISOR.advise(timeline.state, "expert", budget)
    assert sorted(str(rated.move) for rated in advice.moves) == sorted(legal(timeline))
    assert all(abs(rated.expected) < 10**5 for rated in advice.moves)
