"""The map, the card and a challenge's page, by mouse and keys."""

import random

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage import saves
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.ui.campaign.goal_list import GoalList
from tests.finished_games import filed
from tests.games.kingdomino.ui.player import play
from tests.helpers import played_out
from tests.ui.thinking import wait_for

IDS = chapters.challenge_ids()
OWN = (
    chapters.file_of("first-steps")
    .read_text(encoding="utf-8")
    .replace("id: first-steps", "id: mine")
)
# As 0.1.0 saved it, but for the ruleset, which it wrote out in full.
OLD_GUIDED_GAME = """\
format: 1
game: kingdomino
ruleset: {id: guided-game, name: First steps, extends: crown-of-thorns, table: {1: {dominoes: 16}}}
deal: [3, 14, 24, 41, 4, 13, 32, 45, 5, 19, 28, 36, 17, 25, 33, 48]
deal_number: 1
moves: [pick 24]
"""


def solution(challenge_id):
    return chapters.solution_of(chapters.shipped_challenge(challenge_id))


def open_map(user):
    user.choose("Campaign")
    wait_for(user.page)


def test_stars_won_by_mouse_show_live_at_the_end_and_on_the_map(user):
    open_map(user)
    user.press_button("Play")
    steps = solution(IDS[0]).played
    assert "Score 6 points: 0 / 6." in user.find("Goals").accessibleDescription()
    play(user, steps[:-1])
    assert "Score 6 points: won." in user.find("Goals").accessibleDescription()
    play(user, steps[-1:])
    assert "Three stars!" in user.text()
    user.press_button("Next challenge")
    assert user.title == f"Greenvale · {chapters.name_of(IDS[1])}"
    open_map(user)
    assert user.title == "The campaign · 3 of 180 stars"
    assert user.find("First steps").accessibleDescription() == "3 stars"


def test_the_goals_have_their_room_before_the_first_paint(user):
    user.window.start_game(chapters.shipped_challenge("hide-the-gold"))
    (goals,) = user.page.findChildren(GoalList)
    assert goals.visibleRegion().boundingRect() == goals.rect()


def test_the_guided_game_resumes_with_its_lessons(user):
    user.choose("Learn to play")
    play(user, solution(IDS[0]).played[:3])
    user.go_home()
    open_map(user)
    user.key("Enter")
    assert "Match a terrain" in user.text()
    assert len(saves.unfinished_games()) == 1


def test_a_guided_game_of_the_first_release_opens_with_its_lessons(user, write):
    assert user.window.open_files([write("old.yaml", OLD_GUIDED_GAME)])
    assert "Lay it by the castle" in user.text()


def test_a_closed_chapter_can_be_looked_at_and_says_how_it_opens(user):
    open_map(user)
    user.press_button("Deep Hills")
    user.key("Right", "Enter")
    assert chapters.name_of(chapters.chapters()[3].challenges[1]) in user.text()
    assert "3 more challenges of Thorn Market" in user.text()
    assert not user.find("Play").isEnabled()


def test_the_map_is_dragged_along_and_a_double_click_plays(user):
    open_map(user)
    land, stop = user.find("The map"), user.find(chapters.name_of(IDS[4]))
    before = stop.x()
    user.drag((land, QPoint(600, 60)), (land, QPoint(400, 60)))
    assert stop.x() == before - 200
    user.double_click(stop)
    assert user.saved_copy().record.challenge.id == IDS[4]


def test_the_solution_can_be_watched_after_three_tries(user, qtbot, monkeypatch):
    monkeypatch.setattr("kingdom_gui.app.history.step_page.MOVE_MS", 1)
    start = Timeline.opening(Kingdomino(), chapters.shipped_challenge(IDS[0]))
    tries = (played_out(start, random.Random(seed)) for seed in range(50))
    failures = [each for each in tries if not each.summary.facts["stars"]][:3]
    for each in failures[:2]:
        filed(each)
    open_map(user)
    assert "After 1 more try" in user.text()
    user.go_home()
    filed(failures[2])
    open_map(user)
    user.press_button("Watch the solution")
    user.press_button("Watch")
    qtbot.waitUntil(lambda: not user.find("Watch").isChecked())
    assert user.prompt.startswith("Move 8 of 8.")


def test_an_own_challenge_opens_from_its_file_and_gives_its_solution(user, write):
    unsolved = OWN[: OWN.index("  solution:")]
    assert user.window.open_files([write("mine.yaml", unsolved)])
    play(user, solution(IDS[0]).played)
    user.press_button("Copy as the solution")
    _, whole = chapters.load_challenge(
        write("whole.yaml", unsolved + QApplication.clipboard().text())
    )
    assert len(whole.solution) == 8
    user.press_button("Map")
    assert user.title == "The campaign · 0 of 180 stars"
    user.press_button("Other challenges")
    menu = QApplication.activePopupWidget()
    mine = menu.actions()[0]
    assert mine.text() == "First steps · 3 of 3 stars"
    user.click((menu, menu.actionGeometry(mine)))
    begun = user.saved_copy().record
    assert (begun.challenge.id, begun.moves) == ("mine", ())
