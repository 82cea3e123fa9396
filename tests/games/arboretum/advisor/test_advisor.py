import random

import numpy as np
import pytest

from kingdom_gui import game_list
from kingdom_gui.core.thinking.advice import Budget, Cancelled
from kingdom_gui.games.arboretum.advisor.kernel.playout import play_all
from kingdom_gui.games.arboretum.advisor.kernel.position import cell_at, cell_index, position_of
from kingdom_gui.games.arboretum.rules import judge
from tests.helpers import play, played_out, run, timeline_of, variant

SOLO = "arboretum-solo"
QUICK = Budget(playouts=2000)
ODD = """extends: arboretum-solo
species: [elm, ash, yew]
hand: 2
last_turn_from_pile: false
paths: {per_card: 2, one_species: 3, one_species_from: 3, starts_with_1: 7, ends_with_8: 0}
"""


def advice(timeline, player="strong", budget=QUICK):
    return game_list.advisor("arboretum").advise(timeline.state, player, budget)


def played_by(player, timeline):
    while not timeline.is_over:
        timeline = timeline.then(advice(timeline, player).best)
    return timeline


@pytest.mark.parametrize("keys", [f"extends: {SOLO}", ODD])
def test_the_compiled_scoring_agrees_with_the_rules(keys):
    rules = variant(keys)
    for deal in range(25):
        timeline = timeline_of(rules, deal_number=deal)
        state = played_out(timeline, random.Random(deal)).state
        position = position_of(state)
        plan = np.stack([position.cells, position.cells * 0])
        assert play_all(position, plan, np.zeros((1, 0), np.int64))[0] == state.score


def test_cells_survive_the_wrapped_table():
    cells = [(0, 0), (-20, 19), (20, -19), (-1, -1)]
    assert [cell_at(cell_index(cell)) for cell in cells] == cells


def test_each_player_beats_the_one_before():
    start = timeline_of(SOLO, deal_number=1)
    chance, greedy, strong = (
        played_by(p, start).state.score for p in ("random", "greedy", "strong")
    )
    assert chance < greedy < strong


@pytest.mark.parametrize("keys", [f"extends: {SOLO}", ODD])
def test_the_last_card_is_rated_exactly(keys):
    finished = played_by("strong", timeline_of(variant(keys), deal_number=2))
    last = finished.before_move(len(finished.record.moves) - 2)
    for rated in advice(last).moves:
        after = judge.apply(last.state, rated.move)
        best = max(judge.apply(after, gift).score for gift in judge.legal_moves(after))
        assert rated.expected == best


def test_the_order_of_the_deck_does_not_reach_the_advisor():
    seen = play(timeline_of(SOLO, deal_number=3), "draw pile", "draw deck")
    deal = [str(step.move.card) for step in seen.steps if step.is_draw]
    other = play(timeline_of(SOLO, deal=deal, deal_number=4), "draw pile", "draw deck")
    assert advice(seen).moves == advice(other).moves


def test_every_legal_move_is_rated_best_first():
    timeline = played_out(timeline_of(SOLO, deal_number=5), random.Random(5), moves=14)
    given = advice(timeline, budget=Budget(playouts=5000))
    assert {rated.move for rated in given.moves} == set(judge.legal_moves(timeline.state))
    assert given.best == given.moves[0].move
    assert 4500 < given.playouts < 5500


@pytest.mark.parametrize("budget", [Budget(playouts=1), Budget(seconds=0.001, seed=-1)])
def test_the_smallest_budget_still_gives_a_legal_move(budget):
    timeline = timeline_of(SOLO, deal_number=6)
    assert advice(timeline, "expert", budget).best in judge.legal_moves(timeline.state)


def test_a_move_in_focus_gets_plans_of_its_own():
    timeline = played_out(timeline_of(SOLO, deal_number=5), random.Random(5), moves=14)
    worst = advice(timeline).moves[-1]
    again = advice(timeline, budget=Budget(playouts=2000, focus=str(worst.move)))
    assert next(r.expected for r in again.moves if r.move == worst.move) > worst.expected


def test_thinking_can_be_cancelled():
    with pytest.raises(Cancelled):
        advice(timeline_of(SOLO, deal_number=1), budget=Budget(cancelled=lambda: True))


def test_the_commands(write, tmp_path):
    record = write("g.yaml", f"game: arboretum\nruleset: {SOLO}\ndeal_number: 1")
    hint = run("hint", record, "--playouts", 1000, "--json").json
    assert {each["move"] for each in hint["moves"]} == {"draw deck", "draw pile"}
    options = ("--players", "random", "--deals", "1-2", "--records", tmp_path / "games", "--json")
    mean = run("simulate", "--ruleset", SOLO, *options).json["seats"][0]["mean"]
    replays = run("replay", *(tmp_path / "games").iterdir(), "--json").lines
    assert sum(each["seats"][0]["score"] for each in replays) / 2 == mean
