import random
import re

import pytest
from PySide6.QtWidgets import QLineEdit

from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.rules import judge
from kingdom_gui.games.kingdomino.rules.moves import Draw, Pick
from tests.games.kingdomino.ui.player import click_to, either_way_round, make, start
from tests.helpers import played_out, timeline_of
from tests.ui.frames import one_frame
from tests.ui.painted import painted_words

WITH_DOROTHY = ["Ann", {"name": "Dorothy", "player": "dorothy"}]


def track(user, ruleset, **keys):
    start(user, ruleset, deal_number=None, **keys)


def follow(user, steps):
    """What happens at the table. Dorothy's moves make themselves, as does a pick with no choice."""
    for step in steps:
        is_forced = isinstance(step.move, Pick) and len(judge.legal_moves(step.before)) == 1
        if step.is_draw or not (step.automatic or is_forced):
            with one_frame(user.window):
                make(user, step.move, lay=click_to)


def kings_to_move(user):
    return [re.search(r"king on the (\w+)", step)[1] for step in user.to_do()]


def test_a_whole_four_player_game_is_tracked(user, record_property):
    rng = random.Random(1)
    box = rng.sample(range(1, 49), 48)
    user.press_button("Track a real game")
    user.press_button("4")
    user.click(user.find("Name of player 1", QLineEdit))
    user.key("Ctrl+A")
    user.type("<b>No")
    user.key("Return")
    user.clicks = user.keys = 0
    game = played_out(timeline_of("classic", seats=list("ABCD"), deal=box), rng)
    follow(user, game.steps)
    assert user.sees("The result")
    assert either_way_round(user.game) == either_way_round(game)
    record = user.game.record
    assert (list(record.deal), record.deal_number, record.seats[0].name) == (box, None, "<b>No")
    assert "<b>No" in user.text()
    record_property("effort", (user.clicks, user.keys))
    assert user.keys == 48 + 39 + 4
    assert user.clicks < 48 * 4


def as_mistaken(step):
    """Domino 26 is the same as 25 but for its number."""
    return step._replace(move=Pick(26)) if step.move == Pick(25) else step


def test_a_dorothy_game_is_tracked_with_a_mistake_corrected_on_the_way(user, record_property):
    rng = random.Random(2)
    box = [25, *rng.sample([n for n in range(1, 49) if n not in (25, 26)], 23)]
    game = played_out(timeline_of("princess-dorothy", seats=WITH_DOROTHY, deal=box), rng)
    noticed = next(
        at for at, step in enumerate(game.steps) if step.is_draw and step.before.round == 3
    )
    track(user, "princess-dorothy", seats=WITH_DOROTHY)
    user.type("26")
    follow(user, [as_mistaken(step) for step in game.steps[1:noticed]])
    assert "Dorothy’s" in user.to_do()[-1]
    made, path = len(user.moves), user.file
    user.press_button("Correct")
    user.choose_row("Moves", "Domino 26 is turned up")
    user.type("25")
    assert "Every later move still stands." in user.text()
    user.press_button("Keep the change")
    assert (user.sees("Correct"), user.file, len(user.moves)) == (True, path, made)
    follow(user, game.steps[noticed:])
    record_property("effort", (user.clicks, user.keys))
    assert (user.game.is_over, list(user.game.record.deal)) == (True, box)
    assert either_way_round(user.game) == either_way_round(game)


def test_a_line_is_entered_by_picture_too_and_no_domino_twice(user):
    track(user, "crown-of-thorns")
    tray = user.find("The box")
    for _ in range(2):
        user.click((tray, tray.rect_of(CATALOGUE.load("crown-of-thorns").tiles.box[17])))
    assert user.prompt == "Domino 17 has been drawn already"
    user.type("49")
    assert user.prompt == "There is no domino 49"
    user.type("08")
    assert user.game.record.deal == (17, 8)
    user.key("Backspace")
    assert (user.game.record.deal, user.game.record.assisted) == ((17,), ())


def test_it_says_which_moves_a_correction_would_drop_before_it_drops_any(user):
    made = ["pick 1", "place 1 1,0 2,0", "pick 2", "place 2 2,1 2,2", "pick 3"]
    track(user, "crown-of-thorns", deal=[1, 45, 46, 47, 2, 41, 43, 44, 3, 4, 5, 6], moves=made)
    user.key("Ctrl+L")
    user.choose_row("Moves", "2. You laid")
    click_to(user, ((0, 1), (0, 2)))
    assert "Move 4 is no longer legal: one half must touch" in user.text()
    assert user.find("Moves").currentItem().text().endswith("You laid the double wheat (2).")
    assert user.moves == made
    user.press_button("Keep, and drop the 2 marked")
    assert len(user.moves) == 3
    user.key("Ctrl+Z")
    assert user.moves == made


def test_dorothy_can_be_overruled(user):
    track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=[1, 2, 13, 48], moves=["pick 1"])
    user.press_button("Overrule")
    user.choose_row("Other moves", "the 3rd")
    user.press_button("Keep the change")
    assert user.game.record.moves == ("pick 1", "pick 13")
    assert "overruled" in painted_words(user.find("To do on the table"))


def test_a_pick_is_typed_by_its_number_and_the_last_one_makes_itself(user):
    track(user, "classic", seats=list("ABCD"), deal=[3, 5, 31, 40], track="draft")
    user.type("25")
    assert (user.prompt, user.game.record.moves) == ("Domino 25 is not in the line", ())
    user.type("3")
    assert user.prompt.endswith("3… (Space ends it)")
    user.type("1 3 5")
    assert user.game.record.moves == ("pick 31", "pick 3", "pick 5", "pick 40")


def test_dorothys_steps_are_ticked_by_hand_or_by_going_on(user):
    track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=[10, 20, 30, 48], track="draft")
    user.type("10 ")
    assert kings_to_move(user) == ["4th"]
    user.type("20")
    assert kings_to_move(user) == ["3rd"]
    user.key("Down", "Space")
    assert not user.to_do()


def test_dorothys_card_shows_her_line_as_far_as_the_current_step(user):
    deal, made = [1, 2, 47, 48, 3, 4, 5, 6], ["pick 1", "pick 48", "pick 2", "pick 47"]
    track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=deal, moves=made, track="draft")
    user.type("3 4")
    user.key("Down")
    rows = []
    while user.to_do():
        (card,) = (name for name in user.buttons() if name.startswith("Dorothy "))
        rows.append(len(user.description(card).split(" / ")))
        user.key("Space")
    assert rows == [1, 1, 2, 2]


def test_dorothy_chooses_again_from_a_corrected_line_if_she_is_let(user):
    made = ["pick 1", "pick 30", "pick 13", "pick 2"]
    track(user, "princess-dorothy", seats=WITH_DOROTHY, deal=[1, 2, 13, 30], moves=made)
    user.press_button("Correct")
    user.choose_row("Moves", "Domino 13 is turned up")
    user.type("48")
    user.press_button("Let Dorothy choose again")
    assert "Dorothy now takes the wheat and 3-crown mine (48)." in user.text()
    assert "In exchange, the crowned lake and wheat (30) goes to Ann." in user.text()
    user.press_button("Keep the change")
    assert user.game.record.moves == ("pick 1", "pick 48", "pick 30", "pick 2")


def test_tracking_can_be_stopped_for_a_score_sheet(user):
    track(user, "crown-of-thorns", deal=[19, 20, 21, 22, 1, 2, 3, 4], moves=["pick 19"])
    user.press_button("Stop tracking")
    assert (user.game.record.track, user.sees("Kingdom 1")) == ("score", True)


def test_two_seats_with_two_kings_swap_places_in_the_order(user):
    track(user, "classic", seats=["A", "B"])
    user.press_button("Change the order")
    user.select("1st", "B")
    user.select("2nd", "B")
    user.press_button("Use this order")
    assert user.game.state.kings == (1, 1, 0, 0)


def test_the_order_of_the_kings_is_entered(user):
    track(user, "classic", seats=["A", "B", "C"])
    user.press_button("Change the order")
    user.select("1st", "C")
    user.press_button("Use this order")
    assert user.game.state.kings == (2, 1, 0)


@pytest.mark.parametrize(("keys", "kings"), [("Down Down", (2, 1, 0)), ("End Up Up", (0, 1, 2))])
def test_seats_that_the_arrows_pass_keep_their_places_in_the_order(user, keys, kings):
    track(user, "classic", seats=["A", "B", "C"])
    user.press_button("Change the order")
    user.tab_to("1st")
    user.key(*keys.split())
    assert [user.find(place).currentIndex() for place in ("1st", "2nd", "3rd")] == list(kings)
    user.press_button("Use this order")
    assert user.game.state.kings == kings


def test_the_draft_alone_needs_only_lines_and_picks_and_works_in_large_type(user):
    track(user, "princess-dorothy", seats=WITH_DOROTHY, track="draft")
    user.key("Ctrl+T")
    user.type("10 20 30 40")
    user.type("10")
    assert user.description("Large type").startswith("Put Dorothy’s king on the 2nd")
    user.press_button("Show the board")
    box = [10, 20, 30, 40, *range(11, 20), *range(21, 30), 31, 32]
    keys = {"seats": WITH_DOROTHY, "track": "draft", "deal": box, "moves": ["pick 10"]}
    begun = timeline_of("princess-dorothy", **keys)
    game = played_out(begun, random.Random(3))
    rest = game.steps[len(begun.steps) :]
    assert {type(step.move) for step in rest if step.is_draw or not step.automatic} == {Draw, Pick}
    follow(user, rest)
    assert user.game.record.moves == game.record.moves
    assert [each.score is None for each in user.game.summary.standings] == [True, False]
    user.press_button("Enter the kingdoms")
    assert user.title == "Score sheet"
