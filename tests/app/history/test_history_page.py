"""The history, used through the window."""

import csv
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QListWidget, QTableView

from kingdom_gui.app.history.history_page import HistoryPage
from kingdom_gui.core.storage.history.index_tables import FILE_NAME
from kingdom_gui.core.system import paths
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.ui.widgets.line_chart import LineChart
from tests.finished_games import filed, finished, score_of, short_variant, totals
from tests.helpers import timeline_of
from tests.ui.thinking import wait_for


@pytest.fixture
def open_history(user):
    def opened():
        user.choose("History")
        wait_for(user.page)

    return opened


@pytest.fixture
def solo_games():
    games = [finished(day=20 * at, assisted=["undo"] * (at == 1)) for at in range(3)]
    for game in games:
        filed(game)
    return games


def cells(user, name):
    model = user.find(name, QTableView).model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]


def charted(user):
    return [float(each.split()[-1]) for each in user.readings("Scores over time")]


def test_with_no_games_it_says_how_they_get_here(user, open_history):
    open_history()
    assert "No finished games yet" in user.text()
    assert not user.find("Export CSV…").isEnabled()
    user.key("Delete", "Return", "Esc")
    assert not user.title


def test_games_are_listed_charted_and_marked(user, open_history, solo_games):
    open_history()
    scores = [score_of(game) for game in solo_games]
    assert [(row[2], row[3]) for row in cells(user, "Games")] == [
        (f"You: {scores[2]}", ""),
        (f"You: {scores[1]}", "undo"),
        (f"You: {scores[0]}", ""),
    ]
    assert cells(user, "Players") == [["You", "3", "–", str(max(scores)), f"{sum(scores) / 3:.1f}"]]
    chart = user.find("Scores over time", LineChart)
    assert (charted(user), chart.chart.hollow) == (scores, {1})
    user.click((chart, QPoint(int(chart.x_of(0)), 80)))
    assert user.find("Games", QTableView).currentIndex().row() == 2
    user.press_button("Months")
    assert charted(user) == [(scores[0] + scores[1]) / 2, scores[2]]
    user.press_button("Clean games only")
    assert len(cells(user, "Games")) == 2
    assert charted(user) == [scores[0], scores[2]]


def test_dynasties_show_their_totals_and_names_stay_text(user, open_history, solo_games):
    dynasty = finished(day=5, seats=["<b>Zoë</b>", "007"], options=["dynasty"])
    filed(dynasty)
    open_history()
    user.tab_to("Variants", QListWidget)
    user.key("Down")
    (winner,) = dynasty.summary.winners
    best = dynasty.summary.standings[winner]
    (game,) = cells(user, "Games")
    assert game[2].startswith(f"{best.name}: {best.score} · ")
    assert " + ".join(map(str, best.parts)) in user.text()
    wins = {row[0]: row[2] for row in cells(user, "Players")}
    assert wins == {"<b>Zoë</b>": "0 of 1", "007": "0 of 1"} | {best.name: "1 of 1"}


def test_changed_rules_have_a_list_of_their_own(user, open_history, solo_games):
    filed(finished(short_variant("kingdom: {size: 7}"), day=99))
    open_history()
    user.tab_to("Variants", QListWidget)
    user.key("Down")
    assert "Rules 2" in user.text()
    assert len(cells(user, "Games")) == 1


def test_the_chosen_games_are_exported(user, open_history, solo_games, choose_file, tmp_path):
    open_history()
    choose_file(tmp_path / "out.csv")
    user.press_button("Clean games only")
    user.press_button("Export CSV…")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["deal_number"] for row in csv.DictReader(file)] == ["0", "40"]


def test_a_game_is_stepped_through_by_keys_and_mouse(user, open_history, solo_games):
    open_history()
    user.key("End", "Return")
    start = user.find("The position").grab().toImage()
    user.key("Right", "Right")
    assert solo_games[0].played[1].events[0].text in user.text()
    assert user.find("The position").grab().toImage() != start
    user.press_button("Previous")
    assert "Move 1 of 6" in user.text()
    user.key("End", "Right")
    assert user.prompt.startswith("Move 6 of 6.")
    user.key("Esc")
    assert user.find("Games", QTableView).currentIndex().row() == 2


@pytest.mark.parametrize("ruleset", ["arboretum-solo", "le-havre-dummy", "risk-europe-solo"])
def test_every_game_can_be_stepped_through(user, ruleset):
    timeline = timeline_of(CATALOGUE.load(ruleset), deal_number=1).with_replies()
    timeline = timeline.then(timeline.game.legal_moves(timeline.state)[0])
    user.window.step_through(timeline)
    user.key("End")
    user.window.grab()
    assert timeline.summary.progress in user.text()


def test_a_removed_game_is_set_aside(user, open_history, solo_games, qtbot, home):
    open_history()
    user.key("Delete")
    user.press_button("Remove it")
    qtbot.waitUntil(lambda: len(cells(user, "Games")) == 2)
    assert [path.name for path in (home / "history" / "removed").iterdir()] == ["2.yaml"]


def test_a_file_that_vanishes_is_reported_and_dropped(user, open_history, solo_games, qtbot, home):
    open_history()
    (home / "history" / "2.yaml").unlink()
    user.press_button("Step through")
    assert "2.yaml: cannot be read" in user.notice
    qtbot.waitUntil(lambda: len(cells(user, "Games")) == 2)


def test_damage_is_mended_and_a_broken_file_named(user, open_history, solo_games, home, write):
    paths.home_cache().mkdir(parents=True, exist_ok=True)
    (paths.home_cache() / FILE_NAME).write_text("rubbish" * 1000)
    write("home/history/broken.yaml", "game: [")
    open_history()
    assert len(cells(user, "Games")) == 3
    user.press_button("Files left out: 1")
    assert "broken.yaml, line" in user.text()
    user.press_button("Close")


def test_it_does_not_deny_games_that_it_has_yet_to_read(user, solo_games):
    page = HistoryPage(user.window)
    headings = [label.text() for label in page.findChildren(QLabel)]
    page.deleteLater()
    assert "Reading your games…" in headings
    assert "No finished games yet" not in headings


def test_long_names_leave_room_for_the_scores(user, open_history):
    filed(totals(0, **{"Alexandra Wilhelmina Montgomery-Smith": 31, "Christopher Robin Milne": 29}))
    open_history()
    assert cells(user, "Games")[0][2] == "Alexandra Wilhe…: 31 · Christopher Rob…: 29"


def test_a_puzzle_has_its_number_and_its_score_in_the_chart(user):
    game = finished()
    filed(replace(game, record=game.record.model_copy(update={"puzzle": 7, "given": 1})))
    user.choose("History")
    wait_for(user.page)
    assert user.find("Games", QTableView).model().index(0, 1).data() == "Puzzle 7"
    (reading,) = user.readings("Scores over time")
    assert reading.split(" · ")[1:] == [f"You {score_of(game)}"]
