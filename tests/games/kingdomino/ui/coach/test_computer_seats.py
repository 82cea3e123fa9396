"""The computer's seats move by themselves."""

import os

import pytest

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.thinking.advice import Advice
from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.games.kingdomino.rules.moves import Pick
from kingdom_gui.games.kingdomino.ui.aids import SETTINGS
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import short_variant
from tests.games.kingdomino.ui.player import click_to, play_to_the_end, start
from tests.helpers import timeline_of, variant
from tests.ui.thinking import slow_thinking, wait_until

YOU, RANDOM, GREEDY = (
    Seat(name="You"),
    Seat(name="R", player="random"),
    Seat(name="G", player="greedy"),
)


@pytest.fixture(autouse=True)
def no_pause(user):
    SETTINGS["speed"].set("fast")


def are_thinking(user):
    return user.prompt.endswith("is thinking…")


def let_them_move(user):
    wait_until(lambda: not are_thinking(user))
    return user.moves


def test_a_game_against_the_computer_is_played_to_its_end(user):
    start(user, short_variant(), seats=[GREEDY, YOU])

    def take_turn():
        wait_until(lambda: not are_thinking(user))
        if not user.sees("The result"):
            user.key("Return")

    play_to_the_end(user, take_turn)
    assert user.game.is_over
    assert user.game.record.assisted == ()


def test_computers_play_on_with_nobody_and_survive_the_loss_of_their_process(user):
    start(user, short_variant(), seats=[RANDOM, GREEDY])
    undisturbed = let_them_move(user)
    start(user, short_variant(), seats=[RANDOM, GREEDY])
    wait_until(lambda: len(user.moves) > 2)
    os.kill(shared_worker().pid, 9)
    assert let_them_move(user) == undisturbed
    assert user.sees("The result")


def test_undo_takes_their_replies_back_and_drops_what_they_were_thinking(user):
    start(user, "classic", seats=[YOU, RANDOM, GREEDY])
    user.key("1")
    assert len(let_them_move(user)) == 3
    user.key("Ctrl+Z")
    assert user.game.record.moves == ()
    user.key("2", "Ctrl+Z")
    assert (are_thinking(user), shared_worker().busy) == (False, False)
    assert (user.moves, "Pick your first domino." in user.prompt) == ([], True)


def test_a_saved_game_goes_on_from_their_turn(user, write):
    seats = "[You, {name: G, player: greedy}]"
    first = timeline_of("mighty-duel", seats=[YOU, GREEDY], deal_number=1).state.new_line[0]
    text = f"format: 1\ngame: kingdomino\nruleset: mighty-duel\nseats: {seats}\ndeal_number: 1\n"
    user.window.open_files([write("game.yaml", f"{text}moves:\n- pick {first.domino.number}\n")])
    assert len(let_them_move(user)) == 2


def test_they_wait_while_a_collector_can_still_be_placed(user):
    rules = variant("extends: islands\ntable: {2: {kings: 1, dominoes: 8, line: 2}}")
    start(user, rules, seats=[YOU, RANDOM])
    click_to(user, ((1, 0), (2, 0)))
    assert not shared_worker().busy
    assert ("put a tax collector there" in user.prompt, user.moves) == (True, [])
    user.press_button("Go on")
    assert len(let_them_move(user)) == 2


def test_they_wait_while_another_page_covers_the_game(user):
    start(user, "classic", seats=[YOU, RANDOM, GREEDY])
    with slow_thinking():
        user.key("1")
        assert (are_thinking(user), shared_worker().busy) == (True, True)
        user.choose("Move list…")
    assert (shared_worker().busy, len(user.moves)) == (False, 1)
    user.press_button("Back")
    assert len(let_them_move(user)) == 3


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (lambda job: job.then(Answer(Advice(Pick(999), ()), True)), "A simpler one moves"),
        (lambda job: job.failed("no memory"), "A simpler player moves for the computer: no memory"),
    ],
)
def test_play_goes_on_after_an_illegal_answer_or_none(user, reply, said):
    start(user, "classic", seats=[YOU, RANDOM, GREEDY])
    with slow_thinking():
        user.key("1")
    job = shared_worker().wanted
    shared_worker().cancel()
    reply(job)
    assert said in user.notice
    assert len(let_them_move(user)) == 3
