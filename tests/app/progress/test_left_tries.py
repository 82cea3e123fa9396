"""A deal that was left is no first try, however it is reached again."""

import pytest

from tests.helpers import record_of


def marks_of_a_try(user, ruleset, **keys):
    user.window.start_game(record_of(ruleset, **keys))
    session = user.window.session
    marks = session.record.assisted
    session.play(session.match.game.legal_moves(session.state)[0])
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
