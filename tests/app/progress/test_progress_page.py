"""The charts and the achievements."""

import gc
import weakref

from kingdom_gui.core.play.medals import Medals
from kingdom_gui.ui.look import art
from kingdom_gui.ui.widgets.line_chart import LineChart
from tests.finished_games import filed, finished, made_up_review, score_of
from tests.games.kingdomino.ui.player import make
from tests.ui.driver import settle
from tests.ui.listening import ScreenReader
from tests.ui.thinking import wait_for


def test_the_charts_follow_the_games_and_lead_to_their_reviews(user):
    for day, losses in enumerate([{0: 6.0, 1: 1.5}, {3: 3.0}]):
        gold = (2 - day) * score_of(finished("crown-of-thorns", day))
        game = finished("crown-of-thorns", day, medals=Medals(bronze=1, silver=2, gold=gold))
        filed(game)
        made_up_review(game, losses)
    user.press_button("History")
    user.press_button("Progress and achievements")
    wait_for(user.page)
    lost, shares = (
        [
            [float(part.split()[-1]) for part in each.split(" · ")[1:]]
            for each in user.readings(name)
        ]
        for name in ("Points lost", "Score against gold")
    )
    assert (lost, shares) == ([[6, 1.5], [0, 3]], [[50], [100]])
    assert "Earned 2 Jan 2026" in user.find("Golden").accessibleDescription()
    assert "1 of 4 so far" in user.find("All-rounder").accessibleDescription()
    user.tab_to("Score against gold", LineChart)
    user.key("Enter")
    assert user.title.endswith("· review")
    assert f"{gold} points, gold {gold}" in user.text()


def test_an_achievement_is_announced_only_by_the_game_that_earns_it(user, monkeypatch):
    reader, drawn = ScreenReader(monkeypatch), []
    for day in range(2):
        game = finished("crown-of-thorns", day, medals=Medals(bronze=1, silver=200, gold=300))
        keys = {"moves": game.record.moves[:-1], "finished": None}
        user.begin(game.record.model_copy(update=keys))
        make(user, game.played[-1].move)
    news = [each for each in reader.heard if each.startswith("Achievement")]
    assert news == [user.notice] == ["Achievement earned: On the podium\nEarn a medal."]
    monkeypatch.setattr(art, "draw", lambda _, name, *__: drawn.append(name))
    user.find("Notice").grab()
    assert "medals/bronze" in drawn


def test_a_game_that_is_left_is_forgotten(user):
    user.begin(finished("crown-of-thorns").record)
    session = weakref.ref(user.window.session)
    user.go_home()
    settle()
    gc.collect()
    assert session() is None
