"""Which squares get a ?, and what the light has to say."""

import numpy as np

from kingdom_gui.games.kingdomino.photo.doubts import unsure_squares
from kingdom_gui.games.kingdomino.photo.light import balanced, by_hue
from kingdom_gui.games.kingdomino.photo.network import CELLS, PATCH

WHEAT, GRASS, WOOD = (205, 175, 37), (123, 144, 47), (150, 105, 50)


def chances_of(*squares):
    return np.array([[square.get(word, 0) for word in CELLS] for square in squares])


def marked(*squares, fits_box=True):
    chances = chances_of(*squares)[None]
    return unsure_squares(chances.argmax(axis=2), chances, fits_box=fits_box)[0].tolist()


def patches_of(*colours):
    return np.array(colours, np.uint8)[:, None, None].repeat(PATCH, 1).repeat(PATCH, 2)


def test_a_blurred_castle_is_marked_only_if_another_square_may_be_it():
    castle = {"C": 0.5, "S0": 0.3, ".": 0.2}
    assert marked(castle, {"W0": 1}, {"S0": 1}) == [False, False, False]
    assert marked(castle, {"W0": 1}, {"S0": 0.85, "C": 0.15}) == [True, False, False]


def test_squares_that_make_no_dominoes_always_get_a_mark():
    assert marked({"C": 1}, {"M3": 0.99}, {"M3": 0.98}, fits_box=False) == [False, True, True]


def test_lamplight_is_taken_out_and_daylight_left():
    chances = chances_of({"W0": 1}, {"G0": 1})
    by_day = patches_of(WHEAT, GRASS)
    by_lamp = (by_day * (1, 0.7, 0.5)).astype(np.uint8)
    assert abs(balanced(by_lamp, chances).astype(int) - by_day).max() <= 2
    assert balanced(by_day, chances) is None


def test_what_passes_for_wheat_must_have_its_hue():
    shaded = tuple(value // 2 for value in WHEAT)
    doubtful = {"W0": 0.65, "G0": 0.2, ".": 0.15}
    chances = chances_of({"W0": 1}, {"W0": 1}, {"G0": 1}, {"G0": 1}, *[doubtful] * 3)
    weighed = by_hue(patches_of(WHEAT, WHEAT, GRASS, GRASS, shaded, GRASS, WOOD), chances)
    assert [CELLS[cell] for cell in weighed[4:].argmax(axis=1)] == ["W0", "G0", "."]
