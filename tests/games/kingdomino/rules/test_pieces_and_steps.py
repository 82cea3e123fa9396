import random

import pytest

from kingdom_gui.core.errors import IllegalMove, InputError
from kingdom_gui.games.kingdomino.advisor.limits import why_unsupported
from kingdom_gui.games.kingdomino.rules import judge, turns
from kingdom_gui.games.kingdomino.rules.board import pieces
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.pieces import COLLECTOR, Piece
from kingdom_gui.games.kingdomino.rules.gains import gain
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import parse_move
from kingdom_gui.games.kingdomino.rules.scoring import live_score
from kingdom_gui.games.kingdomino.rules.state import Phase, TurnStep
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from tests.helpers import play, played_out, timeline_of, variant

OGRE = Piece("ogre", "o", crowns=-1, most=3)
GEM = Piece("gem", "!", crowns=1, printed=True)


@pytest.fixture
def more_pieces(monkeypatch):
    monkeypatch.setattr(pieces, "PIECES", [COLLECTOR, OGRE, GEM])


def test_a_new_piece_is_read_written_and_scored_from_its_row(more_pieces):
    rules = plain_rules()
    kingdom = read_kingdom("C L2oo L1!*", rules.tiles)
    assert live_score(kingdom, rules).total == 2 * 2
    assert kingdom_rows(kingdom, rules.tiles) == ["C L2oo L1*!"]
    with pytest.raises(InputError, match="not a square"):
        read_kingdom("C L2** L1", rules.tiles)


def test_a_mark_is_laid_with_its_domino_and_the_kernel_stands_back(more_pieces):
    rules = variant("extends: classic\ntiles: {dominoes: {1: W0! W0}}")
    domino, empty = rules.tiles.box[1], Kingdom()
    at = empty.placements(domino, rules.kingdom.frame)[0]
    assert live_score(empty.with_domino(domino, at), rules).total == 2
    assert gain(live_score(empty, rules), domino, at, needs_collector=False).points == 2
    assert "marks" in why_unsupported(rules)


def test_a_gain_with_any_collector_is_the_change_in_the_score():
    rng = random.Random(1)
    for moves in range(12):
        state = played_out(timeline_of("islands", deal_number=moves + 1), rng, moves % 6).state
        before = live_score(state.holding.kingdom, state.rules)
        for move in judge.legal_moves(state):
            if hasattr(move, "tax"):
                after = judge.apply(state, move).holding_in(state.stage, 0).kingdom
                added = gain(before, state.in_hand, move.placement, move.tax, needs_collector=True)
                assert added.points == live_score(after, state.rules).total - before.total


def test_the_tax_is_a_step_that_comes_before_the_next_draw():
    timeline = timeline_of("islands", deal=[19, 20])
    move = parse_move("place 19 1,0 2,0 tax 1,0")
    laid = judge.lay(timeline.state, move)
    assert (laid.steps, laid.drawn) == ((TurnStep(Phase.TAX, 0),), 1)
    assert judge.tax(laid, (1, 0)) == judge.apply(timeline.state, move)
    assert judge.tax(laid, None) == judge.apply(timeline.state, parse_move("place 19 1,0 2,0"))
    with pytest.raises(IllegalMove, match="on a half of the domino just laid"):
        judge.tax(laid, (0, 0))
    assert str(move) == "place 19 1,0 2,0 tax 1,0"


def test_a_step_may_fall_to_another_seat_in_the_middle_of_a_turn():
    seats = [{"name": "A"}, {"name": "B"}]
    opening = timeline_of("classic", deal=list(range(1, 9)), seats=seats)
    state = play(opening, "pick 1", "pick 2", "pick 3", "pick 4").state
    interrupted = turns.after_step(state, TurnStep(Phase.TAX, 1))
    assert (state.actor, interrupted.actor) == (0, 1)
    assert turns.after_step(interrupted).steps == (TurnStep(Phase.PICK, 0),)
