"""Random games under every mix, with what must hold after each move."""

import random
from collections import Counter

import pytest

from kingdom_gui import api
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage.record_file import record_text
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.aids import live_score, worth
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_among
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_text, read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import Buy, Draw, Pass
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.steps.table import DRAWS, STEPS
from tests.helpers import timeline_of, variant

GIANTS, COURT = ["age-of-giants"], ["the-court"]
TAXED = """extends: classic
kingdom: {size: 3, count: 2}
scoring: {collectors: 2, per_discard: -1, bonuses: {bleak-king: 4}}
table: {2: {kings: 1, dominoes: 24, line: 3}}"""
TABLES = [
    *(("classic", seats) for seats in (2, 3, 4)),
    ("mighty-duel", 2),
    ("crown-of-thorns", 1),
    ("dwindling-choices", 1),
    (TAXED, 2),
]
MIXES = [
    *(
        (name, seats, options)
        for name, seats in TABLES
        for options in (GIANTS, COURT, GIANTS + COURT)
    ),
    ("classic", 5, GIANTS + COURT),
    ("crown-of-thorns", 1, [*GIANTS, *COURT, "dynasty"]),
    ("islands", 1, COURT),
    ("classic", 2, ["crown-lines", "lost-corner", "corners-lake", "local-wheat"]),
]


def new_game(ruleset, seats, options, **keys):
    rules = variant(ruleset) if "\n" in ruleset else ruleset
    return timeline_of(rules, options=options, seats=list("ABCDE"[:seats]), **keys)


def any_move(timeline, rng):
    state = timeline.state
    if state.phase is Phase.DRAW:
        return Draw(rng.choice(sorted(state.unseen)))
    if state.phase in DRAWS:
        return rng.choice(DRAWS[state.phase].choices(state))
    moves = timeline.game.legal_moves(state)
    return Pass() if Pass() in moves and rng.random() < 0.15 else rng.choice(moves)


def check_step(step):
    before, after, move = step.before, step.after, step.move
    if before.phase in STEPS and not isinstance(move, Pass):
        old, new = before.holding.kingdom, after.holding_in(before.stage, before.seat).kingdom
        change = worth.worth(new, before.rules) - worth.worth(old, before.rules)
        if isinstance(move, Buy):
            offered = worth.purchases(old, before.rules, move.tile, len(move.pay))
            sensible, points = offered[move.cell]
            step_kind = STEPS[Phase.BUY]
            assert points >= change
            assert step_kind.make(before, sensible)
        else:
            assert worth.step_changes(before)[move] == change
    if after.rules.court and after.rules.kingdom.count == 1:
        laid = (tile_among(on) for each in after.holdings for on in each.kingdom.pieces.values())
        everywhere = Counter([*after.market.face_up, *after.market.pile, *filter(None, laid)])
        assert everywhere == Counter(after.rules.court.pile)


@pytest.mark.parametrize(("number", "mix"), list(enumerate(MIXES)))
def test_a_random_game_ends_and_its_saved_record_replays(number, mix, tmp_path):
    rng = random.Random(number)
    timeline = new_game(*mix, deal_number=number if number % 2 else None)
    lost = set()
    while not timeline.is_over:
        timeline = timeline.then(any_move(timeline, rng))
        if rng.random() < 0.2 and timeline.state.stage + 1 == timeline.state.set_up.stages:
            status = results.bonus_status(timeline.state, 0)
            lost |= {name for name in status if status[name] == "lost"}
    for step in timeline.steps:
        check_step(step)
    state, path = timeline.state, tmp_path / "game.yaml"
    path.write_text(record_text(timeline.record), encoding="utf-8")
    assert Timeline.replay(timeline.game, timeline.record).state == state
    assert not any(results.current_score(state, 0).bonuses[name] for name in lost)
    for seat, (holding, told) in enumerate(
        zip(state.holdings, api.replay(path)["seats"], strict=True)
    ):
        read = read_kingdom(kingdom_text(holding.kingdom, state.rules.tiles), state.rules.tiles)
        assert told["scores"][-1] == final_score(read, state.rules, holding.discards).total
        assert told["score"] == live_score.total(state, seat)
        assert "open" not in told["bonuses"].values()
        assert len(holding.kingdom.laid) + holding.discards == state.set_up.dominoes_each


@pytest.mark.parametrize("player", ["random", "greedy", "strong"])
def test_each_computer_player_plays_a_legal_game(player):
    timeline, advisor = new_game("classic", 2, GIANTS + COURT, deal_number=3), KingdominoAdvisor()
    while not timeline.is_over:
        timeline = timeline.then(advisor.advise(timeline.state, player, Budget(playouts=1)).best)
    assert {move.split()[0] for move in timeline.record.moves} >= {"giant", "buy"}
