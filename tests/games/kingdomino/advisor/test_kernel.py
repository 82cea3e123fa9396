"""The kernel against the plain engine, on random rulesets."""

import random
from typing import get_args

import numpy as np
import pytest

from kingdom_gui import game_list
from kingdom_gui.core.play.record import Seat
from kingdom_gui.games.kingdomino.advisor.encoding import Encoding, decode_move
from kingdom_gui.games.kingdomino.advisor.kernel import layout, playouts
from kingdom_gui.games.kingdomino.advisor.position import Position
from kingdom_gui.games.kingdomino.rules import dorothy, judge, results
from kingdom_gui.games.kingdomino.rules.moves import Draw
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import PickPriority, PlacePriority
from tests.helpers import played_out, timeline_of, variant
from training.advisor.variants import random_variant


def position_of(state):
    encoding = Encoding(state.set_up, state.kings)
    return Position.of(encoding, encoding.game(state), state.seat)


def kernels_pick(position):
    """What the seat to move takes when the kernel plays the round out."""
    king, work = position.game["held_by"][position.game["turn"]], layout.new_work()
    given = (position.rules, position.net, position.game, position.advised)
    playouts.play_out(*given, position.unseen[None], 0, 1, work, np.zeros((1, 4)))
    return work["start"][0]["last"][king]


def follow_both(timeline, rng):
    """Plays the first kingdoms at random in both engines, comparing every list of moves."""
    state = timeline.state
    position = position_of(state)
    stack = rng.sample(sorted(state.unseen), len(state.unseen))
    numbers = list(state.rules.tiles.box)
    position.unseen[:] = [numbers.index(number) for number in stack]
    while state.stage == 0 and state.phase not in (Phase.OVER, Phase.ENTER):
        if state.phase is Phase.DRAW:
            state = judge.apply(state, Draw(stack.pop()))
            continue
        legal = judge.legal_moves(state)
        if state.phase is Phase.PLACE and state.set_up.is_dorothy(state.seat):
            state = judge.apply(state, dorothy.choose_move(state))
            continue
        while position.game["phase"] == layout.DRAW:
            position = position.after(0)
        codes = position.moves()
        assert sorted(str(decode_move(state, code)) for code in codes) == sorted(map(str, legal))
        if rng.random() < 0.15:
            afresh = position_of(state)
            assert sorted(afresh.moves()) == sorted(codes)
            afresh.unseen[:] = position.unseen
            assert list(afresh.game["to_come"]) == list(position.game["to_come"])
            position = afresh
        code = rng.choice(codes)
        if state.set_up.is_dorothy(state.seat):
            code = next(at for at in codes if decode_move(state, at) == dorothy.choose_move(state))
            assert kernels_pick(position) == code
        state, position = judge.apply(state, decode_move(state, code)), position.after(code)
    scores = position.play_out(position.unseen[None], 99, 1)[0]
    for seat in filter(state.set_up.is_followed, range(len(state.seats))):
        assert scores[seat] == results.scores(state, seat)[0].total


@pytest.mark.parametrize("seed", range(60))
def test_random_rulesets_have_the_same_moves_and_scores(seed):
    rng = random.Random(seed)
    rules = random_variant(game_list.CATALOGUE.load("classic"), rng)
    seats = [Seat(name=f"Seat {at}") for at in range(min(rules.table))]
    follow_both(timeline_of(rules, seats=seats, deal_number=seed), rng)


@pytest.mark.parametrize(
    ("ruleset", "keys"),
    [
        ("islands", {}),
        ("princess-dorothy", {"options": ["harmony", "middle-kingdom"]}),
        ("mighty-duel", {"seats": ["A", "B"], "king_order": [2, 1, 1, 2]}),
        ("classic", {"seats": [{"name": "A", "player": "expert"}, "B"], "track": "draft"}),
    ],
)
def test_shipped_tables_have_the_same_moves_and_scores(ruleset, keys):
    follow_both(timeline_of(ruleset, deal_number=3, **keys), random.Random(1))


@pytest.mark.parametrize("seed", range(20))
def test_dorothy_picks_and_scores_as_her_rules_say_whatever_her_priorities(seed):
    rng = random.Random(seed)
    pick, place = (
        rng.sample(measures, rng.randint(1, len(measures)))
        for measures in (layout.PICK_MEASURES, layout.PLACE_MEASURES)
    )
    automa = f"{{pick: {pick}, place: {place}, bonuses: {seed % 2 == 0}}}"
    rules = variant(f"extends: princess-dorothy\nautoma: {automa}")
    follow_both(timeline_of(rules, deal_number=seed, options=["harmony"]), rng)


def test_the_kernel_knows_every_priority_of_dorothy():
    assert set(layout.PICK_MEASURES) == set(get_args(PickPriority))
    assert set(layout.PLACE_MEASURES) == set(get_args(PlacePriority))


def perfect_score(state):
    if state.phase is Phase.OVER:
        return results.total(state, 0)
    if state.phase is Phase.DRAW:
        drawn = sorted(state.unseen)[: None if state.set_up.line == 1 else 1]
        return np.mean([perfect_score(judge.apply(state, Draw(number))) for number in drawn])
    return max(perfect_score(judge.apply(state, move)) for move in judge.legal_moves(state))


SIX = "tiles: {dominoes: {%s}}" % ", ".join(f"{n}: null" for n in range(1, 43))  # noqa: UP031


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("table: {1: {dominoes: 6, line: 2}}\nscoring: {harmony: 5}", 2),
        ("table: {1: {dominoes: 4}}\ndraft: {enabled: false}\nscoring: {collectors: 1}", 2),
    ],
)
def test_an_ending_is_solved_as_the_plain_engine_would(keys, moves):
    rules = variant(f"extends: crown-of-thorns\nkingdom: {{size: 3}}\n{SIX}\n{keys}")
    state = played_out(timeline_of(rules, deal_number=2), random.Random(0), moves).state
    assert position_of(state).solve(10**6) == pytest.approx(perfect_score(state))
    assert np.isnan(position_of(state).solve(1))
