"""A deal that was left is no first try, however it is reached again."""

import pytest

from tests.helpers import record_of
from tests.ui.saved import game_in

FIRST_MOVE = {"crown-of-thorns": ["1"], "arboretum-solo": ["D"], "islands": ["Return"] * 3}


def marks_of_a_try(user, ruleset, **keys):
    user.begin(record_of(ruleset, **keys))
    user.key(*FIRST_MOVE[ruleset])
    marks = game_in(user.file).record.assisted
    user.key("Ctrl+W")
    return marks


@pytest.mark.parametrize("ruleset", ["crown-of-thorns", "arboretum-solo"])
def test_its_number_gives_a_marked_try(user, ruleset):
    assert marks_of_a_try(user, ruleset, deal_number=71) == ()
    assert marks_of_a_try(user, ruleset, deal_number=7) == ()
    assert marks_of_a_try(user, "islands", deal_number=7) == ()
    assert marks_of_a_try(user, ruleset, deal_number=7) == ("undo",)
    assert "You have begun this deal before" in user.text()


def test_removing_the_game_changes_nothing(user):
    marks_of_a_try(user, "islands", deal_number=7)
    user.choose("Unfinished games…")
    user.press_button("Remove")
    user.press_button("Close")
    assert marks_of_a_try(user, "islands", deal_number=7) == ("undo",)
