"""One seeded property test: every ruleset, played at random, keeps the same invariants."""

import random

import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.storage.record_file import load_record, record_text
from tests.helpers import record_of, variant

DOROTHY = {"name": "Dorothy", "player": "dorothy"}
MIXTURES = {
    "taxed draft": "extends: crown-of-thorns\nscoring: {collectors: 2, per_discard: -3}",
    "both limits": "extends: crown-of-thorns\ndraft: {once_per_phase: true}\nkingdom: {size: 4}",
    "two kings alone": "extends: dwindling-choices\ntable: {1: {kings: 2, dominoes: 25, line: 5}}",
    "shared islands": "extends: islands\nkingdom: {size: 3}\ntable: {1: null, 2: {dominoes: 12}}",
    "two drafts": "extends: classic\nkingdom: {size: 9, castle: centre, count: 2}",
}
SAMPLED_STATES = 25


def set_ups():
    shipped = [game_list.CATALOGUE.load(name) for name in game_list.CATALOGUE.shipped_files()]
    named = {each.id: each for each in shipped} | {n: variant(t) for n, t in MIXTURES.items()}
    for name, ruleset in named.items():
        if ruleset.game != "kingdomino":
            yield pytest.param(ruleset, {}, id=name)
            continue
        for count in ruleset.table:
            seats = [f"P{n}" for n in range(count - ruleset.automa.joins)]
            seats += [DOROTHY] * ruleset.automa.joins
            options = ["harmony", "middle-kingdom", *(["dynasty"] if count == 3 else [])]
            yield pytest.param(ruleset, {"seats": seats, "options": options}, id=f"{name}-{count}")


@pytest.mark.parametrize(("ruleset", "keys"), list(set_ups()))
def test_a_random_game_keeps_the_invariants(ruleset, keys, write):
    rng, game = random.Random(ruleset.id), game_list.game(ruleset.game)
    match = Match(game, game.redeal(record_of(ruleset, **keys), rng.randrange(10**6)))
    opening, states = match.state, []
    while not match.timeline.is_over:
        states.append(match.state)
        match.play(rng.choice(game.legal_moves(match.state)))
    end = match.state
    assert game.summary(end).over

    every_move = [step.move for step in match.timeline.played if not step.automatic]
    refusals = 0
    for state in rng.sample(states, min(len(states), SAMPLED_STATES)):
        legal = game.legal_moves(state)
        assert len(set(map(str, legal))) == len(legal)
        for move in legal:
            assert game.parse(str(move), state) == move
            game.apply(state, move)
        others = [move for move in rng.sample(every_move, 8) if move not in legal]
        refusals += count_refusals(game, state, legal, others, complete=ruleset.game in LISTS_ALL)
    assert refusals > 0

    assert (
        load_record(write("game.yaml", record_text(match.record)), game_list.CATALOGUE)[1].state
        == end
    )

    while match.can_undo:
        match.undo()
    assert match.state == opening
    reopened = Match(
        game, load_record(write("undone.yaml", record_text(match.record)), game_list.CATALOGUE)[0]
    )
    while reopened.can_redo:
        reopened.redo()
    assert reopened.state == end


LISTS_ALL = ("kingdomino", "arboretum")


def count_refusals(game, state, legal, others, complete):
    """Where `legal_moves` is complete, another move is refused or is a listed one turned round."""
    refusals = 0
    for move in others:
        try:
            after, _ = game.apply(state, move)
        except IllegalMove:
            refusals += 1
        else:
            outcomes = (game.summary(game.apply(state, each)[0]) for each in legal)
            assert not complete or game.summary(after) in outcomes, move
    return refusals
