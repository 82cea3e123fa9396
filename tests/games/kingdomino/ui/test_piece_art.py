"""Giants, tokens, tiles and quests, as pictures."""

import pytest
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage

from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom, Placement
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import quests
from kingdom_gui.games.kingdomino.rules.expansions.court import court_tiles, resources
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.ui.art.pieces import Grid, draw_kingdom, faces_of
from kingdom_gui.games.kingdomino.ui.art.quest_cards import draw_quest
from kingdom_gui.games.kingdomino.ui.art.slabs import draw_slab
from kingdom_gui.ui.look.drawing import Drawing
from tests.helpers import timeline_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def tiles():
    options = ["age-of-giants", "the-court"]
    return timeline_of("classic", seats=["A", "B"], options=options).state.rules.tiles


def in_grey(paint):
    image = Drawing(QSize(200, 100), lambda painter, _: paint(painter)).image()
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def picture(kingdom, tiles, square):
    return in_grey(lambda painter: draw_kingdom(painter, Grid(QPointF(), square), kingdom, tiles))


@pytest.mark.parametrize("square", [26, 64])
def test_no_two_squares_look_alike_in_grey(tiles, square):
    words = ["M0", "M1", "M3", "M1g", "M2g", "M3g", "M3gg", "M3ggg", "W0", "W0g:wheat-building"]
    words += [f"{terrain}0+" for terrain in resources()]
    words += [f"{tile.terrain or 'mine'}0:{name}" for name, tile in court_tiles().items()]
    pictures = {picture(read_kingdom(f"C {word}", tiles), tiles, square) for word in words}
    assert len(pictures) == len(words)


def test_a_token_leaves_a_laid_domino_when_it_is_paid(tiles):
    domino = tiles.box[1]
    kingdom = Kingdom().with_domino(domino, Placement((1, 0), (2, 0)))
    paid = kingdom.without_piece((1, 0), domino.marks[0][0])
    assert picture(kingdom, tiles, 64) != picture(paid, tiles, 64)


def test_a_domino_shows_its_symbol(tiles):
    def slab(domino):
        return in_grey(lambda painter: draw_slab(painter, QPointF(), 26, faces_of(domino, tiles)))

    symbols = {domino.symbol for domino in tiles.box.values()}
    assert len({slab(tiles.box[49]._replace(symbol=symbol)) for symbol in symbols}) == 3


def test_every_quest_has_a_card_of_its_own(tiles):
    def card(quest):
        return in_grey(lambda painter: draw_quest(painter, QRectF(0, 0, 48, 60), quest, 5, tiles))

    assert len({card(quest) for quest in quests()}) == 17


def test_pieces_go_into_an_svg_file_as_shapes(tiles):
    kingdom, grid = (
        read_kingdom("C W0+ M3gg W0:farmer W0g:wheat-building", tiles),
        Grid(QPointF(), 64),
    )
    drawing = Drawing(
        QSize(400, 80), lambda painter, _: draw_kingdom(painter, grid, kingdom, tiles)
    )
    assert b"<image" not in drawing.svg()
