"""What the end of a game says and offers."""

import random
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from kingdom_gui.core.progress.medal_scores import medals_for
from kingdom_gui.core.storage.saves import history_folder
from kingdom_gui.ui.play import medal_words
from kingdom_gui.ui.play.verdict import LOST, verdict_of, with_medal
from kingdom_gui.ui.widgets import wording
from tests.app.tour import game, visit
from tests.finished_games import filed, finished, score_of
from tests.games.kingdomino.ui.editor.editing import is_blank
from tests.helpers import played_out, timeline_of
from tests.ui.painted import painted_words


def test_one_point_is_not_points():
    assert [wording.points(n) for n in (0, 1, 2)] == ["0 points", "1 point", "2 points"]


def test_a_solo_game_names_its_target(user):
    game("islands", None)(user)
    assert "The target was 160." in user.prompt


def test_risk_counts_crowns(user):
    visit(user, "risk-europe-end")
    lines = user.text().splitlines()
    assert "Crowns" in lines
    assert "Total" not in lines


def test_a_best_that_a_hinted_game_has_passed_is_called_clean(user):
    low, high = sorted((finished("crown-of-thorns", deal) for deal in (1, 2)), key=score_of)
    filed(low)
    hinted = replace(high, record=high.record.model_copy(update={"assisted": ("hint",)}))
    user.window.open_files([filed(hinted)])
    assert f"Best clean score {score_of(low)}, mean" in user.text()


def test_a_scored_game_leads_to_a_blank_sheet(user):
    visit(user, "scored-game")
    (saved,) = history_folder().iterdir()
    text = saved.read_bytes()
    user.press_button("New score sheet")
    assert is_blank(user)
    user.type("cm3m")
    user.key("PgDown")
    user.type("cl1l")
    user.press_button("Save to history")
    assert (len(list(history_folder().iterdir())), saved.read_bytes()) == (2, text)


def ended(ruleset, **keys):
    return played_out(timeline_of(ruleset, deal_number=7, **keys), random.Random(3))


@pytest.mark.parametrize(
    "ruleset", ["islands", "princess-dorothy", "risk-europe-solo", "arboretum-solo"]
)
def test_a_loss_looks_like_one(ruleset):
    keys = {"target": 40} if ruleset == "arboretum-solo" else {}
    verdict = verdict_of(ended(ruleset, **keys))
    assert (verdict.picture, verdict.is_loss) == (LOST, True)
    assert with_medal(verdict, medals_for(10), 10).picture == LOST


def test_a_solo_score_is_judged_by_its_medal():
    verdict = verdict_of(ended("crown-of-thorns"))
    judged = [with_medal(verdict, medals_for(70), score) for score in (24, 55, 78)]
    assert [(each.picture, each.is_loss, *each.lines) for each in judged] == [
        (LOST, True, "No medal: 11 points short of bronze."),
        ("medals/bronze-ribbon", False, "Bronze, 1 point short of silver."),
        ("medals/gold-ribbon", False, "Gold, 8 points ahead of the expert!"),
    ]


def test_the_one_person_is_you_whatever_the_name():
    rival = {"name": "You", "player": "random"}
    headlines = {
        verdict_of(ended("classic", seats=seats)).headline
        for seats in (["Ann", rival], [rival, "Ann"])
    }
    assert "You win" in headlines
    assert len(headlines) == 2


def test_long_names_cut_no_label_and_no_score(user):
    names = ["Alexandra Montgomery-Smith", "Christopher Robin", "Grandma Elizabeth", "M" * 80]
    user.window.resize(1024, 640)
    game("classic", None, seats=names, options=["middle-kingdom"])(user)
    table = user.find("How the scores came about")
    assert table.width() <= table.parentWidget().width()
    for label in table.findChildren(QLabel):
        if label.text() not in names:
            assert label.width() >= label.fontMetrics().horizontalAdvance(label.text())


def test_the_gauge_counts_the_bonuses_in_reach(user):
    game("crown-of-thorns", 0, options=["middle-kingdom", "harmony"], medals=medals_for(90))(user)
    assert "Bronze 45, silver 72, gold 90." in user.find("Medals").accessibleDescription()
    assert "30 to bronze" in painted_words(user.find("Medals"))
    needed = [medal_words.still_needed(medals_for(90), score, 15) for score in (0, 30, 75, 90)]
    assert needed == ["30 to bronze", "27 to silver", "Gold in reach", "Gold so far!"]
