"""Arboretum beside a real box: its species, stray keys and corrections."""

import random

import pytest

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.storage.history.entries import list_id
from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.corrections import with_card_replaced
from tests.games.arboretum.ui.player import zone
from tests.games.arboretum.ui.test_play import DEAL, SOLO, TURN, begin
from tests.helpers import played_out, record_of, timeline_of

OPENING = DEAL[:8]


def entered(user):
    return list(user.game.record.deal)


@pytest.mark.parametrize(
    "keys", ["D 5", "D Enter Enter Enter", "D D Enter", "D O X 3", "D O Ctrl+3", "D O Esc D 3"]
)
def test_a_stray_key_enters_no_card(user, keys):
    begin(user, deal=OPENING, deal_number=None)
    user.key(*keys.split())
    assert entered(user) == OPENING


def test_each_card_needs_its_own_letter(user):
    begin(user, deal=[], deal_number=None)
    user.key("O", "3", "4")
    assert (entered(user), "first letter" in user.prompt) == (["oak3"], True)
    user.key("Right", "Right", "Enter")  # the first arrow shows the cursor
    assert entered(user) == ["oak3", "oak4"]


def test_esc_cancels_a_click_on_the_deck_and_is_no_undo(user):
    begin(user, deal=OPENING, deal_number=None)
    user.click(zone(user, "Deck"))
    user.key("Esc")
    assert (user.moves, user.game.record.assisted) == ([], ())
    assert user.prompt.startswith("Draw two cards.")


def test_esc_cancels_a_press_on_the_programs_deck(user):
    begin(user)
    user.press(zone(user, "Deck"))
    user.key("Esc")
    user.release(zone(user, "Deck"))
    assert user.moves == []


def test_a_double_click_on_the_deck_draws_once(user):
    begin(user)
    user.double_click(zone(user, "Deck"))
    assert user.moves == ["draw deck"]


def test_a_card_is_replaced_and_the_moves_after_it_stand(user):
    begin(user, TURN, deal=DEAL[:11], deal_number=None)
    user.press_button("Correct a card")
    user.key("W", "1")
    assert "You have not entered willow 1." in user.text()
    user.key("O", "2", "W", "1")
    saved = user.game
    assert (saved.state.grove, len(saved.record.moves)) == ({(0, 0): Card("willow", 1)}, 4)
    assert Card("oak", 2) in saved.state.unseen
    user.key("Ctrl+Z")
    assert (entered(user), user.moves) == (DEAL[:11], TURN)


def test_any_two_cards_can_change_places():
    game, chance = played_out(timeline_of(SOLO, deal_number=3), random.Random(3)), random.Random(1)
    deal = tuple(str(step.move.card) for step in game.steps if step.is_draw)
    record = game.record.model_copy(update={"deal": deal, "deal_number": None})
    for _ in range(20):
        one, other = chance.sample(game.state.rules.deck, 2)
        after = Timeline.replay(game.game, with_card_replaced(record, one, other))
        swap = {one: other, other: one}
        assert after.state.grove == {at: swap.get(c, c) for at, c in game.state.grove.items()}


def test_chosen_species_are_saved_remembered_and_keep_the_list_of_scores(user):
    for is_first in (True, False):
        user.go_home()
        user.press_button("Arboretum")
        user.press_button("My real box")
        if is_first:
            user.tab_to("Species 2")
            user.key("S")
        user.press_button("Start the game")
        user.key("S", "4")
        saved = user.game
        assert saved.state.hand == (Card("spruce", 4),)
    assert list_id(saved.record, 1) == list_id(record_of(SOLO), 1)


def test_the_number_of_species_is_the_variants():
    with pytest.raises(BadKey, match="takes 6 species, not 2"):
        timeline_of(SOLO, species=["oak", "elm"])


@pytest.mark.parametrize("ends_at_once", [False, True])
def test_the_reading_is_stored_and_only_the_usual_one_keeps_the_list(user, ends_at_once):
    user.press_button("Arboretum")
    if ends_at_once:
        user.press_button("The game ends at once")
    assert ("ends with the turn in which" in user.text()) == ends_at_once
    user.press_button("Start the game")
    user.key("P")
    saved = user.game
    assert saved.state.rules.last_turn_from_pile != ends_at_once
    assert (list_id(saved.record, 1) != list_id(record_of(SOLO), 1)) == ends_at_once


def test_a_whole_game_from_the_words_in_large_type(user):
    deck = list(record_of(SOLO).ruleset.deck)
    random.Random(1).shuffle(deck)
    begin(user, deal=[], deal_number=None)
    user.key("Ctrl+T")
    view, user.keys = user.find("Large type"), 0
    while view.isVisible() and user.keys < 300:
        match (said := view.accessibleDescription()).split():
            case ["Deal" | "Turn", *_] | ["Take", "the", *_]:
                card = deck.pop()
                user.key(card.species[0], str(card.value))
            case ["Draw", *_]:
                user.key("D" if "pile is empty" in said else "P")
            case ["Play" | "Lay" | "Give", *_]:
                user.key("Enter")
    # Two keys for each card; in each of 20 turns, two to draw, two to play and one to give.
    assert (deck, user.game.is_over, user.keys) == ([], True, 2 * 48 + 20 * 5)


def test_large_type_says_in_words_where_a_card_would_go(user):
    begin(user, [*TURN, "draw pile", "draw pile"], deal=DEAL[:11], deal_number=None)
    user.key("Ctrl+T", "8", "Enter")
    assert user.description("Large type").startswith("Play oak 8 above oak 2?")
    user.key("Down", "Right")
    assert user.description("Large type").startswith("Play oak 8 to the right of oak 2?")


def test_large_type_names_no_other_card_while_it_asks_for_one(user):
    begin(user, deal=OPENING, deal_number=None)
    user.key("Ctrl+T", "D")
    assert user.description("Large type") == "Take the deck’s top card. Which is it?"
