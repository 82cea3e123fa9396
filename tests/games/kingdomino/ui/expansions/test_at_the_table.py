"""Setting the expansions up, tracking them with a real box, and correcting them."""

from kingdom_gui.games.kingdomino.rules.aids.worth import step_changes
from kingdom_gui.games.kingdomino.rules.moves import Giant
from kingdom_gui.games.kingdomino.rules.state import Phase
from tests.games.kingdomino.ui.expansions.playing import BOTH, GIANTS, card, open_at
from tests.games.kingdomino.ui.player import squares, start
from tests.ui.listening import ScreenReader

HARMONY = "Harmony: +5 for no discard"


def chosen(user):
    """The number of seats and the options that the set-up page shows."""
    options = {"Age of Giants", "The Court", HARMONY}
    seats = sum(user.sees(f"Name of player {number}") for number in range(1, 6))
    return seats, {name for name in options if user.find(name).isChecked()}


def test_the_fifth_seat_brings_the_giants_and_leaves_with_them(user):
    user.press_button("Classic game")
    user.press_button(HARMONY)
    user.press_button("5")
    assert user.find("Age of Giants").isChecked()
    assert not user.find(HARMONY).isEnabled()
    assert "Harmony counts only when it is drawn as a quest." in user.text()
    user.press_button("Age of Giants")
    assert chosen(user) == (4, {HARMONY})
    user.press_button("5")
    user.press_button("The Court")
    user.press_button("Start the game")
    state = user.saved_copy().state
    assert (len(state.seats), state.set_up.expansions) == (5, tuple(BOTH))
    user.go_home()
    user.press_button("Classic game")
    assert chosen(user) == (5, {"Age of Giants", "The Court"})


def test_set_up_says_why_dorothy_takes_no_expansion(user):
    user.press_button("Track a real game")
    user.press_button("The Court")
    user.select("Variant", "Princess Dorothy")
    assert "Dorothy has no rules for The Court." in user.text()
    assert not user.find("The Court").isEnabled()
    user.press_button("Start the game")
    assert not user.saved_copy().state.set_up.expansions


def at_a_table(user, **keys):
    start(user, "classic", seats=["Ann", "Bob", "Cy"], deal_number=None, **keys)


def test_letters_quests_and_tiles_are_entered_in_large_type_too(user):
    at_a_table(user, options=BOTH)
    user.type("a12 a")
    assert user.prompt == "Domino A has been drawn already"
    user.type("49c33")
    assert user.find("Cut from the line").accessibleDescription() == "C and 33"
    user.click(card(user, "Bleak King", laid_out=True))
    user.key("Ctrl+Z")
    user.click(card(user, "Lost Corner", laid_out=True))
    user.choose("Large type")
    user.key("H", "Return", "K", "Return", "A", "Return", "A", "A", "Return")
    user.type("a")
    record = user.game.record
    assert (record.quests, record.court) == (
        ("lost-corner", "harmony"),
        ("king", "archer", "axeman"),
    )
    assert record.moves == ("pick A",)


def test_a_wrong_quest_and_a_wrong_tile_are_corrected(user, monkeypatch):
    reader = ScreenReader(monkeypatch)
    quests, court = ["harmony", "bleak-king"], ["king", "queen", "farmer"]
    at_a_table(user, options=BOTH, deal=[1, 2, 3, 4, 5], quests=quests, court=court)
    user.press_button("Correct")
    user.click(card(user, "Captain", laid_out=True))
    user.key("Up", "Up")
    user.click(card(user, "Queen", laid_out=True))
    assert reader.urgent == [user.prompt]
    user.key(*["Up"] * 6)
    user.click(card(user, "Lost Corner", laid_out=True))
    user.press_button("Keep the change")
    assert user.game.state.set_up.quests == ("harmony", "lost-corner")
    assert user.game.state.market.face_up == ("king", "queen", "captain")


def test_a_giant_is_moved_in_the_move_list(user):
    state = open_at(user, Phase.GIANT, options=[GIANTS], where=lambda s: len(step_changes(s)) > 1)
    wrong, right, *_ = step_changes(state)
    user.click(squares(user, wrong.cell))
    user.choose("Move list…")
    user.click(squares(user, right.cell))
    user.press_button("Keep the change")
    assert user.game.played[-1].move == right


def test_a_domino_corrected_to_a_letter_asks_for_its_giant_and_keeps_the_later_moves(user):
    """Dominoes 13 and A have the same squares, the other way round."""
    moves = ["pick 19", "place 19 1,0 2,0", "pick 13", "place 13 0,1 0,2", "pick 41"]
    deal = [*range(19, 24), 13, *range(30, 34), *range(40, 45)]
    quests = ["harmony", "bleak-king"]
    keys = {"deal": deal, "quests": quests, "moves": moves, "deal_number": None}
    start(user, "crown-of-thorns", options=[GIANTS], **keys)
    user.press_button("Correct")
    user.choose_row("Moves", "Domino 13 is turned up")
    user.type("a")
    user.click(squares(user, (1, 0)))
    user.press_button("Keep the change")
    assert user.game.record.moves[-3:] == ("place A 0,1 0,2", str(Giant((1, 0))), "pick 41")
