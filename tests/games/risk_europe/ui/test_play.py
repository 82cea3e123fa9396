"""Whole stretches of a game on screen, by mouse and by keyboard."""

from PySide6.QtWidgets import QAbstractButton

from kingdom_gui.core.storage.history.history import History
from kingdom_gui.game_list import CATALOGUE, pages_of
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.state import Step
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow
from tests.games.risk_europe.rules.positions import rules
from tests.games.risk_europe.ui.player import ARMIES, YOU, position
from tests.ui.painted import painted_words
from tests.ui.thinking import wait_for


def settle_somewhere(player):
    player.run_on()
    player.pick(min(player.marks.targets))
    player.pick(min(player.marks.targets))
    player.press_button("Settle")


def march_on_the_enemy(player):
    """Drags the largest army to an enemy if it can, else as near one as it can get."""
    state = player.game.state
    source = max(sorted(player.marks.draggable), key=state.garrison)
    enemies = [name for name in state.holders if state.holder(name) != YOU]
    player.press(player.at(source))
    player.move(player.at("Smolensk"))
    steps = {name: state.board.distances(name) for name in sorted(player.marks.targets)}
    target = min(steps, key=lambda name: min(steps[name][enemy] for enemy in enemies))
    player.move(player.at(target))
    player.release(player.at(target))
    player.press_button(min(player.buttons() & {"Attack", "Expand", "Maneuver"}))


def test_set_up_and_three_rounds_with_a_battle_by_mouse(player, window):
    pages_of("risk-europe").begin(window, CATALOGUE.load("risk-europe-solo"))
    player.press_button("Purple")
    player.press_button("By number")
    player.fill("Deal number", "3")
    player.press_button("Start the game")
    settle_somewhere(player)
    settle_somewhere(player)
    assert (player.game.state.round, len(player.game.state.cities(YOU))) == (1, 2)
    player.stack("split", "split")
    for _ in range(2):
        player.run_on()
        march_on_the_enemy(player)
    for cards in (("tax", "fortify"), ("tax", "siege")):
        player.finish_round()
        player.stack(*cards)
    player.finish_round()
    assert any(
        line.startswith("Battle for") and "Purple attacks" in line for line in player.rows("Log")
    )
    state = player.game.state
    assert state.round == 4
    for at, camp in enumerate(state.camps):
        said = player.description(f"{camp.name}’s purse")
        assert said.startswith(f"Crowns: {state.crowns(at)} of")
        assert f"Coins: {camp.coins}.\nIn the supply: {state.reserve(at)}." in said


def test_a_late_position_is_won_by_a_battle(player):
    player.start(position=position(crown_cards={"Purple": 4})).stack("split", "split")
    player.drag(player.at("Lombardy"), player.at("Swabia"))
    player.press_button("Attack")
    player.finish_round()
    assert player.game.state.winners == (YOU,)
    assert "You win" in player.text()
    crowns = [each.split(" · ") for each in player.readings("Crowns by round")]
    assert [(each[0], each[1 + YOU]) for each in crowns] == [("0", "Purple 6"), ("1", "Purple 7")]
    assert player.readings("Territories by round")[0].endswith("Purple 3")
    player.key("Ctrl+Z")
    player.press_button("Fight it out for me")
    assert "Purple takes Zurich" in player.prompt


def test_the_history_files_you_as_you_and_draws_each_camp_in_its_colour(player):
    player.start(position=position(crown_cards={"Purple": 5}), moves=("set tax Rome; 5",))
    player.stack("tax", "tax")
    player.finish_round()
    entry = History(CATALOGUE).index.entry(player.file.name)
    assert [each.name for each in entry.results] == ["Blue", "Orange", "Green", "You"]
    assert "corrected" in entry.marks
    player.choose("History")
    wait_for(player.page)
    series = player.find("Scores over time").chart.series
    assert {each.name.split()[0]: each.colour for each in series}["Blue"] == "#3478D4"


def test_difficulty_is_a_house_rule_that_pays_the_automatons(player, window):
    pages_of("risk-europe").begin(window, CATALOGUE.load("risk-europe-solo"))
    player.press_button("Harder")
    assert "A house rule: each automaton starts with 10 extra coins" in player.text()
    player.press_button("Start the game")
    purses = [(camp.name, camp.coins) for camp in player.saved_copy().state.camps]
    assert purses == [("Orange", 15), ("Green", 15), ("Purple", 15), ("Blue", 5)]


def test_each_step_is_one_order_with_its_reason_and_arrow(player):
    player.start(deal_number=3).press_button("Next order")
    order = "Blue puts its castle and 3 footmen in Paris, and 2 in Lorraine."
    why = "Why: the first free neighbour in the placement table."
    assert player.to_do()[0] == order
    assert f"{order} {why}" in painted_words(player.find("To do on the table"))
    assert player.marks.arrows == (Arrow(("France", "Lorraine"), 0),)
    player.press_button("Next order")
    player.press_button("Next order")
    assert "Green puts its castle" in player.to_do()[0]
    player.press_button("Continue")
    assert "Choose a capital" in player.prompt


def test_a_line_of_the_log_shows_its_arrow_again(player):
    player.start(deal_number=3).run_on()
    log = player.find("Log")
    player.click((log.viewport(), log.visualItemRect(log.item(1))))
    assert player.marks.arrows == (Arrow(("France", "Lorraine"), 0),)


def test_always_running_on_needs_no_more_clicks(player, qtbot):
    player.start(deal_number=3).press_button("Always run on to my turn")
    settle_somewhere(player)
    qtbot.waitUntil(lambda: "Choose a capital" in player.prompt)
    assert len(player.game.state.holders) == 14


def test_targets_light_up_and_an_attack_shows_its_odds_before_it_is_made(player):
    player.start(position=position(ARMIES | {"Swabia": {"Blue": {"footmen": 9}}}))
    player.stack("split", "tax")
    player.press(player.at("Lombardy"))
    player.move(player.at("Swabia"))
    assert player.marks.targets == {"Swabia", "Bavaria", "Burgundy", "Rome"}
    with_all = player.marks.badges["Swabia"]
    player.release(player.at("Swabia"))
    assert f"{with_all} taken" in player.text()
    player.press_button("Fewer: Cavalry to Zurich")
    assert int(player.marks.badges["Swabia"][:-1]) < int(with_all[:-1])
    assert not player.game.state.disputes
    player.press_button("Attack")
    assert player.game.state.disputes["Swabia"] == (YOU, Army(footmen=6, cavalry=1))


def test_a_split_expand_goes_two_ways(player):
    player.start(position=position()).stack("split", "tax")
    player.pick("Lombardy", "Swabia", "Bavaria")
    player.press_button("Attack")
    assert player.moves[-1] == (
        "expand Lombardy to Swabia with 2 footmen 2 cavalry; to Bavaria with 4 footmen"
    )


def test_a_bad_drop_or_an_emptied_territory_says_why_and_changes_nothing(player):
    player.start(position=position()).stack("split", "tax")
    before = player.moves
    player.pick("Burgundy")
    assert "one unit must stay in Burgundy" in player.prompt
    player.drag(player.at("Lombardy"), player.at("Poland"))
    assert "Lombardy does not border Poland" in player.prompt
    player.pick("Bavaria")
    player.press_button("More: Footmen to Bavaria")
    assert "one unit must stay in Lombardy" in player.prompt
    assert "Expand" not in player.buttons()
    assert player.moves == before


def test_tax_and_spend(player):
    player.start(position=position()).stack("tax", "tax")
    assert player.marks.badges == {"Rome": "+6"}
    player.pick("Rome")
    player.run_on()
    player.press_button("Spend")
    player.press_button("More: Siege weapons")
    player.pick("Burgundy")
    assert "More: Archers" not in player.buttons()
    for name in ("More: Castle", "More: Archers", "Fewer: Castle", "More: Castle", "More: Cavalry"):
        player.press_button(name)
    assert "More: Crown cards" not in player.buttons()
    player.press_button("Buy for 25")
    assert (
        player.moves[-1]
        == "spend 1 siege weapon in Rome; 1 cavalry in Burgundy; castle in Burgundy"
    )


def test_bonus_actions_come_with_an_order(player):
    player.start(position=position()).stack("siege", "fortify")
    player.press_button("Siege Assault")
    player.pick("Kingdom of Sicily")
    for name in ("Assault", "Roll", "Continue", "End turn"):
        player.press_button(name)
    assert "assault Kingdom of Sicily from Rome" in player.moves
    player.run_on()
    player.pick("Rome")
    player.drag(player.at("Rome"), player.at("Burgundy"))
    player.press_button("Maneuver")
    assert player.moves[-2] == "fortify Rome"
    assert player.moves[-1].startswith("maneuver Rome to Burgundy")


def test_a_drag_on_the_fortify_tab_is_a_march_and_fortifying_shows_the_odds(player):
    siege = {"Rome": ARMIES["Rome"] | {"Blue": {"footmen": 12}}}
    disputes = [{"territory": "Rome", "attacker": "Blue"}]
    player.start(position=position(ARMIES | siege, disputes=disputes)).stack("fortify", "tax")
    assert "Rome, with 3 footmen more:" in player.text()
    assert "% held" in player.text()
    player.drag(player.at("Lombardy"), player.at("Rome"))
    assert "% held" in player.text()
    player.press_button("Maneuver")
    assert player.moves[-1].startswith("maneuver Lombardy to Rome")


def test_set_up_offers_the_readings_and_the_save_keeps_them(player, window):
    pages_of("risk-europe").begin(window, CATALOGUE.load("risk-europe-solo"))
    assert "Only as a round starts (the variant’s own text)" in player.buttons()
    for name in ("Its dearest units", "It leaves none", "Whenever it is empty"):
        player.press_button(name)
    assert "In a battle it first loses: Its dearest units." in player.text()
    player.press_button("Start the game")
    player.press_button("Next order")
    readings = player.game.record.ruleset.automatons.readings
    assert (readings.loses_first[0], readings.leaves_when_crossing) == ("siege", 0)
    assert readings.reshuffles == "when-empty"


def test_a_castles_defender_re_rolls_and_chooses_losses(player):
    siege = {"Rome": ARMIES["Rome"] | {"Blue": {"footmen": 9, "siege": 2}}}
    disputes = [{"territory": "Rome", "attacker": "Blue"}]
    player.start(position=position(ARMIES | siege, castles=["Rome"], disputes=disputes))
    player.stack("tax", "tax")
    for _ in range(2):
        player.press_button("Pass")
        player.run_on()
    player.press_button("Roll")
    player.press_button("Re-roll")
    assert "Purple uses the castle to re-roll" in player.game.steps[-1].events[0].text
    assert player.game.state.step is Step.LOSE
    player.press_button("Fewer: Footmen to lose")
    assert "Lose these" not in player.buttons()
    player.press_button("More: Archers to lose")
    player.press_button("Lose these")
    assert player.game.state.army("Rome", YOU).archers == 1


def test_undo_in_mid_drag_takes_back_the_move_and_the_replies(player):
    player.start(position=position()).stack("tax", "split")
    log, moves = player.rows("Log"), player.moves
    player.pick("Rome")
    player.run_on()
    player.press(player.at("Lombardy"))
    player.move(player.at("Rome"))
    player.key("Ctrl+Z")
    player.release(player.at("Rome"))
    assert (player.rows("Log"), player.moves) == (log, moves)


def test_a_turn_by_keyboard_alone(player):
    player.start(position=position()).key("3", "1", "Space", "N", "Enter", "Up", "Enter", "Esc")
    assert player.marks.present == {"Lombardy"}
    assert not player.marks.arrows
    player.key("Enter", "Space", "R")
    assert "expand Lombardy to Swabia with 6 footmen 2 cavalry" in player.moves


def test_every_button_has_a_name(player):
    player.start(position=position()).stack("tax", "tax")
    player.press_button("Spend")
    buttons = [each for each in player.front.findChildren(QAbstractButton) if each.isVisible()]
    assert len(buttons) > 20
    assert all(each.accessibleName() for each in buttons)


def test_with_nothing_left_to_do_space_ends_the_turn(player):
    armies = {**ARMIES, "Rome": {"Purple": {"footmen": 6}}}
    player.start(position=position(armies)).stack("siege", "split")
    player.drag(player.at("Lombardy"), player.at("Burgundy"))
    player.press_button("Maneuver")
    assert "No siege weapon" in player.prompt
    player.key("Space")
    assert "done" in player.moves


def test_set_up_starts_from_a_variants_own_extra_coins(player, window):
    for coins in (7, 10):
        pages_of("risk-europe").begin(window, rules(f"automatons: {{extra_coins: {coins}}}"))
        player.press_button("Start the game")
        camps = player.saved_copy().state.camps
        assert [camp.coins for camp in camps] == [5 + coins] * 3 + [5]
