"""Le Havre through the window, with real mouse and key events."""

import itertools

import pytest
from PySide6.QtCore import QPoint, QSizeF
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSpinBox

from kingdom_gui import game_list
from kingdom_gui.app.history import phrases
from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.record_file import record_text
from kingdom_gui.game_list import pages_of
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.ui.piece_button import PieceButton
from kingdom_gui.games.le_havre.ui.plan import Piece, Plan, Sort
from kingdom_gui.ui.widgets.prompts.step_list import READABLE_PX
from tests.games.le_havre.rules.games import PILES, SUPPLY, game, plainly
from tests.helpers import run
from tests.ui.painted import painted_words


@pytest.fixture
def sit(user):
    """Opens a game after these moves, and gives a function for the moves made since."""

    def open_game(*moves, **keys):
        record = game(*moves, **{"proposals": PILES, **keys}).record
        user.begin(record)
        return lambda: user.moves[len(record.moves) :]

    return open_game


def piece(user, name):
    return user.find(name, PieceButton)


def district(user, owner):
    harbour = user.find("The harbour")
    return harbour, harbour.place_of(owner).topLeft() + QPoint(20, 16)


def set_up(user, *choices):
    pages_of("le-havre").begin(user.window, game_list.CATALOGUE.load("le-havre-dummy"))
    for choice in choices:
        user.press_button(choice)


def to_do(user):
    """The steps that can be read just now."""
    steps = user.to_do()
    in_view = painted_words(user.find("To do on the table")) if steps else ""
    return [step for step in steps if step in in_view]


def tick_off(user):
    while user.to_do():
        user.key("Space")


def largest_offer(user):
    names = {each.accessibleName(): each for each in user.front.findChildren(PieceButton)}
    counts = (names[f"Offer of {good}"].accessibleDescription().split()[0] for good in GOODS)
    return max(
        zip(GOODS, counts, strict=True), key=lambda each: int(each[1]) if each[1].isdigit() else 0
    )[0]


def test_a_short_game_at_a_real_table_from_checklist_to_wealth(user):
    set_up(user, "Short, 8 rounds")
    assert "Put 3 francs, 3 fish, 3 wood, 2 clay" in user.text()
    user.press_button("Start the game")
    user.press_button("Tile 3: wood and franc")
    user.click(piece(user, "Enter pile 2"))
    user.type("3 8 12 18 23")
    user.key("Tab")
    user.type("25, 20, 14, 9, 5")
    user.key("Enter")
    assert user.game.state.piles[2] == (7, 10, 16, 22, 29)
    tiles = iter(SUPPLY[1:])
    while not user.sees("Save the result"):
        if user.to_do() or user.prompt.startswith("Roll for the dummy."):
            user.key("Space")
        elif user.prompt.startswith("Turn up the next supply tile."):
            user.key(str(next(tiles)))
        else:
            assert user.prompt.startswith(("Your turn.", "Make your final action."))
            user.key(str(GOODS.index(largest_offer(user)) + 1))
    user.type("40")
    user.key("Tab")
    user.type("1")
    user.key("Enter")
    assert "35 points" in user.text()
    saved = user.game
    assert saved.summary.standings[PLAYER].score == 2 + 40 - 7


def test_the_full_game_ends_with_a_final_build(user):
    late = plainly(game(deal_number=2), 91).record
    user.begin(late)
    while "Round 14 ends, with no harvest." not in user.to_do():
        tick_off(user)
        if user.sees("Roll"):
            user.press_button("My die shows 1")
        else:
            user.click(piece(user, f"Offer of {largest_offer(user)}"))
    assert user.game.state.is_final
    assert "Round 14 ends, with no harvest." in to_do(user)
    user.click(piece(user, "Construction Firm"))
    user.click(piece(user, "Smokehouse"))
    user.press_button("Done")
    user.press_button("End the game")
    user.press_button("Cancel")
    assert "points" not in user.text()
    user.press_button("Count your wealth")
    user.press_button("Save the result")
    assert "6 points" in user.text()


def test_the_simple_mode(user):
    set_up(user, "Short, 8 rounds", "Simple: turn and round only", "Start the game")
    user.key("0")
    assert "Return a random ship" in to_do(user)[1]
    user.press_button("Roll again")
    assert user.game.state.turn == 1
    user.key("C")
    user.fill("Round", "8", QSpinBox)
    user.key("Enter")
    while not user.sees("Save the result"):
        user.key("Space")
    user.type("120")
    user.key("Enter")
    assert "120 points" in user.text()


def test_the_dummy_says_what_to_move_and_why(user, sit):
    sit()
    user.key("Space", "5")
    assert to_do(user)[0] == "Return the 3 francs on offer to the supply."
    assert "5 is the iron offer, which is empty" in painted_words(user.find("To do on the table"))


def test_undo_never_rolls_again(user, sit):
    made = sit()
    user.key("Space", "Space")
    first = made()
    user.key("Ctrl+Z")
    assert made() == []
    user.key("Space")
    assert made() == first


READY = ("set owner wharf town", "set ships wooden 2", "set owner 5 player", "set fleet iron 4")


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("Offer of wood", ["take wood"]),
        ("Building Firm (6)", ["enter building-firm-2"]),
        ("Fishery", ["enter building-firm-1", "build fishery"]),
        ("Pile: wooden ship", ["enter wharf", "build ship wooden"]),
    ],
)
def test_one_click(user, sit, name, moves):
    made = sit("roll 1", *READY)
    user.click(piece(user, name))
    assert made() == moves
    user.key("Ctrl+Z")
    assert made() == []


@pytest.mark.parametrize(
    ("name", "target", "moves"),
    [
        ("Offer of fish", Owner.PLAYER, ["take fish"]),
        ("Wharf", Owner.PLAYER, ["buy wharf"]),
        ("Pile: wooden ship", Owner.PLAYER, ["buy ship wooden"]),
        ("Bakehouse", Owner.TOWN, ["sell bakehouse"]),
        ("Your iron ship of value 4", Owner.TOWN, ["sell ship iron 4"]),
        ("Your disc", "Bakehouse", ["enter bakehouse"]),
        ("Fishery", "Construction Firm", ["enter construction-firm", "build fishery"]),
        ("Fishery", Owner.DUMMY, []),
    ],
)
def test_one_drag(user, sit, name, target, moves):
    made = sit("roll 1", *READY)
    end = district(user, target) if isinstance(target, Owner) else piece(user, target)
    user.drag(piece(user, name), (user.find("The harbour"), QPoint(5, 5)), end)
    assert made() == moves
    assert QApplication.overrideCursor() is None


def test_the_tag_buys_and_the_prompt_says_so_first(user, sit):
    made = sit("roll 1")
    card = piece(user, "Fishery")
    user.move(card)
    assert user.prompt == "Build the Fishery at the Building Firm (4)."
    user.move((card, card.tag_rect()))
    assert user.prompt == "Buy the Fishery for 10 francs."
    user.click((card, card.tag_rect()))
    assert made() == ["buy fishery"]


def test_by_keys_alone(user, sit):
    made = sit("roll 1")
    user.key("Down", "Down", "S", "B", "B", "Enter", "R")
    assert made()[:2] == ["buy marketplace", "enter marketplace"]
    assert made()[2].startswith("roll")


def test_the_menu_overrules_the_dummy(user, sit):
    made = sit()
    piece(user, "Construction Firm").setFocus()
    user.key("M")
    menu = QApplication.activePopupWidget()
    (choice,) = (each for each in menu.actions() if "dummy’s 9" in each.text())
    user.click((menu, menu.actionGeometry(choice)))
    assert made() == ["roll 9 construction-firm"]


def test_an_occupied_building_is_refused_with_the_reason(user, sit):
    made = sit("roll 9 construction-firm")
    user.click(piece(user, "Construction Firm"))
    assert user.prompt == "The Construction Firm is occupied by the dummy’s disc"
    assert made() == []


def test_a_special_building_is_asked_for_when_it_is_turned_up(user):
    user.begin(plainly(game(), 21).record)
    user.tab_to("The special building", QComboBox)
    user.key("Z")
    user.press_button("That one")
    assert user.game.record.specials == ("zoo",)
    assert "Which special building" not in user.text()
    assert "The town’s" in piece(user, "Zoo").accessibleDescription()


def test_corrections_are_one_step_and_bad_ones_change_nothing(user):
    user.begin(plainly(game(), 8).record)
    before = user.game.state
    user.key("C")
    user.fill("wood", "9", QSpinBox)
    user.fill("Supply tiles, in order", "1 3 7 2 5 4 6", QLineEdit)
    user.fill("Yours: iron ship", "four", QLineEdit)
    user.key("Enter")
    assert "'four' is not a card’s number" in user.text()
    assert user.file is None
    user.fill("Yours: iron ship", "4", QLineEdit)
    user.key("Enter")
    corrections = ("set supply 1 3 7 2 5 4 6", "set wood 9", "set fleet iron 4")
    assert user.game.record.moves[8:] == corrections
    user.key("Ctrl+Z")
    assert user.game.state == before


def test_steps_outlast_the_next_action_and_a_restart_and_then_stand_in_the_log(user, sit):
    sit()
    user.key("Space", "2", "3")
    told = to_do(user)
    assert told[0] == "Return the 2 fish on offer to the supply."
    assert "Take the 4 wood on offer." in told
    path = user.file
    user.go_home()
    user.window.open_files([path])
    assert to_do(user) == told
    user.press_button("Done")
    assert to_do(user) == []
    assert any(told[0] in line for line in user.rows("Log"))
    user.key("Shift+Space")
    assert to_do(user) == told[-1:]


def test_large_type_lists_the_steps_and_makes_way_for_your_turn(user, sit):
    sit()
    user.key("Ctrl+T", "Space", "2")
    steps = user.find("To do on the table")
    assert to_do(user) == [
        "Return the 2 fish on offer to the supply.",
        "Add 1 wood and 1 cattle to the offers.",
    ]
    assert steps.type_size() >= READABLE_PX
    user.key("Space")
    user.click(piece(user, "Offer of wood"))
    assert user.find("To do on the table") is steps


def test_a_firm_that_builds_no_more_lets_the_turn_end(user, sit):
    made = sit("roll 1", "enter construction-firm", "build 3")
    user.press_button("Done")
    user.press_button("Build no more")
    assert (to_do(user), made()) == (["Add 1 iron and 1 franc to the offers."], [])


def test_pointing_at_a_proposal_gives_its_cost_and_effect(user, sit):
    sit("roll 1")
    user.move(piece(user, "Fishery"))
    assert "Take 3 fish" in user.text()
    assert "Built with 1 wood and 1 clay." in user.text()


def test_the_simple_mode_picks_from_the_ticked(user, sit):
    made = sit(options=["light"], proposals=())
    for name in ("Building Firm (4)", "Building Firm (6)", "Wharf"):
        user.press_button(name)
    user.key("Space", "9")
    first = to_do(user)[0]
    user.press_button("Pick again")
    places = {f"Move the dummy’s disc to the {name}." for name in ("Wharf", "Construction Firm")}
    assert {first, to_do(user)[0]} == places
    assert made()[:3] == ["untick building-firm-1", "untick building-firm-2", "tick wharf"]


def test_set_up_lets_a_ten_without_a_ship_do_nothing(user):
    own_text = "The dummy does nothing (the variant’s own text)"
    set_up(user, own_text, "Start the game")
    user.key("3", "Space", "0")
    assert to_do(user) == ["The dummy does nothing."]
    saved = user.game
    assert saved.state.turn == 1


@pytest.mark.parametrize("size", [QSizeF(790, 570), QSizeF(1040, 580)])
@pytest.mark.parametrize("owners", [["town"], ["player"], ["town", "player", "dummy"]])
def test_every_card_has_a_place_of_its_own(size, owners):
    keys = list(game().state.set_up.buildings)[:30]
    moves = (f"set owner {key} {owner}" for key, owner in zip(keys, itertools.cycle(owners)))
    plan = Plan(game(*moves, "set fleet wooden 2 iron 4 steel 16").state, size)
    places = [place for each, place in plan.pieces.items() if each.sort is not Sort.DISC]
    assert all(plan.whole.contains(place) for place in places)
    for seat, owner in ((DUMMY, Owner.DUMMY), (PLAYER, Owner.PLAYER)):
        assert not plan.heading(owner).intersects(plan.pieces[Piece(Sort.DISC, place=seat)])
        assert plan.heading(owner).width() > 40
    assert not any(a.intersects(b) for a, b in itertools.combinations(places, 2))


def test_a_record_renders(qapp, write, tmp_path):
    record = write("game.yaml", record_text(plainly(game(deal_number=1), 30).record))
    assert run("render", record, "-o", tmp_path / "harbour.png").code == 0
    assert (tmp_path / "harbour.png").stat().st_size > 50_000


def test_a_finished_game_has_no_steps_left_and_the_history_names_its_mode(user):
    moves = "set turn 14 7", "done", "done"
    user.begin(game(*moves, options=["light"]).record)
    tick_off(user)
    user.press_button("Count your wealth")
    user.press_button("Save the result")
    (scores,) = History(game_list.CATALOGUE).index.lists(EVERYTHING)
    assert "Simple mode" in phrases.conditions(scores)
    user.begin(game(*moves, "wealth cash 3", options=["light"]).record)
    assert user.prompt == "The game is over."
