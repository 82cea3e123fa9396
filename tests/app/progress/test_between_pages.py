"""What one page leaves to the next: the worker, the numbers of moves, and “You”."""

import random
import re
from datetime import timedelta

import pytest
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from kingdom_gui.app.window import SMALLEST
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.games.kingdomino.rules.draft import closed_positions
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.solo.puzzles.endings import ending
from kingdom_gui.ui.page.thinker import shared_worker
from tests.finished_games import FIRST_DAY, filed, finished, made_up_review
from tests.games.kingdomino.ui.player import start
from tests.helpers import played_out
from tests.ui.driver import settle
from tests.ui.thinking import compile_search, slow_thinking, wait_for


@pytest.mark.parametrize("ruleset", ["crown-of-thorns", "arboretum-solo"])
def test_a_hint_that_a_review_pushed_aside_still_comes(user, ruleset):
    start(user, ruleset)
    with slow_thinking():
        user.key("H")
        hint = shared_worker().wanted
        user.window.review(finished())
        assert shared_worker().wanted not in (None, hint)
        user.key("Esc")
    wait_for(user.page)
    assert user.game.record.assisted == ("hint",)
    assert "Thinking" not in user.prompt


def test_a_puzzles_review_counts_from_its_first_move(user):
    compile_search()
    puzzle = Timeline.replay(Kingdomino(), ending(1).record)
    user.window.review(played_out(puzzle, random.Random(1)))
    wait_for(user.page)
    user.key("Home")
    assert re.search(r"Move 1\b", user.text())


def test_you_is_not_bent_like_a_name(user):
    keys = {"seats": ["You", "Bo"], "king_order": [1, 1, 2, 2]}
    start(user, "classic", **keys)
    user.key("1")
    assert closed_positions(user.game.state)[0] == "your king is on that domino already"
    user.key("2")
    tips = [each.toolTip() for each in user.front.findChildren(QWidget)]
    assert any("Look at your kingdom" in tip for tip in tips)


def test_trying_again_from_a_move_asks_no_earlier_mistake_twice(user):
    first = finished("crown-of-thorns", 1)
    keys = {"moves": first.record.moves[:5], "finished": FIRST_DAY + timedelta(days=2)}
    again = Timeline.replay(first.game, first.record.model_copy(update=keys))
    for game in (first, played_out(again, random.Random(2))):
        filed(game)
        made_up_review(game, {2: 6.0})
    user.press_button("Puzzles")
    wait_for(user.page)
    assert "1\nto try now" in user.text()


def test_the_smallest_window_holds_the_start_page_and_a_rivals_heading(user):
    user.window.resize(SMALLEST)
    wait_for(user.page)
    settle()
    assert user.front.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    user.press_button("Play the computer")
    (heading,) = (each for each in user.front.findChildren(QLabel) if each.text() == "Their moves")
    assert heading.fontMetrics().horizontalAdvance(heading.text()) <= heading.width()
