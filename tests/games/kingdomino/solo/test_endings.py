"""The numbered endings, and the `puzzle` command."""

import pytest

from kingdom_gui.core.play.match import Match
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.advisor.simple_players import greedily
from kingdom_gui.games.kingdomino.solo.puzzles.endings import ending
from tests.finished_games import score_of
from tests.helpers import play, run


def final_scores(timeline):
    moves = timeline.game.legal_moves(timeline.state)
    if not moves:
        yield score_of(timeline)
    for move in moves:
        yield from final_scores(timeline.then(move))


@pytest.mark.parametrize("number", [1, 4, 15, 2**64 - 1])
def test_the_solution_reaches_the_best_there_is_and_greedy_does_not(tmp_path, number):
    path = tmp_path / "puzzle.yaml"
    answer = run("puzzle", number, "-o", path, "--json").json
    _, start = load_record(path, CATALOGUE)
    assert answer["output"] == str(path)
    assert sum(not move.startswith("pick") for move in answer["solution"]) == 3
    solved = play(start, *answer["solution"])
    assert solved.summary.winners == (0,)
    assert score_of(solved) == answer["best"] == max(final_scores(start))
    for seed in range(3):
        game = start
        while not game.is_over:
            game = game.then(greedily(game.state, seed).best)
        assert score_of(game) < answer["best"]
        assert game.summary.winners == ()


def test_a_number_keeps_its_puzzle():
    """The history knows a solved puzzle by its number alone."""
    found = [(ending(n).record.deal_number, ending(n).record.target) for n in (1, 4, 15)]
    assert found == [(709386833667, 49), (734826492791, 49), (119999517845, 49)]


def test_the_given_moves_cannot_be_undone():
    record, solution = ending(1)
    match = Match(CATALOGUE.games[record.game], record)
    assert not match.can_undo
    match.play(solution[0])
    match.undo()
    assert (match.can_undo, match.record.moves) == (False, record.moves)


def test_bad_input_is_refused(tmp_path, write):
    assert run("puzzle", 0, "-o", tmp_path / "a.yaml").code == 2
    refused = run("puzzle", 1, "-o", tmp_path)
    assert (refused.code, "cannot be written: it is a folder" in refused.err) == (1, True)
    short = write("b.yaml", "format: 1\ngame: kingdomino\nruleset: islands\ngiven: 2\n")
    assert "line 4" in run("replay", short).err
