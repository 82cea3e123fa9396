"""The slab painter."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QBuffer, QPointF, QRect
from PySide6.QtGui import QColor, QPainter, qGray
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer

from kingdom_gui.games.kingdomino.ui.art.slabs import (
    MOTIFS,
    Face,
    castle_face,
    draw_slab,
    slab_pixmap,
)
from kingdom_gui.ui.look.pixmaps import blank, painting_on

LIGHT_TO_DARK = {
    "wheat": "#F9D45C",
    "grass": "#93CC55",
    "lake": "#47ABE8",
    "swamp": "#93805A",
    "forest": "#1F6644",
    "mine": "#3A3548",
}
DOMINO = (Face("#47ABE8", "lake", 0, 1), Face("#1F6644", "forest", 1, 2))

pytestmark = pytest.mark.usefixtures("qapp")


def picture(square, *faces, **options):
    return slab_pixmap(square, faces, shadow=False, **options)[0].toImage()


def greys(image):
    return [qGray(image.pixel(x, y)) for y in range(image.height()) for x in range(image.width())]


def all_differ(images):
    return len({tuple(greys(image)) for image in images}) == len(images)


@pytest.mark.parametrize("square", [32, 64])
def test_terrains_differ_in_greyscale(square):
    tiles = [greys(picture(square, Face(colour, motif))) for motif, colour in LIGHT_TO_DARK.items()]
    medians = [sorted(tile)[len(tile) // 2] for tile in tiles]
    assert all(lighter - darker >= 10 for lighter, darker in pairwise(medians)), medians


def test_every_motif_has_three_scenes_and_an_emblem():
    assert all_differ(
        [picture(48, Face("#888", motif, 0, v)) for motif in MOTIFS for v in range(3)]
    )
    assert all_differ([picture(32, Face("#888", motif)) for motif in MOTIFS])


@pytest.mark.parametrize("square", [32, 64])
def test_every_number_of_crowns_looks_different(square):
    assert all_differ([picture(square, Face("#3A3548", "mine", crowns)) for crowns in range(12)])


def test_every_seat_has_its_own_castle():
    assert all_differ([picture(32, castle_face(seat)) for seat in range(4)])


def test_an_unknown_motif_is_drawn_as_plain():
    assert picture(64, Face("#888", "../moon")) == picture(64, Face("#888", "plain"))


def test_only_a_lit_half_has_a_gold_rim():
    image = picture(100, *DOMINO, lit=[1])
    assert image.pixelColor(50, 2) == QColor("#FFF8E7")
    assert image.pixelColor(150, 2) == QColor("#FFD23E")


@pytest.mark.parametrize("lifted", [False, True])
def test_the_margin_holds_the_whole_shadow(lifted):
    image = slab_pixmap(100, DOMINO, lifted=lifted)[0].toImage()
    assert image.pixelColor(image.width() // 2, image.height() - 1).alpha() < 12


def test_a_zoomed_painter_gets_a_sharp_slab():
    canvas = blank(400, 200)
    with painting_on(canvas) as painter:
        painter.scale(2, 2)
        draw_slab(painter, QPointF(), 100, DOMINO, shadow=False)
    assert canvas.toImage() == picture(200, *DOMINO)


@pytest.mark.parametrize("vertical", [False, True])
def test_an_svg_file_gets_shapes_that_look_like_the_screen(vertical):
    on_screen = picture(100, *DOMINO, vertical=vertical)
    file, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(file)
    generator.setViewBox(QRect(on_screen.rect()))
    with QPainter(generator) as painter:
        draw_slab(painter, QPointF(), 100, DOMINO, vertical, shadow=False)
    assert b"<image" not in file.data().data()
    exported = blank(on_screen.width(), on_screen.height())
    with painting_on(exported) as painter:
        QSvgRenderer(file.data()).render(painter)
    gaps = [abs(a - b) for a, b in zip(greys(exported.toImage()), greys(on_screen), strict=True)]
    assert sum(gaps) / len(gaps) < 3
