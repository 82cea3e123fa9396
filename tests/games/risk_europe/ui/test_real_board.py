"""Beside a real board: what is entered, overruled and corrected."""

import pytest

from kingdom_gui.game_list import CATALOGUE, pages_of
from kingdom_gui.games.risk_europe.rules import my_box
from kingdom_gui.games.risk_europe.rules.army import Army
from tests.games.risk_europe.ui.player import YOU, position
from tests.ui.driver import RIGHT
from tests.ui.painted import painted_words


@pytest.fixture
def table(player):
    return player.start(deal_number=None, position=position())


@pytest.fixture
def battle(table):
    """Purple attacks Zurich, and the automatons have played cards that leave it alone."""
    table.stack("split", "tax")
    table.pick("Lombardy", "Swabia")
    table.key("Space", *["1", "Space"] * 3)
    table.press_button("Pass")
    table.key(*["1", "Space"] * 3)
    return table


def test_a_drawn_capital_is_clicked_and_the_placement_may_be_overruled(player):
    player.start(deal_number=None)
    assert player.to_do()[0] == "Give 5 coins each to Blue, Orange, Green and Purple."
    player.press_button("Done")
    player.pick("Poland")
    assert "capital is a gold city" in player.prompt
    player.pick("France")
    assert player.moves == ["capital France", "settle 3 in France; rest in Lorraine"]
    player.press_button("Overrule")
    player.pick("Brittany")
    player.press_button("Settle")
    assert player.moves == ["capital France", "settle 3 in France; rest in Brittany"]
    player.key("Ctrl+Z")
    assert player.game.state.holder("Lorraine") == 0


def test_dice_are_entered_by_click_or_key(battle):
    assert "2 for Purple" in battle.prompt
    battle.key("7")
    assert "1 to 6" in battle.prompt
    battle.key("1", "Backspace", "2")
    battle.press_button("Die 5")
    assert battle.find("Dice: 2 5").throw.hits == [False, True]
    battle.press_button("Use these dice")
    assert "Blue has lost 1 footman." in battle.text()
    assert battle.moves[-1] == "roll 2 5 / -"
    assert battle.game.state.garrison("Swabia") == 1


def test_a_battle_takes_one_press_and_its_result_has_all_its_losses(battle):
    battle.key("1", "1", "Space")
    battle.key("Space")
    left = battle.game.state.army("Swabia", YOU)
    assert battle.to_do()[0] == f"Purple takes Zurich with {left}."
    assert battle.to_do()[-1] == "In all, Blue loses 2 footmen."
    battle.key("Ctrl+Z")
    assert battle.moves[-1] == "roll 1 1 / -"


def test_losses_of_several_rolls_are_added_up(battle):
    battle.key("1", "6", "Space", "6", "1", "1", "2", "Space")
    assert battle.to_do()[1:] == ["In all, Blue loses 2 footmen."]


def test_a_result_ends_the_round_with_a_checklist_in_the_order_of_the_map(battle):
    for name in ("Enter the result", "Fewer: Footmen left", "End the battle", "Done", "Done"):
        battle.press_button(name)
    assert battle.game.state.holders["Swabia"] == (YOU, Army(footmen=5, cavalry=2))
    battle.key("Ctrl+T")
    lines = battle.to_do()
    assert "Swabia (Zurich): Purple with 5 footmen and 2 cavalry" in lines
    assert lines[-1] == "Purple: 25 coins, 3 crowns"
    places = [line.split(":")[0] for line in lines]
    assert places.index("Swabia (Zurich)") < places.index("Lombardy") < places.index("Purple")
    seen = []
    while "Checklist for round 1" in battle.prompt:
        in_view = painted_words(battle.find("To do on the table"))
        seen += [line for line in battle.to_do() if line in in_view]
        battle.key("Space")
    assert seen == lines
    assert "Choose your two cards" in battle.prompt


def test_on_screen_large_type_has_the_checklist_too(player):
    player.start(position=position()).stack("tax", "tax")
    player.finish_round(recap=False)
    player.key("Ctrl+T", "Space")
    assert player.prompt.startswith("Checklist for round 1")


def test_a_territory_is_corrected_within_the_supply_and_undone(table):
    table.move(table.at("Lombardy"))
    table.key("C")
    table.fill("Holder: Footmen", "40")
    table.press_button("Correct")
    assert "its supply is 35" in table.text()
    assert table.moves == []
    table.fill("Holder: Footmen", "3")
    table.press_button("A castle stands here")
    table.press_button("Correct")
    assert (table.game.state.garrison("Lombardy"), table.game.state.castles) == (5, {"Lombardy"})
    table.key("Ctrl+Z")
    assert (table.game.state.garrison("Lombardy"), table.game.state.castles) == (9, set())


def test_a_purse_is_corrected(table):
    table.press_button("Green’s purse")
    table.type("17")
    table.key("Enter")
    assert table.game.state.camps[2].coins == 17
    assert table.game.summary.corrected


def test_a_border_tax_and_bonus_are_kept_for_later_games(table, window):
    table.press_button("Correct")
    table.fill("Territory", "KIEV")
    table.choose_tab(1)
    table.fill("Tax value", "3")
    table.fill("Sea lines", "Constantinopel")
    table.press_button("Correct")
    assert (
        "Sea lines: unknown territory 'Constantinopel'; did you mean 'Constantinople'?"
        in table.text()
    )
    table.fill("Sea lines", "constantinople")
    table.choose_tab(2)
    table.fill("Coins for a win", "2")
    table.press_button("Correct")
    pages_of("risk-europe").begin(window, CATALOGUE.load("risk-europe-solo"))
    table.press_button("Start the game")
    kiev = table.saved_copy().state.board["Rusland"]
    assert (kiev.tax, kiev.sea, kiev.bonus.coins_per_win) == (3, ("Turkey",), 2)
    assert frozenset(("Rusland", "Turkey")) in table.map.picture.chart.sea_lines


def test_undoing_a_correction_of_the_map_forgets_it(table):
    table.click(table.at("Poland"), RIGHT)
    table.choose_tab(1)
    table.fill("Tax value", "5")
    table.press_button("Correct")
    assert my_box.box_rules(CATALOGUE).map["Poland"].tax == 5
    table.key("Ctrl+Z")
    assert my_box.box_rules(CATALOGUE).map["Poland"].tax == 2


def test_a_broken_file_of_corrections_is_named_and_the_game_can_start(player, window):
    path = my_box.box_file(CATALOGUE)
    path.parent.mkdir(parents=True)
    path.write_text("map: [")
    pages_of("risk-europe").begin(window, CATALOGUE.load("risk-europe-solo"))
    assert path.name in player.notice
    assert "Start the game" in player.buttons()
