"""No row of a grid is dropped or shifted in silence."""

import pytest

from kingdom_gui import api
from kingdom_gui.core.errors import InputError

LOWER_ROWS = "W1 C F1\nL1 L0 G2"


@pytest.mark.parametrize("top", ["- - W1", "_ _ W1", "-- -- W1", "– – W1", "- - -\n-,-,W1"])
def test_dashes_and_underscores_are_empty_squares(top):
    assert api.score(f"{top}\n{LOWER_ROWS}")["score"] == 7


@pytest.mark.parametrize(
    "top", ["x x W1", "0 0 W", "x x x", "? ? wheat", "empty empty W1", "none none W", "whet1 lak0"]
)
def test_a_row_with_other_marks_is_refused(top):
    with pytest.raises(InputError, match="line 1, column 1"):
        api.score(f"{top}\n{LOWER_ROWS}")


@pytest.mark.parametrize(
    "title", ["Ann - final score", "My lake kingdom", "Game 3", "2026-12-25", "Ann\n=====", "1 2 3"]
)
def test_a_title_is_passed_over(title):
    assert api.score(f"{title}\n{LOWER_ROWS}")["score"] == 6


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("      W1 W0\nW0 W0 C", "line 1, column 7"),
        ("W0 C  W0\nW1    W0", "line 2, column 7"),
        ("W0 C\n   W1 W0", "line 2, column 4"),
    ],
)
def test_spaces_that_may_be_squares_are_named(text, place):
    with pytest.raises(InputError, match=f"{place}: the spaces before"):
        api.score(text)


@pytest.mark.parametrize("text", ["  W1 C\n  W0", " W1 C\nW0", "wheat1 C\nW      F", "W1    C\nW0"])
def test_other_spaces_are_only_layout(text):
    assert api.score(text)["score"] == 2


def test_arboretums_read_by_the_same_rules():
    def score(text):
        return api.score(text, "arboretum-solo")["score"]

    assert score("My trees\n- - oak3\n- oak1 oak2") == score(". . oak3\n. oak1 oak2") == 4
    with pytest.raises(InputError, match="line 1"):
        score("x x oak3\noak1 oak2 oak4")


@pytest.mark.parametrize(
    "title", ["Al", "Jo - 1", "My castle", "Ann's lake", "Ян", "王国", "Game1", "col1,col2,col3"]
)
def test_a_short_name_or_a_numbered_word_is_a_title(title):
    assert api.score(f"{title}\n{LOWER_ROWS}")["score"] == 6


@pytest.mark.parametrize(
    "top", ["W-1 W-1 F-1", "W(1) W(1) F(1)", "[W1] [W0]", "Wl Wl Fl", "empty blank W", "na na W"]
)
def test_a_mistyped_top_row_is_not_taken_for_a_title(top):
    with pytest.raises(InputError, match="line 1, column 1"):
        api.score(f"{top}\n{LOWER_ROWS}")


@pytest.mark.parametrize("top", ["field water W", "Field,Water,F", "Ann\nblé eau W"])
def test_a_top_row_with_unknown_names_is_not_taken_for_a_title(top):
    with pytest.raises(InputError, match=f"line {len(top.splitlines())}, column 1"):
        api.score(f"{top}\nW0 C F1")


def test_a_title_may_have_a_terrains_letter():
    assert api.score("Ann tries plan C\nW0 C F1")["score"] == 1


def test_a_title_that_is_taken_for_a_row_is_told_its_remedy():
    with pytest.raises(InputError, match="If this line is a title, begin it with #"):
        api.score(f"Ann F Kay\n{LOWER_ROWS}")


FINISHED = "W W1 F F F1\nW W F F L\nG G1 C L L1\nG S S1 M2 L\nG S W W ."


@pytest.mark.parametrize("title", ["Plan C", "plan c", "M Smith", "M. Smith", "42", "42 38"])
@pytest.mark.parametrize("rows", ["W1 C\nW0 F1", LOWER_ROWS, FINISHED])
def test_a_number_or_a_name_with_a_letter_is_a_title(title, rows):
    assert api.score(f"{title}\n{rows}") == api.score(rows)


@pytest.mark.parametrize("title", ["Anna2", "me", "A", "m smith", "Ann S 42", "IMG_1234", ":)"])
def test_a_finished_kingdom_has_no_room_for_its_title_as_a_row(title):
    assert api.score(f"{title}\n{FINISHED}") == api.score(FINISHED)


@pytest.mark.parametrize(
    ("top", "rows"),
    [
        ("Field C", "W1 W0\nW0 F1"),
        ("W field", "W1 C\nW0 F1"),
        ("W Field", "W1 C\nW F1"),
        ("W Forrest", "W1 C\nW0 F1"),
        ("Wl F", "W1 C\nW0 F1"),
        ("Lak C", "W1 C\nW0 F1"),
        ("whet1", FINISHED),
        ("x W1", FINISHED),
        ("field field W F F", FINISHED),
    ],
)
def test_a_line_that_may_be_the_top_row_is_refused(top, rows):
    with pytest.raises(InputError, match="line 1,"):
        api.score(f"{top}\n{rows}")
