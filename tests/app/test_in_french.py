"""Where French asks more than English: accents, shared first letters and longer words."""

from itertools import pairwise

import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from kingdom_gui.core.system.language import find_translation, use_translation
from kingdom_gui.games.arboretum.rules.cards import read_card
from kingdom_gui.games.arboretum.rules.editing import autosave_path
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label
from tests.helpers import record_of
from tests.ui.driver import settle


@pytest.fixture
def user(user):
    use_translation(find_translation(["fr"]))
    user.window.go_home()
    yield user
    use_translation(None)


def listed_keys(user, words):
    """The first meaning in the list of keys that has these words, and its keys."""
    user.key("?")
    lines = user.text().splitlines()
    user.key("Esc")
    return next(
        (meaning, keys) for keys, meaning in pairwise(lines) if words in " ".join(meaning.split())
    )


def laid_out():
    return autosave_path().read_text(encoding="utf-8").strip()


@pytest.mark.parametrize(("keys", "cards"), [("E 3", ["maple3"]), ("M 3", [])])
def test_a_card_is_typed_by_its_french_letter_without_the_accent(user, keys, cards):
    user.begin(record_of("arboretum-solo", deal=[], deal_number=None))
    user.key(*keys.split())
    assert list(user.game.record.deal) == cards


def test_a_letter_that_species_share_is_typed_again_for_the_next(user):
    user.press_button("Arboretum")
    user.press_button("Compter un arboretum")
    user.key("C", "C", "C", "3", "Enter")
    assert laid_out() == "oak3"


def test_the_editors_example_takes_the_card_that_it_names(user):
    user.press_button("Arboretum")
    user.press_button("Compter un arboretum")
    meaning, keys = listed_keys(user, "prendre ")
    user.key(*keys.split(), "Enter")
    assert meaning == f"prendre {read_card(laid_out()).name}"


@pytest.mark.parametrize(("first", "named"), [("maple", "érable"), ("hêtre", "hêtre")])
def test_the_example_for_a_real_deck_enters_the_card_that_it_names(user, first, named):
    species = [first, "cassia", "dogwood", "oak", "olive", "willow"]
    user.begin(record_of("arboretum-solo", deal=[], deal_number=None, species=species))
    meaning, keys = listed_keys(user, f"{named} 3")
    assert meaning.split()[-2:] == [named, "3"]
    user.key(*keys.split())
    assert list(user.game.record.deal) == [f"{first}3"]


def test_the_editors_three_tabs_show_their_whole_names(user):
    user.press_button("Compter une partie")
    user.press_button("La Cour")
    for name in ("Peindre", "Dominos", "Éléments"):
        tab = user.find(name, QAbstractButton)
        assert tab.width() >= tab.sizeHint().width()


def test_a_dialog_widens_for_a_line_that_cannot_wrap(user):
    dialog = Dialog(user.window, "Votre fortune", 200)
    dialog.body.addWidget(Label("Emprunts non remboursés, à sept francs chacun"))
    dialog.open()
    settle()
    assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    dialog.close()
