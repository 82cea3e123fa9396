"""The one reader of every game's moves."""

import pytest

from kingdom_gui.core.errors import MalformedMove
from kingdom_gui.core.play.move_text import fields, read_move

FORMS = {
    "buy": ("buy farm", "(.+)", lambda name: ("buy", name)),
    "buy ship": (("buy ship 1", "buy ship 2"), "([0-9])", lambda n: ("ship", int(n))),
    "set tax": ("set tax a=1", "(.+)", lambda text: fields("(.)=(.)", text)),
}


@pytest.mark.parametrize(
    ("text", "move"),
    [(" BUY \t Old  Farm", ("buy", "Old Farm")), ("Buy Ship 3", ("ship", 3))],
)
def test_the_longer_verb_wins_in_any_case_and_spacing(text, move):
    assert read_move(text, FORMS) == move


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("buy ship x", "write this move like 'buy ship 1' or 'buy ship 2'"),
        ("set tax a", "write this move like 'set tax a=1'"),
        ("set tux a=1", "'set tux' is not a move; did you mean 'set tax'?"),
        ("bui farm", "'bui' is not a move; did you mean 'buy'?"),
        ("", "'' is not a move; choose from buy, buy ship, set tax"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(MalformedMove) as refused:
        read_move(text, FORMS)
    assert str(refused.value) == message
