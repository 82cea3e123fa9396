import pytest

from kingdom_gui import game_list
from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Square
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from tests.games.kingdomino.rules.random_kingdoms import with_box
from tests.games.kingdomino.sheet.sheets import REAL, RULES, TILES, entry_of


def test_a_games_kingdom_is_moved_onto_the_grid():
    (entry,) = Sheet.of(RULES, [entry_of(REAL).shifted(-2, -2)]).entries
    assert entry == entry_of(REAL)


def test_a_kingdom_cannot_outgrow_what_can_be_saved():
    entry = entry_of("C W0")
    with pytest.raises(IllegalMove, match="9×9"):
        Sheet(RULES).with_entry(0, entry.painted((9, 0), entry.content_at((1, 0))))


def test_a_ruleset_that_lacks_a_terrain_on_the_sheet_is_refused():
    sheet = Sheet(RULES, (entry_of("C").painted((1, 0), Square("desert")),))
    with pytest.raises(IllegalMove, match="Classic has no desert"):
        sheet.with_ruleset(game_list.CATALOGUE.load("classic"))


def test_another_ruleset_drops_options_and_dominoes_that_it_lacks():
    entry = entry_of("C").with_domino(TILES.box[48], Placement((1, 0), (2, 0)))
    sheet = Sheet(RULES, (entry,), ("harmony",))
    assert sheet.with_ruleset(game_list.CATALOGUE.load("islands")).options == ()
    (kept,) = sheet.with_ruleset(with_box(5, ["W0 W0"])).entries
    assert (kept.kingdom.squares, kept.kingdom.laid) == (entry.kingdom.squares, ())
