"""When a mistake is asked, and when it returns."""

from datetime import UTC, date, datetime, timedelta

from kingdom_gui.core.progress.mistakes import Try, due, mistakes_of, read_tries
from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.game_list import CATALOGUE
from tests.finished_games import filed, finished, made_up_review

DAY = date(2026, 3, 1)


def one_game(losses):
    filed(finished())
    made_up_review(finished(), losses)
    history = History(CATALOGUE)
    history.catch_up()
    return history.index.entries(EVERYTHING)


def attempt(games, index, day, solved):
    time = datetime(day.year, day.month, day.day, 23, 50, tzinfo=UTC)
    made = Try(game=games[0].moves_id, move=index + 1, time=time, answer="pick 1", solved=solved)
    write_atomically(made.path, made.text())
    return made


def asked(games, day):
    return [each.move.index for each in due(mistakes_of(games, read_tries()), day)]


def test_the_costliest_comes_first_and_one_found_at_once_is_done():
    games = one_game({0: 2.5, 1: 1.9, 2: 7.0})
    assert asked(games, DAY) == [2, 0]
    attempt(games, 2, DAY, solved=True)
    assert asked(games, date.max) == [0]


def test_a_missed_one_returns_on_later_days_until_it_is_learned():
    games = one_game({0: 2.5, 2: 7.0})
    attempt(games, 0, DAY, solved=False)
    assert (asked(games, DAY), asked(games, DAY + timedelta(days=1))) == ([2], [0, 2])
    days = [DAY]
    while day := mistakes_of(games, read_tries())[0].returns:
        assert day > days[-1]
        days.append(day)
        attempt(games, 0, day, solved=True)
    assert 3 <= len(days) <= 5


def test_a_damaged_or_copied_try_does_no_harm():
    games = one_game({0: 2.5})
    made = attempt(games, 0, DAY, solved=False)
    made.path.with_name("copy.yaml").write_text(made.text())
    made.path.with_name("damaged.yaml").write_bytes(b"game: [")
    made.path.with_name("far off.yaml").write_text(made.text().replace("2026-03-01", "9999-12-31"))
    assert read_tries() == [made]
