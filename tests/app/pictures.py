"""Takes the manual's pictures again: python -m tests.app.pictures [NAME...]

The phone's needs `chromium` and `chromedriver`.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from kingdom_gui import game_list
from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress import daily
from kingdom_gui.core.progress.medal_scores import work_out
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.roster import remember_players
from kingdom_gui.core.system import paths
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.solo.campaign.chapters import (
    challenge_ids,
    shipped_challenge,
    solution_of,
)
from tests.app import tour
from tests.finished_games import FIRST_DAY, filed
from tests.games.kingdomino.sheet.sheets import REAL_GAME, entry_of
from tests.games.kingdomino.ui.editor.editing import checked
from tests.games.kingdomino.ui.phone.in_a_browser import chromium
from tests.games.kingdomino.ui.player import own_slot, squares, turn_until
from tests.games.risk_europe.ui.player import ARMIES, Player, position
from tests.helpers import timeline_of
from tests.ui.driver import Driver, new_window, settle
from tests.ui.thinking import compile_search, wait_for, wait_until

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
NOW = datetime(2026, 12, 25, 19).astimezone()
NAMES = "Ann", "Ben", "Cem", "Zoë"


def greedy_move(timeline):
    return game_list.advisor("kingdomino").advise(timeline.state, "greedy", Budget()).best


def well_played(user, ruleset, round_number, **keys):
    """Up to a person's placement in that round, which it gives."""
    timeline = timeline_of(ruleset, **keys).with_replies()
    while not (timeline.state.round >= round_number and isinstance(greedy_move(timeline), Place)):
        timeline = timeline.then(greedy_move(timeline)).with_replies()
    user.window.start_game(timeline.record)
    user.window.session.save()
    return greedy_move(timeline).placement


def in_mid_drag(user):
    options = ["middle-kingdom", "harmony"]
    placement = well_played(user, "crown-of-thorns", 8, deal_number=12, options=options)
    view, rect = squares(user, *placement)
    user.press(own_slot(user))
    user.move((view, rect))
    turn_until(user, (view, rect), placement)
    user.move((view, rect.center() + QPointF(-26, -22)))


def start_page(user):
    well_played(user, "dwindling-choices", 8, deal_number=12)
    user.window.go_home()
    wait_for(user.page)


def greedy_game(deal_number, **keys):
    timeline = timeline_of("crown-of-thorns", deal_number=deal_number, **keys)
    while not timeline.is_over:
        timeline = timeline.then(greedy_move(timeline))
    return timeline


def a_hint(user):
    compile_search()
    well_played(user, "crown-of-thorns", 6, deal_number=12)
    user.key("H")
    wait_for(user.page)


def a_review(user):
    user.window.review(greedy_game(12))
    wait_for(user.page)


def a_history(user):
    for day in range(14):
        filed(greedy_game(day, finished=FIRST_DAY + timedelta(days=day)))
    user.press_button("History")
    wait_for(user.page)


def against_dorothy(user):
    seats = ["Ann", "Ben", "Cem", tour.DOROTHY]
    well_played(user, "princess-dorothy", 9, seats=seats, deal_number=3)


def an_order_card(user):
    armies = {"Saxony": {"Blue": {"footmen": 6, "archers": 2}}, "Denmark": {"Blue": {"footmen": 5}}}
    start = position(ARMIES | {"Swabia": {"Blue": {"footmen": 9}}} | armies, first_player="Blue")
    moves = ("stack tax split", "draw fortify")
    Player(user.window).start(deal_number=None, position=start, moves=moves).key("Ctrl+T")


def four_kingdoms(user):
    remember_players(Seat(name=name) for name in NAMES)
    user.press_button("Score a finished game")
    for name in ("Add a kingdom", "Add a kingdom", "Middle Kingdom"):
        user.press_button(name)
    user.page.fill(dict(enumerate(map(entry_of, REAL_GAME))))
    user.key("PgDown", "PgDown")
    checked(user)


def campaign_map(user):
    for each in challenge_ids()[:4]:
        filed(solution_of(shipped_challenge(each)))
    tour.visit(user, "campaign")


def a_daily(when, player, **keys):
    """As that computer player would play it, with the deal's true medals."""
    record = daily.Daily.of(when.date()).record(game_list.CATALOGUE)
    game, advisor = game_list.game(record.game), game_list.advisor(record.game)
    playouts = game_list.ENTRIES[record.game].medal_playouts(record)
    medals = work_out(game, record, advisor, Budget(playouts=playouts))
    keys |= {"daily": when.date(), "medals": medals, "finished": when}
    timeline = replace(Timeline.opening(game, record), record=record.model_copy(update=keys))
    while not (timeline := timeline.with_replies()).is_over:
        timeline = timeline.then(advisor.advise(timeline.state, player, Budget()).best)
    return filed(timeline)


def a_streak(user):
    for back in range(9, 0, -1):
        help_taken = ("undo",) if back == 3 else ()
        player = ("strong", "greedy")[back % 2]
        a_daily(NOW - timedelta(days=back), player, assisted=help_taken)
    History(game_list.CATALOGUE).catch_up()


def daily_result(user):
    a_streak(user)
    user.window.open_files([a_daily(NOW, "strong")])
    wait_for(user.page)


def calendar(user):
    a_streak(user)
    user.choose("Calendar of dailies")
    wait_for(user.page)


def meanwhile(function):
    """Calls in another thread, as a phone would, while the window goes on."""
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(function)
        wait_until(result.done)
    return result.result()


def phone(user):
    """The page before and after the kingdoms have come, side by side."""
    remember_players(Seat(name=name) for name in NAMES)
    for name in ("Score a finished game", "Add a kingdom", "Add a kingdom"):
        user.press_button(name)
    tour.phone(user)
    url, shot = user.find("The QR code of the phone’s page").text, paths.home() / "phone.png"
    both = Image.new("RGB", (1488, 1480), "white")
    with chromium(meanwhile) as browser:
        for left, words in ((0, "The whole table"), (768, "wins")):
            browser.do("/url", url=url)
            wait_until(lambda words=words: words in browser.text())
            browser.shot(shot)
            both.paste(Image.open(shot), (left, 0))
            user.page.fill(dict(enumerate(map(entry_of, REAL_GAME))))
    return both.reduce(2)


def stop(name):
    return lambda user: tour.visit(user, name)


PICTURES = {
    "daily-result": (daily_result, "light", (1280, 720)),
    "calendar": (calendar, "light", (1280, 720)),
    "phone": (phone, "light", (1280, 720)),
    "photo": (stop("photo"), "light", (1280, 720)),
    "expansions": (stop("court-paying"), "light", (1440, 900)),
    "campaign": (campaign_map, "light", (1440, 800)),
    "score-sheet": (four_kingdoms, "light", (1280, 720)),
    "score-sheet-expansions": (stop("score-sheet-expansions"), "light", (1440, 900)),
    "players": (stop("history-players"), "light", (1280, 720)),
    "play": (in_mid_drag, "light", (1440, 900)),
    "start": (start_page, "light", (1440, 900)),
    "dorothy": (against_dorothy, "dark", (1280, 720)),
    "tracker": (stop("tracker"), "light", (1280, 720)),
    "le-havre": (stop("le-havre"), "light", (1280, 720)),
    "risk-europe": (stop("risk-europe"), "light", (1280, 720)),
    "risk-europe-table": (an_order_card, "light", (1280, 720)),
    "hint": (a_hint, "light", (1280, 720)),
    "review": (a_review, "light", (1280, 720)),
    "history": (a_history, "light", (1280, 720)),
    "editor": (stop("editor"), "light", (1280, 720)),
    "arboretum": (stop("arboretum"), "light", (1280, 720)),
    "rivals": (stop("rivals"), "light", (1280, 720)),
    "puzzle": (stop("puzzle"), "light", (1280, 720)),
    "variants": (stop("variant"), "light", (1280, 720)),
    "move-list": (stop("move-list"), "light", (1280, 720)),
}


def main(names):
    QApplication([])
    for name in names or PICTURES:
        arrange, theme, size = PICTURES[name]
        with tempfile.TemporaryDirectory() as home, patch.object(daily, "now", lambda: NOW):
            os.environ["KINGDOM_GUI_HOME"] = home
            user, path = Driver(new_window(*size, theme)), FOLDER / f"{name}.png"
            if (picture := arrange(user)) is None:
                for _ in range(3):  # for the panels to share out their room
                    settle()
                user.shot(path)
                picture = Image.open(path)
            picture.convert("RGB").save(path, optimize=True)
            user.key("Escape")
            user.release(user.window)
            user.window.close()


if __name__ == "__main__":
    main(sys.argv[1:])
