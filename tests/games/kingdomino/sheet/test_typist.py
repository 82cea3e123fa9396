import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.typist import Typist
from tests.games.kingdomino.sheet.sheets import REAL, TILES, rows_of

GRID = Bounds(0, 0, 4, 4)


def typed(keys):
    typist, entry = Typist(), Entry()
    for key in keys:
        if key == "\n":
            typist = typist.on_next_row(GRID)
        elif key == "\b":
            typist, entry = typist.rubbed_out(entry, GRID)
        else:
            typist, entry = typist.typed(key, entry, TILES, GRID)
    return rows_of(entry)


@pytest.mark.parametrize(
    "keys", [REAL, REAL.replace("/", "\n"), "glfffgfff1ggs1cfggs2lg2g1fl1lg1w"]
)
def test_a_kingdom_is_typed_as_it_is_written_or_shorter(keys):
    assert typed(keys) == REAL


def test_short_rows_gaps_and_collectors():
    assert typed("w1*.f\nc\n\nm3") == "W1* . F0 / C . . / . . . / M3 . ."


def test_backspace_goes_back_over_the_end_of_a_row():
    assert typed("wwwwwf\b\bl") == "W0 W0 W0 W0 L0"


def test_an_unknown_letter_says_what_to_type():
    with pytest.raises(IllegalMove, match="W, F, L, G, S or M"):
        typed("x")
