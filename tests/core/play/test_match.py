import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.match import Match
from kingdom_gui.games.kingdomino.rules.moves import Draw, parse_move
from tests.helpers import record_of

GAME = game_list.game("kingdomino")


def match_of(ruleset, paced=False, **keys):
    return Match(GAME, record_of(ruleset, **keys), paced=paced)


def step(match):
    match.play(GAME.legal_moves(match.state)[0])


def test_undo_takes_back_the_replies_with_the_action():
    match = match_of("princess-dorothy", deal_number=1)
    step(match)
    assert len(match.record.moves) == 2
    match.undo()
    assert (match.record.moves, len(match.record.undone), match.can_undo) == ((), 2, False)


def test_the_mark_of_an_undo_outlasts_redo_and_a_restart():
    match = match_of("crown-of-thorns", deal_number=1)
    step(match)
    match.undo()
    match.redo()
    assert Match(GAME, match.record).record.assisted == ("undo",)


def test_a_new_move_ends_redo_and_a_refused_one_changes_nothing():
    match = match_of("crown-of-thorns", deal=[1, 2, 3, 4], deal_number=1)
    step(match)
    match.undo()
    with pytest.raises(IllegalMove):
        match.play(parse_move("pick 2"), parse_move("pick 40"))
    assert (match.record.moves, match.can_redo) == ((), True)
    match.play(parse_move("pick 2"))
    assert (match.record.undone, match.can_redo) == ((), False)


def test_moving_the_last_domino_is_no_undo():
    match = match_of("crown-of-thorns", deal=[1, 2, 3, 4], deal_number=1)
    for text in ("pick 1", "place 1 1,0 2,0"):
        match.play(parse_move(text))
    match.amend(parse_move("place 1 0,1 0,2"))
    assert (match.record.moves, match.record.assisted) == (("pick 1", "place 1 0,1 0,2"), ())


def test_moving_the_last_domino_after_a_mend_keeps_the_mend():
    match = match_of("crown-of-thorns", deal=range(1, 9), moves=["pick 1", "place 1 1,0 2,0"])
    match.revise(match.record.model_copy(update={"moves": ("pick 2", "place 2 1,0 2,0")}))
    match.amend(parse_move("place 2 0,1 0,2"))
    assert match.record.moves == ("pick 2", "place 2 0,1 0,2")


def test_undo_never_rolls_again():
    match = match_of("classic", seats=["A", "B"], options=["dynasty"], deal_number=9)
    while match.state.stage == 0:
        step(match)
    kings = match.record.moves[-1]
    match.undo()
    step(match)
    assert kings.startswith("kings")
    assert match.record.moves[-1] == kings


def test_draws_from_a_real_box_can_be_redone_after_a_restart():
    match = match_of("crown-of-thorns")
    for number in (4, 3, 2, 1):
        match.play(Draw(number))
    step(match)
    whole = match.record
    for _ in range(3):
        match.undo()
    reopened = Match(GAME, match.record)
    assert reopened.record.deal == (4, 3)
    while reopened.can_redo:
        reopened.redo()
    assert (reopened.record.deal, reopened.record.moves) == (whole.deal, whole.moves)


def test_a_paced_match_waits_for_each_reply():
    match = match_of("princess-dorothy", paced=True, deal_number=1)
    step(match)
    assert [len(match.record.moves), match.advance(), match.advance()] == [1, True, False]
