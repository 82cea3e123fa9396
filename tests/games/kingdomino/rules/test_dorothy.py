import pytest

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.kingdomino.rules import dorothy
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.dorothy_line import inserted
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows
from kingdom_gui.games.kingdomino.rules.moves import Insert, Pick
from kingdom_gui.games.kingdomino.rules.variant.ruleset_groups import AutomaRules
from kingdom_gui.games.kingdomino.rules.words import narration
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from tests.helpers import legal, play, timeline_of

TILES = plain_rules().tiles
SEATS = [{"name": "Dorothy", "player": "dorothy"}, "Ann"]


def line_of(*numbers):
    line = Kingdom(castle=None)
    for row, number in enumerate(numbers):
        line = inserted(line, TILES.box[number], Insert(number, row))
    return line


def choice(line, number, **keys):
    return dorothy.choose_place(line, TILES.box[number], AutomaRules(**keys))


def test_her_first_row_has_half_a_on_the_left():
    line = dorothy.build_line([TILES.box[24]], AutomaRules())
    assert kingdom_rows(line, TILES) == ["F1 W0"]


def test_she_takes_the_most_points_turning_the_domino_if_need_be():
    fit, reasons = choice(line_of(7, 13), 24)
    assert (str(fit.move), fit.points, reasons[0]) == ("insert 24 2 ba", 2, "points")


def test_with_no_points_to_be_had_she_makes_the_largest_region():
    fit, reasons = choice(line_of(7, 10, 1), 2)
    assert (fit.move.row, fit.size, reasons[0]) == (2, 4, "size_if_no_points")


def test_size_breaks_no_tie_between_places_that_score():
    line = line_of(7, 10, 1)
    assert choice(line, 40).chosen.move.row == 0
    assert choice(line, 40, place=["points", "size", "topmost"]).chosen.move.row == 2


def test_among_equals_she_breaks_no_region_apart():
    # Every row joins the wheat, but the inner ones would cut the forest in two.
    fit, reasons = choice(line_of(13, 13, 13), 14, place=["size", "unbroken", "bottommost"])
    assert (fit.move.row, fit.broken) == (3, 0)
    assert "unbroken" in reasons


@pytest.mark.parametrize(
    ("line", "number"), [([1, 19, 41, 42], 41), ([13, 12, 14, 15], 12), ([13, 14, 15, 16], 13)]
)
def test_she_picks_crowns_then_one_terrain_then_the_earliest(line, number):
    assert timeline_of("princess-dorothy", seats=SEATS, deal=line).reply() == Pick(number)


def test_the_cunning_one_picks_what_adds_most_to_her_line():
    moves = ["pick 19", "pick 20", "pick 21", "pick 22", "insert 19 1 ab"]
    plain, cunning = (
        play(timeline_of(name, seats=SEATS, deal=[19, 20, 21, 22, 1, 7, 8, 39]), *moves).reply()
        for name in ("princess-dorothy", "cunning-dorothy")
    )
    assert (plain, cunning) == (Pick(39), Pick(1))


def test_a_record_may_overrule_her_but_not_break_her_line():
    start = timeline_of("princess-dorothy", seats=SEATS, deal=[13, 20, 21, 48, 1, 2, 3, 4])
    assert narration.dorothys_reason(start.state, Pick(48)) == "It has the most crowns (3)."
    assert "overruled" in narration.dorothys_reason(start.state, Pick(13))
    picked = play(start, "pick 13", "pick 20", "pick 21", "pick 48")
    assert legal(picked) == ["insert 13 1 ab", "insert 13 1 ba"]
    for move in ("insert 13 2 ab", "insert 13 0 ab", "place 13 1,0 2,0", "discard 13"):
        with pytest.raises(IllegalMove):
            play(picked, move)
