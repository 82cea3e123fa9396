"""The review of a finished game."""

import random

import pytest

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.progress.kept_reviews import KeptReview, keep_review, kept_review
from kingdom_gui.core.storage.history.entries import moves_id
from kingdom_gui.core.system import paths
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import filed, finished, made_up_review, score_of
from tests.games.kingdomino.ui.player import make
from tests.helpers import played_out, timeline_of
from tests.ui.driver import settle
from tests.ui.painted import painted_words
from tests.ui.thinking import compile_search, wait_for, wait_until


def with_losses(user, timeline, losses):
    """The page with a made-up review, in which the moves with these indices lost so much."""
    made_up_review(timeline, losses)
    user.window.review(timeline)
    settle()


def test_a_game_is_reviewed_from_its_end_and_tried_again_as_a_new_one(user, home):
    compile_search()
    timeline = finished(day=3)
    path = filed(timeline)
    saved = path.read_bytes()
    user.window.open_files([path])
    user.press_button("Review")
    wait_for(user.page)
    findings = kept_review(moves_id(timeline.record))
    assert f"{score_of(timeline)} points, par " in user.text()
    assert [each.move for each in findings.moves] == list(timeline.record.moves)
    assert len(user.rows("Moves")) == len(timeline.played)
    worst = max(findings.moves, key=lambda each: each.loss)
    assert f"Move {worst.index + 1} was a mistake" in user.text()
    assert user.find("Better").accessibleDescription() == f"The move '{worst.best}'"
    user.press_button("Try again from here")
    make(user, timeline.game.parse(worst.best, timeline.played[worst.index].before))
    again = user.game.record
    assert again.moves == (*timeline.record.moves[: worst.index], worst.best)
    assert (again.assisted, again.finished) == (("undo",), None)
    assert user.file != path
    assert path.read_bytes() == saved


def test_a_review_grows_move_by_move_is_kept_and_is_made_again_if_damaged(user):
    compile_search()
    timeline = finished(day=3)
    user.window.review(timeline)
    wait_until(lambda: "The expert is at move" in user.text(), 120)
    assert 0 < user.find("Moves").count() < len(timeline.played)
    wait_for(user.page)
    said = user.text()
    user.window.review(timeline)
    assert (shared_worker().busy, user.text()) == (False, said)
    (kept,) = paths.home_cache().glob("reviews/**/*.json")
    kept.write_bytes(kept.read_bytes()[:-9])
    user.window.review(timeline)
    assert shared_worker().busy
    wait_for(user.page)
    assert user.text() == said


def test_keys_and_the_chart_lead_through_the_moves(user):
    with_losses(user, finished(), {1: 3.0, 2: 0.7, 4: 8.0})
    assert "2 mistakes cost about 11 points" in user.text()
    assert "Move 5 was a mistake, and lost 8.0 points" in user.text()
    user.tab_to("Moves")
    user.key("M")
    assert "Move 2 was a mistake" in user.text()
    user.key("Right")
    assert "Move 3 lost 0.7 points" in user.text()
    chart = user.find("Expected final score by move")
    user.click((chart, chart.rect().adjusted(0, 0, 100 - chart.width(), 0)))
    assert "Move 1: no other was clearly better" in user.text()
    assert "Better" not in user.text()
    user.press_button("Step through")
    assert user.title.endswith("· step by step")


def test_a_long_move_takes_two_lines_and_loses_no_word(user):
    with_losses(user, finished("crown-of-thorns", 1), {8: 3.5})
    assert "Take the 1st, crowned wheat and lake" in painted_words(user.find("Moves"))


def test_each_person_has_a_line_and_a_par(user):
    timeline = finished(seats=[Seat(name="Ann"), Seat(name="Bo")])
    with_losses(user, timeline, {})
    lines = {f"Ann: {score_of(timeline)}, par 30", f"Bo: {score_of(timeline, 1)}, par 31"}
    assert lines <= set(user.text().splitlines())
    said = user.readings("Expected final score by move")
    assert {part.split()[0] for each in said for part in each.split(" · ")[1:]} == {"Ann", "Bo"}
    assert not user.find("Next mistake").isEnabled()


@pytest.mark.parametrize("ruleset", ["crown-of-thorns", "arboretum-solo"])
def test_each_kind_of_move_is_marked_in_its_picture(user, ruleset):
    timeline = played_out(timeline_of(ruleset, deal_number=1), random.Random(1))
    assert user.window.can_review(timeline)
    with_losses(user, timeline, {})
    pictures = []
    for key in ("Right", "Right", "Right", "End"):
        user.key(key)
        pictures.append(bytes(user.find("Played").grab().toImage().constBits()))
    assert len(set(pictures)) == len(pictures)


def test_the_history_opens_it_and_leaving_cancels_it(user):
    filed(finished())
    user.choose("History")
    wait_for(user.page)
    user.press_button("Review")
    assert user.title.endswith("· review")
    user.key("Esc")
    assert user.title == "History"
    assert not shared_worker().busy


def test_a_failure_is_explained(user):
    compile_search()
    user.window.review(timeline_of("islands", deal_number=1))
    wait_for(user.page)
    assert "There is no review: the game is not over yet" in user.text()


def test_a_game_with_no_rated_move_says_so(user):
    keep_review(moves_id(finished().record), KeptReview(has_every_move=True))
    user.window.review(finished())
    assert "can rate none of these moves" in user.text()


def test_there_is_none_without_an_advisor_or_without_the_placements(user):
    assert not user.window.can_review(timeline_of("le-havre-dummy", deal_number=1))
    assert not user.window.can_review(timeline_of("crown-of-thorns", track="draft"))
