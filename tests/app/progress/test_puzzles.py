"""Endings and the player's own mistakes, solved by mouse."""

import random
import shutil

import pytest

from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress.mistakes import read_tries
from kingdom_gui.core.storage import saves
from kingdom_gui.core.system import paths
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.solo.puzzles.endings import ending
from kingdom_gui.games.kingdomino.solo.rivals import rivals
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import filed, finished, made_up_review
from tests.games.kingdomino.ui.player import make, play
from tests.helpers import played_out
from tests.ui.thinking import compile_search, wait_for, wait_until


def miss(user, record):
    puzzle = Timeline.replay(Kingdomino(), record)
    play(user, played_out(puzzle, random.Random(1)).played[len(puzzle.played) :])


def open_puzzles(user):
    user.go_home()
    user.press_button("Puzzles")
    wait_for(user.page)


def test_an_ending_is_missed_shown_and_solved(user):
    record, solution = ending(1)
    open_puzzles(user)
    user.press_button("Solve puzzle 1")
    assert f"Reach {record.target}" in user.text()
    miss(user, record)
    assert f"There is a way to {record.target}." in user.text()
    user.press_button("Show the solution")
    user.key("End")
    assert str(record.target) in user.text().splitlines()
    user.key("Esc")
    user.press_button("Try again")
    for move in solution:
        make(user, move)
    assert "Solved" in user.text()
    user.press_button("Next puzzle")
    wait_for(user.page)
    for move in ending(2).solution:
        make(user, move)
    open_puzzles(user)
    said = [user.find(f"Puzzle {number}").accessibleDescription() for number in (1, 2, 3)]
    assert said == ["Solved", "Solved at the first try", "Not solved yet"]
    assert user.find("Solve puzzle 3").isEnabled()
    user.go_home()
    user.press_button("History")
    wait_for(user.page)
    assert user.rows("Variants")[1:] == ["Challenges and puzzles"]


def test_any_ending_is_made_outside_the_window(user):
    calls = ending.cache_info()
    user.press_button("Puzzles")
    user.press_button("Puzzle 17")
    wait_until(lambda: not user.page.busy)
    assert user.title == "Puzzle 17"
    user.key("Ctrl+N")
    wait_until(lambda: not user.page.busy)
    assert (user.title, ending.cache_info()) == ("Puzzle 18", calls)


def test_an_ending_that_nobody_waits_for_is_not_opened(user):
    user.press_button("Puzzles")
    user.press_button("Puzzle 29")
    user.key("Esc")
    wait_until(lambda: not shared_worker().busy)
    assert user.sees("Edit a kingdom")


def test_an_unfinished_ending_goes_on_as_a_puzzle(user):
    record, solution = ending(1)
    user.begin(record)
    make(user, solution[0])
    user.go_home()
    user.press_button("Continue")
    assert user.title == "Puzzle 1"
    user.key("Ctrl+Z", "Ctrl+Z")
    assert user.game.record.moves == record.moves


def test_a_mistake_is_graded_at_once_and_no_game_is_saved(user):
    game = finished("crown-of-thorns", 1)
    filed(game)
    made_up_review(game, {0: 6.0, 2: 3.0})
    open_puzzles(user)
    user.press_button("Find the better move")
    assert "Your pick here lost 6.0 points" in user.text()
    options = Timeline.opening(game.game, unplayed(game.record))
    better = [m for m in game.game.legal_moves(options.state) if m != game.played[0].move][-1]
    make(user, better)
    assert "Well found" in user.text()
    user.key("Enter")
    make(user, game.played[2].move)
    assert "Not this one" in user.text()
    user.press_button("Done")
    assert [(each.move, each.solved) for each in sorted(read_tries(), key=lambda t: t.move)] == [
        (1, True),
        (3, False),
    ]
    assert "0\nto try now\n1\ncoming back\n1\nput right" in user.text()
    assert saves.unfinished_games() == []


def test_lost_reviews_are_made_again(user):
    compile_search()
    filed(finished(day=3))
    for _ in range(2):
        open_puzzles(user)
        assert user.find("Find the better move").isEnabled()
        shutil.rmtree(paths.home_cache() / "reviews")


def test_the_solution_starts_where_the_puzzle_does(user):
    record, solution = ending(1)
    user.begin(record)
    miss(user, record)
    user.press_button("Show the solution")
    assert user.title == "Puzzle 1 · step by step"
    assert user.find("Moves").count() == 1 + len(solution)


@pytest.mark.parametrize("way_out", ["Ctrl+R", "Ctrl+W"])
def test_leaving_an_ending_gives_no_second_first_try(user, way_out):
    open_puzzles(user)
    user.key("Enter")
    solution = ending(1).solution
    for move in solution[:2]:
        make(user, move)
    user.key(way_out)
    if way_out == "Ctrl+W":
        assert "Puzzle 1" in user.text().splitlines()
        open_puzzles(user)
        user.press_button("Puzzle 1")
        user.key("Ctrl+Z", "Ctrl+Z")
    for move in solution:
        make(user, move)
    open_puzzles(user)
    assert user.find("Puzzle 1").accessibleDescription() == "Solved"
    assert saves.unfinished_games() == []


def test_the_next_ending_is_one_not_solved_yet(user):
    user.begin(ending(2).record)
    for move in ending(2).solution:
        make(user, move)
    user.begin(ending(1).record)
    user.key("Ctrl+N")
    wait_until(lambda: not user.page.busy)
    assert user.title == "Puzzle 3"


@pytest.mark.parametrize(("ruleset", "index"), [("crown-of-thorns", 2), ("arboretum-solo", 3)])
def test_the_move_before_a_mistake_stays_where_it_was(user, ruleset, index):
    game = finished(ruleset, 1)
    filed(game)
    made_up_review(game, {index: 6.0})
    open_puzzles(user)
    user.key("M")
    asked = user.text()
    assert "1 of 1" in asked
    assert "move it again" not in asked
    assert "can still move" not in asked
    user.key("Backspace")
    assert user.text() == asked


def test_a_mistake_in_islands_is_graded_with_its_tax_step(user):
    game = finished("islands", 1)
    filed(game)
    made_up_review(game, {0: 6.0})
    open_puzzles(user)
    user.key("M", "Return", "Return", "T")
    assert read_tries() == []
    user.key("Return")
    assert " tax " in read_tries()[0].answer


def test_a_mistake_against_a_rival_is_graded_before_the_reply(user):
    game = finished("classic", 1, seats=["You", rivals()[-1].seat])
    filed(game)
    index = next(at for at, step in enumerate(game.played) if step.before.actor == 0)
    made_up_review(game, {index: 6.0})
    open_puzzles(user)
    user.key("M")
    make(user, game.played[index].move)
    assert "Not this one" in user.text()
    assert not shared_worker().busy
