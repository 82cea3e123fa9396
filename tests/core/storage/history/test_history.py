"""The history follows its files, whatever happens to its index."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from statistics import mean

import pytest

from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.storage.history import database
from kingdom_gui.core.storage.history.entries import EVERYTHING, Kind, Scores, Selection
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.history.index_tables import FILE_NAME
from kingdom_gui.core.system import paths
from kingdom_gui.game_list import CATALOGUE
from tests.finished_games import filed, finished, score_of, short_variant
from tests.helpers import play, timeline_of


@pytest.fixture
def history():
    return History(CATALOGUE)


def add(history, timeline):
    path = filed(timeline)
    history.add(path, timeline.record, timeline.summary)
    return path


def caught_up():
    history = History(CATALOGUE)
    assert history.catch_up() == 0
    return history.index


def test_personal_scores_are_one_players_under_one_set_of_rules(history):
    mine = [finished(day=day, seats=["No"]) for day in range(5)]
    others = [
        finished(seats=["007"]),
        finished(seats=["No"], options=["harmony"]),
        finished(seats=["No", "007"]),
        finished(short_variant("scoring: {per_discard: -1}"), seats=["No"]),
    ]
    for timeline in mine + others:
        add(history, timeline)
    scores = [score_of(timeline) for timeline in mine]
    assert history.personal_scores(mine[0].record, "No") == Scores(
        5, max(scores), mean(scores), max(scores)
    )
    assert history.personal_scores(mine[0].record, "Nobody") == Scores(0, None, None)
    assert [each.games for each in history.index.lists(EVERYTHING)] == [6, 1, 1, 1]


@pytest.mark.parametrize(
    ("keys", "editions"),
    [
        ("name: Other\nsummary: New.\ncard: {order: 1}\nnotes: x\ncredits: y", [0]),
        ("kingdom: {size: 5}\noptions: {offered: []}\nautoma: {name: Dot}", [0]),
        ("kingdom: {size: 7}", [2, 1]),
    ],
)
def test_only_changed_rules_start_a_new_list(history, keys, editions):
    add(history, finished())
    changed = finished(short_variant(keys), day=1)
    add(history, changed)
    lists = history.index.lists(EVERYTHING)
    assert [each.edition for each in lists] == editions
    assert lists[0].variant == changed.record.ruleset.name


def test_a_rebuilt_index_says_what_the_first_one_said(history):
    add(history, finished("princess-dorothy", assisted=["hint"]))
    add(history, finished(day=1, seats=["A", "B"], options=["Dynasty"], deal_number=2**64 - 1))
    before = history.index.entries(EVERYTHING), history.index.players(EVERYTHING)
    (paths.home_cache() / FILE_NAME).unlink()
    index = caught_up()
    assert (index.entries(EVERYTHING), index.players(EVERYTHING)) == before
    dynasty, dorothy = before[0]
    assert dynasty.options == ("dynasty",)
    assert [(len(r.parts), sum(r.parts)) for r in dynasty.results] == [
        (3, r.score) for r in dynasty.results
    ]
    assert [result.is_human for result in dorothy.results] == [True, False]


def test_wins_count_only_against_others(history):
    duels = [finished(day=day, seats=["A", Seat(name="B", player="random")]) for day in range(6)]
    for timeline in [*duels, finished(seats=["A"])]:
        add(history, timeline)
    totals = {each.name: each for each in history.index.players(EVERYTHING)}
    assert (totals["A"].games, totals["A"].contests) == (7, 6)
    for seat, name in enumerate("AB"):
        assert totals[name].wins == sum(seat in duel.summary.winners for duel in duels)
    assert history.index.lists(EVERYTHING)[0].scores.best == max(map(score_of, duels))


def test_assisted_games_are_marked_and_can_be_left_out(history):
    add(history, finished(assisted=["undo"]))
    add(history, finished(day=1))
    assert [each.assisted for each in history.index.entries(EVERYTHING)] == [(), ("undo",)]
    unassisted = Selection(clean_only=True)
    assert len(history.index.entries(unassisted)) == history.index.lists(unassisted)[0].games == 1


def test_a_game_from_a_real_box_is_tracked(history):
    dealt = finished(day=1)
    deal = [step.move.number for step in dealt.steps if step.is_draw]
    add(history, dealt)
    add(history, finished(deal_number=None, deal=deal))
    assert [each.kind for each in history.index.entries(EVERYTHING)] == [Kind.PLAYED, Kind.TRACKED]


def test_a_score_sheet_is_scored(history):
    sheet = timeline_of("classic", seats=["A", "B"], track="score")
    add(history, play(sheet, "kingdom 1 C W1", "kingdom 2 C M2"))
    (entry,) = history.index.entries(EVERYTHING)
    assert entry.kind == Kind.SCORED
    assert [(each.score, each.won) for each in entry.results] == [(1, False), (2, True)]


def test_saving_again_replaces_and_undoing_the_end_removes(history):
    timeline = finished()
    path = add(history, timeline)
    history.add(path, timeline.record, timeline.summary)
    assert history.personal_scores(timeline.record, "You").count == 1
    path.unlink()
    history.remove(path)
    assert history.index.lists(EVERYTHING) == history.index.players(EVERYTHING) == []


def test_files_added_changed_and_removed_by_hand_are_noticed(history):
    changed, removed = add(history, finished()), add(history, finished(day=1))
    history.catch_up()
    filed(finished(day=2), "added")
    filed(finished(seats=["Renamed"]), changed.stem)
    removed.unlink()
    history.survey()
    assert history.catch_up(seconds=0) == 1
    assert history.catch_up() == 0
    found = [(each.file, each.results[0].name) for each in history.index.entries(EVERYTHING)]
    assert found == [("added.yaml", "You"), (changed.name, "Renamed")]


def test_a_file_that_is_no_finished_game_is_named_and_left_alone():
    filed(finished().before_move(2), "early")
    broken = filed(finished(), "broken")
    broken.write_text("game: [")
    filed(finished())
    index = caught_up()
    assert len(index.entries(EVERYTHING)) == 1
    assert "broken.yaml, line" in History(CATALOGUE).problems()[0]
    assert History(CATALOGUE).problems()[1].endswith("early.yaml: this game is not finished")
    assert broken.read_text() == "game: ["


def _alter(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 500),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(b""),
        lambda path: _alter(path, "DROP TABLE player_totals"),
        lambda path: _alter(path, "UPDATE games SET entry = '1'"),
        lambda path: (path.unlink(), path.mkdir()),
    ],
    ids=["overwritten", "cut short", "emptied", "table lost", "garbled", "cannot be opened"],
)
def test_a_damaged_index_is_made_again(history, damage):
    timeline = finished()
    add(history, timeline)
    history.catch_up()
    damage(paths.home_cache() / FILE_NAME)
    assert history.personal_scores(timeline.record, "You").count == 1
    add(history, finished(day=1))
    assert History(CATALOGUE).personal_scores(timeline.record, "You").count == 2


def test_a_read_only_index_still_answers_and_takes_games(history, monkeypatch):
    add(history, finished())
    connect = sqlite3.connect

    def read_only(path, **rest):
        return connect(path if path == ":memory:" else f"{path.as_uri()}?mode=ro", uri=True)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    add(history, finished(day=1))
    assert len(history.index.entries(EVERYTHING)) == 2


def test_a_home_that_cannot_be_made_raises_nothing(history, home):
    home.write_text("a file in the folder's place")
    timeline = finished()
    history.add(home / "history" / "lost.yaml", timeline.record, timeline.summary)
    history.remove(home / "history" / "lost.yaml")
    assert history.personal_scores(timeline.record, "You") == Scores()


def test_a_game_ended_while_another_copy_holds_the_index_is_kept(history, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0.01)
    timeline = finished()
    add(history, timeline)
    with closing(sqlite3.connect(paths.home_cache() / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        add(history, finished(day=1))
        assert history.personal_scores(timeline.record, "You").count == 2
    assert len(caught_up().entries(EVERYTHING)) == 2


_COPY = """
import sys
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.game_list import CATALOGUE
from tests.finished_games import filed, finished
history = History(CATALOGUE)
for number in range(20):
    game = finished(seats=[sys.argv[1]], id=f"{sys.argv[1]}{number}")
    history.add(filed(game, f"{sys.argv[1]}{number}"), game.record, game.summary)
    assert history.personal_scores(game.record, sys.argv[1]).count == number + 1
"""


def test_two_running_copies_lose_nothing(pytestconfig):
    command = [sys.executable, "-c", _COPY]
    copies = [subprocess.Popen([*command, name], cwd=pytestconfig.rootpath) for name in "AB"]
    assert [copy.wait() for copy in copies] == [0, 0]
    totals = caught_up().players(EVERYTHING)
    assert [(each.name, each.games) for each in totals] == [("A", 20), ("B", 20)]
