"""What the worker does while a search is still being compiled."""

import subprocess
import sys
from threading import Event

import pytest

from kingdom_gui.core.thinking import jobs, long_jobs
from kingdom_gui.core.thinking.advice import Advice, Cancelled
from tests.finished_games import finished
from tests.ui.thinking import PATIENCE


class SlowToCompile:
    """Its advice is the name of the player who gave it."""

    def __init__(self):
        self.may_finish, self.finished = Event(), Event()

    def is_ready(self):
        return self.finished.is_set()

    def prepare(self):
        self.may_finish.wait(PATIENCE)
        self.finished.set()

    def advise(self, state, player, budget):
        return Advice(player, ())


@pytest.fixture
def advisor(monkeypatch):
    made = SlowToCompile()
    monkeypatch.setattr(jobs, "shared_advisor", lambda _: made)
    yield made
    made.may_finish.set()


def spoke(player):
    advice, is_stand_in = jobs.advise(SlowToCompile, None, player)
    return advice.best, is_stand_in


def test_the_simpler_player_stands_in_until_the_search_is_compiled(advisor):
    assert (spoke("expert"), spoke("random")) == (("greedy", True), ("random", False))
    advisor.may_finish.set()
    assert advisor.finished.wait(PATIENCE)
    assert spoke("expert") == ("expert", False)


def test_a_review_that_waits_for_the_compiler_can_be_cancelled(advisor, monkeypatch):
    monkeypatch.setattr(jobs, "is_cancelled", lambda: True)
    with pytest.raises(Cancelled):
        long_jobs.review_move(finished().game, SlowToCompile, finished().record, 0)
    assert not advisor.is_ready()


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        (["core.thinking.jobs"], "PySide6"),
        (
            [
                "games.kingdomino.ui.coach.hints",
                "games.kingdomino.ui.coach.computer_seats",
                "app.review.review_page",
                "app.variants.difficulty_dialog",
                "games.kingdomino.advisor.advisor",
            ],
            "numpy",
        ),
    ],
)
def test_each_process_keeps_clear_of_what_the_other_loads(modules, unwanted, pytestconfig):
    imports = ", ".join(f"kingdom_gui.{name}" for name in modules)
    code = f"import sys, {imports}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath).returncode == 0
