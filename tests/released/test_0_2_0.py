"""What 0.2.0 stored, and files that people write for it. Every later version must open them whole.

Never change these files to make a test pass: add a migration, and a folder for the new release.
"""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from PySide6.QtWidgets import QAbstractButton

from kingdom_gui import __version__, api
from kingdom_gui.app import preferences
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.progress import daily
from kingdom_gui.core.progress.kept_reviews import kept_review
from kingdom_gui.core.progress.mistakes import read_tries
from kingdom_gui.core.progress.puzzles import Solved, solved_puzzles
from kingdom_gui.core.rulesets.own_files import VariantFiles
from kingdom_gui.core.rulesets.variant_in_progress import VariantDocument
from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.record_file import load_record, record_text
from kingdom_gui.core.storage.roster import read_roster, roster_text
from kingdom_gui.core.system import paths
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.sheet.autosave import Autosave, load_sheet
from kingdom_gui.games.kingdomino.ui.aids import Aids
from kingdom_gui.games.kingdomino.ui.set_up.choices import last_record
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.widgets.line_chart import LineChart
from tests.helpers import run
from tests.ui.thinking import wait_until

FOLDER = Path(__file__).parent / "0.2.0"
HOME, WRITTEN = FOLDER / "home", FOLDER / "written"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
RECORDS = EXPECTED["records"]


@pytest.fixture(autouse=True)
def _old_home(home, monkeypatch):
    shutil.copytree(HOME, home, copy_function=shutil.copy)
    monkeypatch.setattr(daily, "now", lambda: datetime(2026, 12, 31, 12, tzinfo=UTC))


def cut_to(old, new):
    """`new` without the keys that a later version has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def as_json(data):
    return json.loads(json.dumps(data))


def assert_holds(new, old):
    assert cut_to(old, new) == old


def assert_nothing_is_lost(text, path):
    assert_holds(yaml.load(text, yaml.CSafeLoader), yaml.load(path.read_bytes(), yaml.CSafeLoader))


def history_index():
    history = History(CATALOGUE)
    history.catch_up()
    return history.index


def finished_game(kind):
    file = Path(RECORDS[kind]["file"]).name
    return next(game for game in history_index().entries(EVERYTHING) if game.file == file)


@pytest.mark.parametrize("kind", RECORDS)
def test_a_record_replays_keeps_every_key_and_opens_in_the_window(kind, home, window):
    path = home / RECORDS[kind]["file"]
    assert_holds(run("replay", path, "--json").json, RECORDS[kind]["replay"])
    assert_nothing_is_lost(record_text(load_record(path, CATALOGUE)[0]), path)
    assert window.open_files([path])
    window.grab()


def test_undone_draws_can_be_redone(home):
    record, timeline = load_record(home / RECORDS["tracked, undone"]["file"], CATALOGUE)
    match = Match(timeline.game, record)
    for _ in record.undone:
        match.redo()
    assert record.undone
    assert (match.record.undone, len(match.record.deal) > len(record.deal)) == ((), True)


def test_the_history_has_its_marks_players_and_stars():
    assert_holds(run("history", "--json").lines, EXPECTED["history"])
    assert_holds(run("history", "--players", "--json").lines, EXPECTED["players"])
    challenges = run("challenges", "--json").lines
    assert {each["id"]: each["stars"] for each in challenges if each["stars"]} == {"first-steps": 3}


def test_games_keep_the_medals_that_they_were_given():
    assert {kind: finished_game(kind).facts["gold"] for kind in EXPECTED["gold"]} == EXPECTED[
        "gold"
    ]


def test_dailies_and_the_rated_game_are_on_their_pages(user):
    user.window.run(Command.CALENDAR)
    wait_until(lambda: not user.page.busy)
    for day, score in EXPECTED["dailies"].items():
        assert f"{score} point" in user.find(day, QAbstractButton).accessibleDescription()
    user.window.go_home()
    user.window.run(Command.RIVALS)
    wait_until(lambda: not user.page.busy)
    assert len(user.find("Your rating", LineChart).chart.series[0].values) == 2


def test_the_puzzle_is_solved():
    assert solved_puzzles(history_index()) == {1: Solved.AT_ONCE}


def test_a_try_at_a_mistake_still_names_its_game(home):
    (made,), (path,) = read_tries(), home.glob("history/tries/*")
    assert_nothing_is_lost(made.text(), path)
    assert made.game == finished_game("solo, with late medals").moves_id


def test_a_kept_review_is_read_by_the_release_whose_expert_made_it():
    shutil.copytree(FOLDER / "cache", paths.home_cache())
    review = kept_review(finished_game("solo, with late medals").moves_id)
    assert len(review.moves) == (24 if __version__ == "0.2.0" else 0)


@pytest.mark.parametrize("name", EXPECTED["sheets"])
def test_a_sheet_keeps_every_key(name, home):
    path = home / "sheets" / name
    assert_nothing_is_lost(Autosave(path.parent).text(load_sheet(path)), path)


def test_the_players_and_the_settings_read(home):
    assert_nothing_is_lost(roster_text(read_roster()), home / "players.yaml")
    assert (preferences.LANGUAGE.get(), preferences.MEDALS.get()) == ("fr", False)
    aids = Aids.chosen()
    assert (sound.VOLUME.get(), aids.speed, aids.dead_holes) == ("quiet", "fast", False)
    set_up = last_record("classic", CATALOGUE.load("classic"))
    assert (set_up.options, len(set_up.seats)) == (("age-of-giants",), 5)
    assert (set_up.seats[0].name, set_up.seats[0].colour) == ("Mia", "pink")


def test_a_half_made_move_goes_on(user, home):
    user.window.open_files([home / RECORDS["half-made move"]["file"]])
    user.press_button("Go on")
    assert list(map(str, user.window.session.record.moves))[-1] == EXPECTED["half-made move"]


def test_variants_load_and_an_unfinished_text_is_kept(home):
    assert CATALOGUE.listing().problems == []
    variant = yaml.safe_load((home / "rulesets/grand-court.yaml").read_bytes())
    del variant["extends"]
    assert_holds(as_json(CATALOGUE.load("grand-court").as_data()), as_json(variant))
    (home / "rulesets/.half-done.yaml.draft").touch()  # git keeps no times
    opened = VariantDocument.opened(VariantFiles(CATALOGUE), home / "rulesets/half-done.yaml")
    assert "game: [unclosed" in opened.latest().text


def test_what_people_wrote_is_read():
    challenge = run("challenges", WRITTEN / "challenge.yaml", "--json").json
    assert (challenge["id"], challenge["stars"], len(challenge["goals"])) == ("the-duck-pond", 3, 3)
    text = (WRITTEN / "kingdom.txt").read_text("utf-8")
    scored = api.score(text, options=["the-court", "local-wheat"])
    assert_holds(as_json(scored), EXPECTED["kingdom"])
