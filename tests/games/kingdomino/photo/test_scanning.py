"""Finding and reading kingdoms with the shipped model."""

import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter

from kingdom_gui.games.kingdomino.photo.lattice import fit_lattice
from kingdom_gui.games.kingdomino.photo.model import SHIPPED_MODEL
from kingdom_gui.games.kingdomino.photo.outline import Outline
from kingdom_gui.games.kingdomino.photo.reading import NoKingdom
from kingdom_gui.games.kingdomino.photo.scanning import scan, scan_within
from tests.games.kingdomino.photo.photos import (
    FOUR,
    FULL,
    HOLED,
    LARGE,
    drawn,
    misread,
    photo,
    rows_of,
    table,
    turned,
    whole_table,
)

WHOLE = ((0, 0), (1, 0), (1, 1), (0, 1))


def read(image, outline=None):
    if outline:
        return scan_within(image, outline)
    (reading,) = scan(image)
    return reading


@pytest.fixture(scope="module")
def whole():
    return read(drawn(FULL))


@pytest.mark.parametrize("rows", [FULL, HOLED, LARGE, FULL[:3]])
@pytest.mark.parametrize(("turn", "slant", "span"), [(0, 0, 0.95), (25, 35, 0.7), (-35, 15, 0.5)])
def test_a_kingdom_is_found_and_read(rows, turn, slant, span):
    span *= len(rows) / len(rows[0].split())
    reading = read(photo(rows, turn, slant, span))
    wrong = misread(rows_of(reading.kingdom), rows)
    assert wrong <= set(reading.doubts)
    # In a slanted 7x7 of this size a crown is some ten pixels wide, and one may be mistaken.
    assert len(wrong) <= (rows is LARGE and slant > 0)


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_rows_are_as_the_photo_shows_them(quarters):
    reading = read(photo(HOLED, turn=10 - 90 * quarters))
    assert rows_of(reading.kingdom) == turned(HOLED, quarters)


def test_dim_blurred_light():
    dim = ImageEnhance.Brightness(photo(FULL, 10, 20)).enhance(0.45)
    assert rows_of(read(dim.filter(ImageFilter.GaussianBlur(1.2))).kingdom) == FULL


def test_a_small_kingdom_that_is_tried_at_every_size_keeps_its_right_angles():
    picture = drawn(["M3 M3 F0 L1 W0", "G2 G2 C S2 W1", "L0 F1 W0 M0 M0"])
    corners = np.multiply(read(picture).outline.corners, picture.size)
    (left, top), _, (right, bottom), _ = corners
    upright = [(left, top), (right, top), (right, bottom), (left, bottom)]
    assert abs(corners - upright).max() < (right - left) / 5 * 0.06


def test_a_covered_square_is_doubtful_but_no_second_castle(whole):
    picture, corners = drawn(FULL), whole.outline.corners
    (left, _), (right, bottom) = np.multiply(corners[::2], picture.size).tolist()
    side = (right - left) / 5
    box = [round(edge) for edge in (left + side, bottom - 2 * side, left + 2 * side, bottom - side)]
    picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(side / 5)), box)
    assert "C" not in read(picture).doubts[1, 3]


def test_corners_given_by_hand_choose_the_squares(whole):
    picture = drawn(FULL)
    (left, top), _, (right, bottom), _ = whole.outline.corners
    third = top + (bottom - top) * 3 / 5
    outline = Outline(((left, top), (right, top), (right, third), (left, third)), 5, 3)
    assert rows_of(read(picture, outline).kingdom) == FULL[:3]


def test_tiles_left_outside_the_corners_make_it_doubtful(whole):
    picture = drawn(FULL)
    (left, top), _, (right, bottom), _ = whole.outline.corners
    low = top + (bottom - top) * 4 / 5
    part = read(picture, Outline(((left, top), (right, top), (right, low), (left, low)), 5, 4))
    assert (whole.may_go_on, part.may_go_on) == (False, True)
    assert {(column, 3) for column in range(5)} <= set(part.doubts)


@pytest.mark.parametrize("height", [440, 470, 490])
def test_a_kingdom_that_runs_off_the_photo_is_doubtful(height):
    reading = read(photo(FULL).crop((0, 0, 800, height)))
    assert reading.may_go_on
    assert reading.doubts


@pytest.mark.parametrize(("count", "gap"), [(2, 1), (3, 0.5), (4, 0)])
def test_kingdoms_that_lie_close_are_told_apart(count, gap):
    readings = scan(whole_table(FOUR[:count], gap, turns=[0] * 4))
    assert [rows_of(each.kingdom) for each in readings] == FOUR[:count]


def test_a_kingdom_that_the_photo_cuts_a_little_comes_last_and_is_doubtful():
    whole, cut = scan(whole_table(FOUR[:2], turns=[0, 0]).crop((310, 0, 1400, 560)))
    assert (rows_of(whole.kingdom), whole.may_go_on, cut.may_go_on) == (HOLED, False, True)


def test_the_part_of_a_neighbour_that_shows_is_no_kingdom():
    assert rows_of(read(whole_table(FOUR[:2]).crop((100, 0, 1000, 560))).kingdom) == FULL


@pytest.mark.parametrize("rows", [FULL, HOLED])
def test_lamplight(rows):
    lit = np.asarray(photo(rows, 10, 15)) * (1, 0.68, 0.36)
    assert rows_of(read(Image.fromarray(lit.astype(np.uint8))).kingdom) == rows


def patchwork(colours):
    choice = np.random.default_rng(1).integers(len(colours), size=(7, 7))
    return Image.fromarray(np.uint8(colours)[choice].repeat(70, 0).repeat(70, 1))


@pytest.mark.parametrize(
    "picture",
    [
        table(),
        Image.new("RGB", (1, 1)),
        Image.new("RGB", (2000, 3), "yellow"),
        Image.fromarray(np.random.default_rng(0).integers(256, size=(400, 400, 3), dtype=np.uint8)),
        patchwork([(0, 0, 0), (255, 255, 255)]),
        patchwork([(240, 200, 20), (30, 80, 30), (20, 110, 210), (110, 180, 50), (130, 110, 80)]),
    ],
    ids=["table", "dot", "strip", "noise", "checks", "terrain colours"],
)
@pytest.mark.parametrize("outline", [None, Outline(WHOLE, 7, 7)], ids=["found", "by hand"])
def test_a_picture_without_a_kingdom_has_no_reading(picture, outline):
    with pytest.raises(NoKingdom):
        read(picture, outline)


def test_crossed_corners_are_refused():
    with pytest.raises(NoKingdom, match="cross"):
        read(drawn(FULL), Outline(WHOLE[::-1]))


def test_a_lattice_is_fitted_at_a_slant_so_steep_that_diagonals_are_shortest():
    places = np.argwhere(np.ones((5, 5)))
    points = np.vstack([places @ [(30, 12), (-26, 14)] + 200.0, [(5, 5), (390, 17)]])
    grid = fit_lattice(points, np.ones(len(points)))
    assert (grid.columns, grid.rows) == (5, 5)


def test_the_model_is_small():
    assert SHIPPED_MODEL.stat().st_size < 5_000_000
