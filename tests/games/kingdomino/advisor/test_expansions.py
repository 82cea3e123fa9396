"""The players with giants, quests and The Court."""

import random
import re
from dataclasses import replace

import pytest

from kingdom_gui.core.play.record import LEVELS
from kingdom_gui.core.progress.medal_scores import expert_game, work_out
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.review import review_move
from kingdom_gui.core.thinking.simulate import final_scores, play_through
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.aids.worth import giant_changes, worth
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import Buy, Pass
from kingdom_gui.games.kingdomino.rules.state import Holding, Market, Phase, TurnStep
from tests.helpers import played_out, timeline_of, variant

ADVISOR = KingdominoAdvisor(cores=1)
FEW = Budget(playouts=8)
GIANTS, COURT = ["age-of-giants"], ["the-court"]
TAXED = """extends: classic
kingdom: {size: 3, count: 2}
scoring: {collectors: 2, per_discard: -1}
table: {2: {kings: 1, dominoes: 24, line: 3}}"""
HUGE = "extends: crown-of-thorns\nkingdom: {size: 8}\ntable: {1: {dominoes: 20}}"
LIMITED = "extends: classic\ndraft: {once_per_phase: true}"
TABLES = {
    "five seats": ("classic", 5, GIANTS + COURT),
    "five seats and a limited draft": (LIMITED, 5, GIANTS),
    "two kings": ("classic", 2, GIANTS + COURT),
    "alone": ("dwindling-choices", 1, GIANTS + COURT),
    "no draft": ("islands", 1, COURT),
    "collectors": (TAXED, 2, GIANTS + COURT),
    "quests alone": ("classic", 3, ["lost-corner", "corners-lake", "bleak-king"]),
    "beyond the kernel": (HUGE, 1, GIANTS + COURT),
}


def new_game(ruleset, seats, options, **keys):
    rules = variant(ruleset) if "\n" in ruleset else ruleset
    keys = {"deal_number": 4, "seats": list("ABCDE"[:seats])} | keys
    return timeline_of(rules, options=options, **keys)


def positions(timeline, each=2):
    """A few of every phase of a random game, with its last."""
    rng, found = random.Random(0), {}
    for step in played_out(timeline, rng).played:
        found.setdefault(step.before.phase, []).append(step.before)
    return [at for same in found.values() for at in (*rng.choices(same, k=each - 1), same[-1])]


def at_step(phase, *kingdoms, options=GIANTS, quests=("harmony", "local-mine"), face_up=()):
    """The last step of the first seat's last turn. The castles are at the top left."""
    keys = {"quests": quests} if options is GIANTS else {}
    ruleset = "classic" if kingdoms[1:] else "crown-of-thorns"
    over = played_out(new_game(ruleset, len(kingdoms), options, **keys), random.Random(0)).state
    each = over.set_up.dominoes_each
    return replace(
        over,
        phase=phase,
        steps=(TurnStep(phase, 0),),
        queue=(over.kings.index(0),),
        round=over.set_up.rounds,
        holdings=tuple(Holding(read_kingdom(text, over.rules.tiles), each) for text in kingdoms),
        market=Market(tuple(face_up)),
    )


@pytest.mark.parametrize("table", TABLES)
def test_every_legal_move_is_rated_and_the_best_has_a_reason(table):
    for state in positions(new_game(*TABLES[table])):
        legal = judge.legal_moves(state)
        for player in ("greedy", "expert"):
            advice = ADVISOR.advise(state, player, FEW)
            assert sorted(str(each.move) for each in advice.moves) == sorted(map(str, legal))
            expected = [each.expected for each in advice.moves]
            assert expected == sorted(expected, reverse=True)
            assert (advice.best, advice.why[-1]) == (advice.moves[0].move, ".")
            assert bool(advice.caveat) == (table == "beyond the kernel" and player == "expert")


def test_every_level_has_a_legal_move_at_every_step():
    for state in positions(new_game("classic", 3, GIANTS + COURT), each=1):
        legal = judge.legal_moves(state)
        assert all(ADVISOR.advise(state, level, FEW).best in legal for level in LEVELS)


@pytest.mark.parametrize("player", ["greedy", "strong"])
def test_a_giant_goes_where_it_costs_least(player):
    state = at_step(Phase.GIANT, "C W1 W0 W0 / F0 F1 L2 L0 / . . L0 L0")
    advice = ADVISOR.advise(state, player, FEW)
    assert str(advice.best) == "giant 1,1"
    assert advice.why == "Hiding this forest crown costs 2 points now. No crown costs less."
    now, changes = advice.moves[0].expected + 2, giant_changes(state.holding.kingdom, state.rules)
    assert {each.move.cell: each.expected - now for each in advice.moves} == changes


@pytest.mark.parametrize("player", ["greedy", "strong"])
def test_a_giant_hides_the_crown_that_spoils_the_bleak_king(player):
    quests = ("bleak-king", "harmony")
    state = at_step(Phase.GIANT, "C W1 W0 W0 / F1 W0 W0 .", quests=quests)
    advice = ADVISOR.advise(state, player, FEW)
    assert advice.why == "Hiding this wheat crown gains 5 points, through a quest."
    sending = at_step(Phase.SEND, "C W1g W0 W0 / F1 W0 W0 .", quests=quests)
    assert str(ADVISOR.advise(sending, player, FEW).best) == "pass"


@pytest.mark.parametrize("player", ["greedy", "strong"])
def test_the_costliest_giant_is_sent_to_the_leader(player):
    state = at_step(Phase.SEND, "C F1g W1g W0 W0", "C L1 L0", "C M3 M2 M2")
    advice = ADVISOR.advise(state, player, FEW)
    assert (str(advice.best), advice.moves[0].expected) == ("send 2,0 3", 3)
    assert advice.why == (
        "It frees this wheat crown, which is worth 3 points now."
        " No rival has more points in regions than C."
    )


@pytest.mark.parametrize("player", ["greedy", "strong"])
def test_the_last_purchase_is_rated_exactly_and_spares_the_tokens_that_count(player):
    kingdom = "C W0+ S0 W0+ / F0+ W0+ W0+ L0+ / W0+ F1 F0 F0"
    tiles = ("farmer", "forest-building", "king")
    state = at_step(Phase.BUY, kingdom, options=COURT, face_up=tiles)
    advice = ADVISOR.advise(state, player, FEW)
    assert str(advice.best) == "buy farmer 2,0 pay 0,1 3,1"
    assert advice.why == "The tile “Farmer” adds 15 points at once."
    for each in advice.moves:
        after = judge.apply(state, each.move).holdings[0].kingdom
        assert each.expected == pytest.approx(worth(after, state.rules))


def test_even_the_first_level_pays_sensibly():
    kingdom = "C W0+ S0 W0+ / F0+ W0+ W0+ L0+ / W0+ F1 F0 F0"
    state = at_step(Phase.BUY, kingdom, options=COURT, face_up=["farmer"])
    moves = {str(ADVISOR.advise(state, "level-1", Budget(seed=n)).best) for n in range(8)}
    assert moves == {"buy farmer 2,0 pay 0,1 3,1"}


@pytest.mark.parametrize("player", ["greedy", "strong"])
def test_a_player_pursues_the_quests(player):
    seats = [{"name": "A", "player": player}]
    quests = ("lost-corner", "local-wheat")
    game = timeline_of("crown-of-thorns", options=GIANTS, quests=quests, seats=seats, deal_number=1)
    bonuses = results.current_score(play_through(game, ADVISOR, FEW).state, 0).bonuses
    assert bonuses["lost-corner"] == 20
    assert bonuses["local-wheat"] >= 10


def test_the_points_that_a_hint_names_for_a_quest_are_earned():
    game = new_game("crown-of-thorns", 1, GIANTS, quests=("local-wheat", "crown-lines"))
    told = 0
    while not (game := game.with_replies()).is_over:
        state, advice = game.state, ADVISOR.advise(game.state, "strong", FEW)
        game = game.then(advice.best)
        if said := re.match(r"It earns (\d+) points for “(Local|La Folie)", advice.why):
            name = "local-wheat" if said[2] == "Local" else "crown-lines"
            before, after = (
                results.holding_score(at.set_up, 0, at.holdings[0], final=True).bonuses[name]
                for at in (state, game.state)
            )
            assert after - before == int(said[1])
            told += 1
    assert told


def test_medals_are_the_same_each_time_and_the_review_faults_a_purchase_let_go():
    game = new_game("crown-of-thorns", 1, GIANTS + COURT)
    medals, again = (work_out(game.game, game.record, ADVISOR, FEW) for _ in range(2))
    assert medals == again
    best = expert_game(game, medals)
    assert final_scores(best) == (medals.gold,)
    bought = {at: step.move for at, step in enumerate(best.played) if isinstance(step.move, Buy)}
    passed = [review_move(best.before_move(at).then(Pass()), at, ADVISOR, FEW) for at in bought]
    mistakes = {each.index: each.best for each in passed if each.is_mistake}
    assert mistakes
    assert mistakes.items() <= bought.items()


def test_the_order_of_the_stack_and_of_the_pile_is_not_seen():
    line, court = [3, 20, 30, 41, 49], ["farmer", "king", "queen"]
    keys = {"quests": ("bleak-king", "local-lake")}
    games = [
        new_game("crown-of-thorns", 1, GIANTS + COURT, deal=line + rest, court=court + more, **keys)
        for rest, more in (([1, 2, 4, 5, 6], ["archer"]), ([44, 45, 46, 47, 48], ["merchant"]))
    ]
    first, second = (ADVISOR.advise(game.state, "expert", FEW) for game in games)
    assert first.moves == second.moves
