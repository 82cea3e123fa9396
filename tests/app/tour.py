"""A way to every page and dialog.

To look at them all: python -m tests.app.tour FOLDER [WIDTH HEIGHT THEME [WORD...]]

With words, it goes only to the stops with one in their name.
KINGDOM_GUI_LANGUAGE sets the language.
"""

import errno
import os
import random
import sys
import tempfile
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from kingdom_gui.app.language import OVERRIDE, choose_language
from kingdom_gui.app.variants.variant_page import VariantPage
from kingdom_gui.core.play.record import COLOURS, Seat
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress import daily
from kingdom_gui.core.progress.medal_scores import medals_for
from kingdom_gui.core.storage.roster import Roster, save_roster
from kingdom_gui.core.system import paths
from kingdom_gui.core.thinking.difficulty import Difficulty, propose_targets
from kingdom_gui.core.thinking.simulate import SeatResult
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import CATALOGUE, pages_of
from kingdom_gui.games.kingdomino.rules.board.tiles import Square
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.solo.campaign.chapters import shipped_challenge, solution_of
from kingdom_gui.games.kingdomino.ui.editor.from_photos import open_photos
from kingdom_gui.games.kingdomino.ui.phone import addresses
from kingdom_gui.games.risk_europe.rules.records.record import solo_seats
from kingdom_gui.ui.page.commands import Command
from kingdom_gui.ui.page.thinker import Thinker
from tests.finished_games import filed, finished, made_up_review, totals
from tests.games.kingdomino.photo.photos import FOUR, encoded, whole_table
from tests.games.kingdomino.sheet.sheets import entry_of
from tests.games.kingdomino.ui.expansions.tour_stops import EXPANSION_STOPS
from tests.games.risk_europe.ui.player import position
from tests.helpers import played_out, record_of, timeline_of
from tests.ui.driver import ArrivingDriver, discard, new_window, settle

DOROTHY = {"name": "Dorothy", "player": "dorothy"}
PIP = {"name": "Pip", "player": "level-1"}
VARIANT = "format: 1\ngame: kingdomino\nid: mine\nname: Mine\nextends: crown-of-thorns\n"
BOX = random.Random(4).sample(range(1, 49), 48)
KINGDOM = "G0 L0 F0 F0 F0 / G0 F0 F0 F1 G0 / G0 S1 C F0 G0 / G0 S2 L0 G2 G1 / F0 L1 L0 G1 W0"


def game(ruleset, moves, **keys):
    """After that many random moves, or at its end for None."""

    def go(user):
        start = timeline_of(ruleset, **{"deal_number": 7, **keys})
        user.begin(played_out(start, random.Random(3), moves).record)

    return go


def button(name):
    return lambda user: user.press_button(name)


def command(which):
    return lambda user: user.window.run(which)


def text(game_id, rows):
    return lambda user: pages_of(game_id).open_text(user.window, rows, None)


def step_through_a_game(user):
    user.window.step_through(finished("classic", seats=["Ann", "Bob"]))
    user.key(*["Right"] * 21)


def between_games(user):
    game("classic", 71, seats=["Ann", "Bob", "Cy"], options=["dynasty"])(user)
    user.key("Space", "Return")


def some_history(user):
    for deal in range(6):
        filed(finished("crown-of-thorns", deal))


def some_dailies(user):
    """The last Monday's is opened. Its medals are made up, so that no search is needed."""
    monday = daily.today() - timedelta(days=daily.today().weekday())
    for weeks in (2, 1, 0):
        day = monday - timedelta(weeks=weeks)
        record = daily.Daily.of(day).record(CATALOGUE)
        opening = Timeline.opening(user.window.game(record.game), record)
        expert = played_out(opening, random.Random(1))
        medals = medals_for(expert.summary.standings[0].score, expert.record.moves)
        keys = {"daily": day, "medals": medals, "finished": datetime.combine(day, time(9))}
        opening = replace(opening, record=record.model_copy(update=keys))
        path = filed(played_out(opening, random.Random(weeks)))
    user.window.open_files([path])


def some_mistakes(user):
    some_history(user)
    for deal in range(6):
        made_up_review(finished("crown-of-thorns", deal), {8: 2.5 + deal, 13: 9.0 - deal})


def first_puzzle(user):
    user.press_button(tr("Solve puzzle {number}", number=1))


def wait(user):
    while user.page.busy:
        QTest.qWait(5)


def duel(day):
    return finished("classic", day, seats=["You", PIP])


def some_duels(user):
    for day in range(5):
        filed(duel(day))


def own_variant(user):
    folder = paths.home() / "rulesets"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.yaml").write_text(VARIANT)
    user.window.go_home()


def unfinished(user):
    game("islands", 2)(user)
    user.key("Enter", "Space", "Enter")
    user.window.run(Command.SAVED_GAMES)


def scored_game(user):
    user.press_button("Score a finished game")
    user.type("cw1wl1l")
    user.key("PgDown")
    user.type("cf1ffg2")
    user.press_button("Save to history")


def sheet_with_expansions(user):
    """Five kingdoms that were played at random."""
    keys = {"options": ["age-of-giants", "the-court"], "seats": ["Ann", "Bob", "Cy", "Di", "Ben"]}
    end = played_out(timeline_of("classic", deal_number=3, **keys), random.Random(2)).state
    user.press_button("Score a finished game")
    seats = enumerate(zip(keys["seats"], end.holdings, strict=True))
    user.page.fill({at: Entry(name, holding.kingdom) for at, (name, holding) in seats})
    user.page.edits.change(lambda sheet: replace(sheet, quests=("local-wheat", "crown-lines")))
    user.press_button("Pieces")


def rivals(user):
    dice, names = random.Random(2), ["Ann", "Bob", "Cy", "Di"]
    for day in range(14):
        filed(totals(day, **{name: dice.randint(25, 60) for name in dice.sample(names, 3)}))
    seats = (
        Seat(name=name, colour=colour) for name, colour in zip(names, COLOURS[2:], strict=True)
    )
    save_roster(Roster().with_seats(seats).renamed("You", "Ann"))
    user.window.run(Command.HISTORY)
    while user.page.busy:
        QTest.qWait(5)


def empty_photo(user):
    """With no kingdom to be found, it leads to the page where the corners are set."""
    photo = QImage(640, 480, QImage.Format.Format_RGB32)
    photo.fill("tan")
    open_photos(user.window, [photo])


def photo_of_the_table(user):
    open_photos(user.window, [QImage.fromData(encoded(whole_table(FOUR[:2])))])


def phone(user):
    with patch.object(addresses, "local_addresses", lambda: [addresses.Address("127.0.0.1", "")]):
        user.press_button("Use your phone")


def key(*names):
    return lambda user: user.key(*names)


def hint(user, *, is_stand_in=False):
    """The simple player's, so that no search is compiled. It looks one domino ahead, so it can
    speak for the expert only before the last."""
    with patch.object(Thinker, "ask") as ask:
        user.key("H")
        while ask.call_args_list:
            call, then = ask.call_args_list.pop().args
            advisor, state, _player = call.args
            then(call.func(advisor, state, "greedy")._replace(is_stand_in=is_stand_in))


def how_hard(user):
    with patch.object(Thinker, "ask"):
        user.press_button("How hard is it?")


def so_hard(user):
    scores = {"random": (9, 16), "greedy": (41, 52), "strong": (63, 74)}
    levels = tuple(SeatResult(player, each, 1) for player, each in scores.items())
    user.front.show_difficulty(Difficulty(levels, propose_targets(levels)))


def being_reviewed(user):
    with patch.object(Thinker, "ask"):
        user.window.review(finished("crown-of-thorns", 1))


def reviewed(ruleset, losses):
    def go(user):
        made_up_review(finished(ruleset, 1), losses)
        user.window.review(finished(ruleset, 1))

    return go


def edit_own_variant(user):
    own_variant(user)
    user.window.push_page(VariantPage(user.window, CATALOGUE.load("mine")))


def a_friends_variant(user):
    path = paths.home() / "sent.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(VARIANT + "kingdom: {size: 7}\n")
    user.window.open_files([path])


def a_damaged_game(user):
    filed(finished("crown-of-thorns", 9)).write_text("format: 1\n")


def left_out(user):
    user.press_button(tr("Files left out: {count}", count=1))


def a_full_disk(user):
    game("crown-of-thorns", 0)(user)
    session = user.window.session
    with patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        session.play(session.match.game.legal_moves(session.state)[0])
    user.press_button("Not saved")


def scored_dynasty(user):
    moves = [f"total {seat} {10 * game + seat}" for game in (1, 2, 3) for seat in (1, 2)]
    keys = {"track": "score", "options": ["dynasty"], "seats": ["Ann", "Bob"], "moves": moves}
    user.window.open_files([filed(timeline_of("classic", **keys))])


def doubtful_sheet(user):
    user.press_button("Score a finished game")
    user.type("cm3m3")
    user.key("PgDown")
    user.type("cf1f")
    user.press_button("Save to history")


def photo_of_a_kingdom(user):
    open_photos(user.window, [QImage.fromData(encoded(whole_table(FOUR[:1])))])


def count_wealth(user):
    """Space ticks the last steps off, and then opens the sheet."""
    for _ in range(20):
        if user.front is user.window:
            user.key("Space")


def misread_squares(user):
    doubts = {(3, y): (Square("swamp", 1), None) for y in range(3)}
    user.press_button("Score a finished game")
    user.page.fill({0: replace(entry_of(KINGDOM), doubts=doubts)})


def a_purse(user):
    user.press_button(tr("{camp}’s purse", camp=user.window.session.state.name(0)))


def risk_position(user, deal_number, *cards):
    keys = {"seats": solo_seats(), "deal_number": deal_number, "position": position()}
    user.begin(record := record_of("risk-europe-solo", **keys))
    for card in cards:
        user.press_button(record.ruleset.cards[card].name)
    user.press_button("Play these cards")


def pick_territories(user, *names):
    view = user.find("Map of Europe")
    for name in names:
        user.click((view, view.picture.centre(name)))


def a_purchase(user):
    risk_position(user, 1, "tax", "tax")
    user.press_button("Spend")


def an_attack(user):
    risk_position(user, None, "split", "tax")
    pick_territories(user, "Lombardy", "Swabia")


def real_dice(user):
    """The automatons turn up cards that leave the battle alone."""
    an_attack(user)
    user.key("Space", *["1", "Space"] * 3)
    user.press_button("Pass")
    user.key(*["1", "Space"] * 3, "2", "5")


REAL_DECK = game("arboretum-solo", 0, deal_number=None, deal=["oak3", "maple5", "oak6"])
PLAYERS = [rivals, button("Players and head to head")]
TRACKED = game("princess-dorothy", 12, deal_number=None, seats=["Ann", DOROTHY], deal=BOX[:14])
STOPS = {
    "start": [],
    "start-with-a-variant": [some_history, own_variant],
    "unfinished-games": [unfinished],
    "guide": [button("Show me how")],
    "campaign": [command(Command.CAMPAIGN)],
    "challenge": [lambda user: user.begin(shipped_challenge("hide-the-gold"))],
    "challenge-end": [lambda user: user.begin(solution_of(shipped_challenge("two-woods")).record)],
    "set-up": [button("Classic game")],
    "crown-of-thorns": [game("crown-of-thorns", 11, options=["harmony", "middle-kingdom"])],
    "dwindling-choices": [game("dwindling-choices", 14)],
    "islands": [game("islands", 12)],
    "tax-step": [game("islands", 1), lambda user: user.key("Enter", "Enter", "T")],
    "a-try": [game("crown-of-thorns", 4), lambda user: user.key("Down", "Space")],
    "hint": [game("crown-of-thorns", 21, deal_number=1), hint],
    "hint-pick": [game("crown-of-thorns", 22, deal_number=1), hint],
    "hint-simpler": [game("crown-of-thorns", 11), partial(hint, is_stand_in=True)],
    "not-saved": [a_full_disk],
    "standings": [between_games],
    "dorothy": [game("princess-dorothy", 45, seats=["Ann", "Bob", "Cy", DOROTHY])],
    "mighty-duel": [game("mighty-duel", 60, seats=["Ann", "Bob"])],
    "end": [game("classic", None, seats=["Ann", "Bob", "Cy", "Di"], options=["harmony"])],
    "step-through": [step_through_a_game],
    "tracker-set-up": [button("Track a real game")],
    "tracker": [TRACKED],
    "king-order": [
        game("classic", 0, seats=["Ann", "Bob"], deal_number=None),
        button("Change the order"),
    ],
    "large-type": [TRACKED, command(Command.LARGE_TYPE)],
    **EXPANSION_STOPS,
    "move-list": [game("crown-of-thorns", 12), command(Command.MOVE_LIST)],
    "editor": [text("kingdomino", KINGDOM)],
    "score-sheet": [button("Score a finished game")],
    "score-sheet-totals": [button("Score a finished game"), button("Totals only")],
    "score-sheet-expansions": [sheet_with_expansions],
    "score-sheet-quests": [sheet_with_expansions, button("Quests")],
    "score-sheet-note": [button("Score a finished game"), button("Date and note")],
    "score-sheet-doubt": [doubtful_sheet],
    "scored-game": [scored_game],
    "score-sheet-correction": [scored_game, button("Correct the sheet")],
    "score-sheet-which": [scored_dynasty, button("Correct the sheet")],
    "history-players": PLAYERS,
    "history-rename": [*PLAYERS, button("Rename")],
    "history-merge": [*PLAYERS, button("Merge")],
    "history-bg-stats": [rivals, button("Send to BG Stats")],
    "photo-doubts": [misread_squares],
    "photo": [photo_of_a_kingdom],
    "photo-of-the-table": [photo_of_the_table],
    "phone": [button("Score a finished game"), phone],
    "photo-corners": [empty_photo],
    "daily-result": [some_dailies],
    "calendar": [some_dailies, button("Calendar")],
    "medal-gauge": [game("crown-of-thorns", 16, medals=medals_for(70))],
    "history": [some_history, button("History")],
    "history-empty": [button("History")],
    "history-remove": [some_history, button("History"), wait, button("Remove from the history")],
    "history-left-out": [a_damaged_game, button("History"), wait, left_out],
    "puzzles": [some_mistakes, button("Puzzles")],
    "puzzle": [button("Puzzles"), first_puzzle, wait],
    "mistake": [some_mistakes, button("Puzzles"), wait, button("Find the better move")],
    "rivals": [some_duels, button("Rivals")],
    "rival": [game("classic", 21, seats=["You", PIP])],
    "rival-end": [some_duels, lambda user: user.window.open_files([filed(duel(9))])],
    "progress": [some_mistakes, button("Progress")],
    "progress-empty": [button("Progress")],
    "review": [reviewed("crown-of-thorns", {8: 3.5, 13: 8.0})],
    "review-waiting": [being_reviewed],
    "variant": [button("New variant")],
    "how-hard-waiting": [edit_own_variant, how_hard],
    "how-hard": [edit_own_variant, how_hard, so_hard],
    "variant-remove": [edit_own_variant, button("Remove this variant")],
    "variant-installed": [a_friends_variant],
    "variant-same-id": [own_variant, a_friends_variant],
    "arboretum-set-up": [button("Arboretum")],
    "arboretum": [game("arboretum-solo", 30)],
    "arboretum-hint": [game("arboretum-solo", 30), partial(hint, is_stand_in=True)],
    "arboretum-real-deck": [REAL_DECK],
    "arboretum-correction": [REAL_DECK, key("F2")],
    "arboretum-review": [reviewed("arboretum-solo", {2: 2.5})],
    "arboretum-end": [game("arboretum-solo", None)],
    "arboretum-editor": [text("arboretum", "oak1 oak3 maple4 / . cassia5 oak8")],
    "le-havre-set-up": [button("Le Havre")],
    "le-havre": [game("le-havre-dummy", 41)],
    "le-havre-piles": [game("le-havre-dummy", 0), key("P")],
    "le-havre-correction": [game("le-havre-dummy", 41), key("C")],
    "le-havre-simple": [game("le-havre-dummy", 31, options=["light"])],
    "le-havre-wealth": [game("le-havre-dummy", None), count_wealth],
    "le-havre-end": [game("le-havre-dummy", None), count_wealth, button("Save the result")],
    "risk-europe-set-up": [button("Risk Europe")],
    "risk-europe": [game("risk-europe-solo", 8)],
    "risk-europe-territory": [game("risk-europe-solo", 8), key("C")],
    "risk-europe-purse": [game("risk-europe-solo", 8), a_purse],
    "risk-europe-order-card": [game("risk-europe-solo", 1, deal_number=None)],
    "risk-europe-purchase": [a_purchase],
    "risk-europe-attack": [an_attack],
    "risk-europe-dice": [real_dice],
    "risk-europe-battle": [real_dice, button("Use these dice")],
    "risk-europe-battle-result": [real_dice, button("Enter the result")],
    "risk-europe-end": [game("risk-europe-solo", None)],
    "rules": [game("islands", 0), command(Command.RULES)],
    "keys": [game("islands", 0), command(Command.KEYS)],
    "settings": [command(Command.SETTINGS)],
    "about": [command(Command.ABOUT)],
}


class ForeignDriver(ArrivingDriver):
    """Takes English names, whatever the window's language."""

    def find(self, name, kind=QWidget):
        try:
            return super().find(translated(name), kind)
        except AssertionError:
            return super().find(name, kind)


def visit(user, stop):
    for step in STOPS[stop]:
        step(user)
        settle()
    wait(user)


def main(folder, width=1280, height=720, theme="light", *words):
    application = QApplication([])
    if OVERRIDE in os.environ:
        choose_language(application)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for stop in STOPS:
        if words and not any(word in stop for word in words):
            continue
        with tempfile.TemporaryDirectory() as home:
            os.environ["KINGDOM_GUI_HOME"] = home
            user = ForeignDriver(new_window(int(width), int(height), theme, home=False))
            visit(user, stop)
            user.shot(Path(folder) / f"{stop}.png")
            discard(user.window)


if __name__ == "__main__":
    main(*sys.argv[1:])
