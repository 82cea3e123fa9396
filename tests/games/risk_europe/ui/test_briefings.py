"""The order card: that it says everything, stays until ticked, and takes few inputs."""

import pytest

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.risk_europe.rules.choices import chance_move
from kingdom_gui.games.risk_europe.rules.state import COLOURS
from kingdom_gui.games.risk_europe.ui.briefings.writer import Writer
from kingdom_gui.games.risk_europe.ui.dice_view import DiceView
from kingdom_gui.games.risk_europe.ui.runner import DRAWS_AND_ROLLS
from kingdom_gui.ui.widgets.prompts.step_list import READABLE_PX
from tests.games.risk_europe.ui.box import Box, contents_of
from tests.games.risk_europe.ui.player import ARMIES, position
from tests.helpers import record_of

BY_WARSAW = ARMIES | {"Prussia": {"Blue": {"footmen": 5}}, "Swabia": {"Blue": {"footmen": 1}}}
BY_ROME = ARMIES | {
    "Rome": {"Purple": {"footmen": 3}},
    "Sardinia": {"Blue": {"footmen": 6}},
}


def blues_turn(player, armies=BY_WARSAW):
    player.start(deal_number=None, position=position(armies)).stack("tax", "tax")
    player.press_button("Pass")
    return player


@pytest.mark.parametrize("seed", range(6))
def test_a_box_that_follows_only_the_cards_ends_as_the_game_does(seed):
    seats = [Seat(name=name, player="automaton") for name in COLOURS]
    record = record_of("risk-europe-solo", seats=seats, deal_number=None)
    timeline, dice = Timeline.replay(CATALOGUE.games[record.game], record), Dice(seed, "box")
    writer, box = Writer(timeline.state, at_table=True), Box()
    while not timeline.is_over:
        timeline = timeline.then(chance_move(timeline.state, dice)).with_replies()
    writer.read(timeline)
    for briefing in writer.briefings:
        for line in briefing.lines:
            box.follow(briefing.heading, line.text)
    assert box.contents() == contents_of(timeline.state)


def test_a_turn_takes_one_input_to_get_and_one_to_tick_off_in_both_views(player):
    blues_turn(player).key("4")
    card = player.to_do()
    assert card[0].startswith("Blue fortifies")
    assert card[1:] == [
        "Blue moves 4 footmen from Prussia to Warsaw.",
        "Taking Warsaw pays 2 coins.",
    ]
    assert "Draw for me" not in player.buttons()
    player.key("Ctrl+T")
    assert player.to_do() == card
    assert player.find("To do on the table").type_size() >= READABLE_PX
    player.key("Space")
    assert player.find("Large type").notice.headline == "Turn Orange’s top card."
    player.key("Shift+Space")
    assert player.to_do() == card[-1:]


def test_a_card_outlasts_a_correction_and_a_restart_with_its_ticks(player, window):
    blues_turn(player).key("4")
    steps = player.find("To do on the table")
    player.click((steps, steps.step_rects()[0]))
    left = player.to_do()
    player.press_button("Green’s purse")
    player.type("17")
    player.key("Enter")
    path = player.file
    window.go_home()
    window.open_files([path])
    assert player.to_do() == left
    assert len(left) == 2


def test_king_me_is_on_the_card(player):
    blues_turn(player).key("2")
    assert player.to_do()[0].startswith("King Me: Blue takes the first-player marker")


def test_either_order_of_a_turn_is_overruled(player):
    blues_turn(player).key("4")
    player.press_button("Overrule")
    player.press_button("Keep its order")
    player.drag(player.at("Prussia"), player.at("Lithuania"))
    player.press_button("Expand")
    assert player.to_do()[1:] == ["Blue moves 4 footmen from Prussia to Lithuania."]


def test_draw_and_roll_for_me_brings_each_turn_with_the_tick_and_never_draws_again(player):
    blues_turn(player).press_button("Draw and roll for me")
    assert DRAWS_AND_ROLLS.get()
    assert player.prompt.startswith("Blue plays")
    moves = player.moves
    player.key("Ctrl+Z")
    player.press_button("Draw for me")
    assert player.moves == moves
    while player.prompt.startswith("Blue"):
        player.key("Space")
    assert player.prompt.startswith("Orange plays")


def test_an_attack_on_you_is_announced_with_its_odds(player):
    blues_turn(player, BY_ROME).key("3")
    assert player.prompt.startswith("Blue attacks you in Rome!")
    assert "% held" in player.text()


def test_a_run_stops_at_an_attack_on_you(player):
    start = position(BY_ROME, first_player="Blue")
    player.start(position=start, moves=("stack tax tax", "draw split"))
    player.press_button("Run on")
    while "Pause" in player.buttons():
        pass
    assert player.prompt.startswith("Blue attacks you in Rome!")


def test_you_are_not_next_during_another_camps_assault(player):
    armies = ARMIES | {"Swabia": {"Blue": {"footmen": 2, "siege": 1}}}
    start = position(armies, first_player="Blue")
    player.start(position=start, moves=("stack tax tax", "draw siege")).key("Space")
    assert player.prompt.endswith("Next: the dice for the Siege Assault on Lombardy.")
    player.key("Space", "Space")
    dice = player.find("Your task").findChildren(DiceView)[0].throw
    assert list(dice.hits) == [die >= 3 for die in dice.dice]
    assert len(dice.dice) == 2


def test_large_type_hands_over_to_the_map_for_your_order_and_comes_back(player):
    player.start(deal_number=None, position=position()).key("Ctrl+T", "1", "1", "Space")
    said = player.description("Large type")
    assert said.startswith("Your turn: Tax / Spend.")
    assert "Click" not in f"{said} {player.prompt}"
    player.key("Space")
    player.pick("Rome")
    assert "Purple taxes Rome for 6 coins." in player.find("Large type").accessibleDescription()


def test_a_round_ends_with_a_recap_that_keeps_its_arrows(player):
    player.start(position=position()).stack("split", "tax")
    player.drag(player.at("Lombardy"), player.at("Swabia"))
    player.press_button("Attack")
    player.finish_round(recap=False)
    assert player.prompt.startswith("Round 1")
    assert "Purple: 3 crowns (+1), 4 territories (+1)" in player.to_do()
    assert ("Lombardy", "Swabia") in [arrow.route for arrow in player.marks.arrows]
    player.key("Space")
    assert ("Lombardy", "Swabia") in [arrow.route for arrow in player.marks.earlier_arrows]
