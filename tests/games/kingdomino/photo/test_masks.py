"""Neighbours and patches."""

import numpy as np
import pytest

from kingdom_gui.games.kingdomino.photo.masks import (
    bounding_box,
    count_beside,
    largest_patch,
    most_around,
)


def mask(text):
    return np.array([list(row) for row in text.split()]) == "#"


@pytest.mark.parametrize(
    ("taken", "largest"),
    [
        ("#..# ..#. ..#.", "...# ..#. ..#."),
        ("#.#.# #.#.. ###.#", "#.#.. #.#.. ###.."),
        ("#.# #.#", "#.. #.."),
        (".. ..", ".. .."),
    ],
    ids=["by a corner", "round a bend", "of equals the first", "nothing"],
)
def test_the_largest_patch(taken, largest):
    assert largest_patch(mask(taken)).tolist() == mask(largest).tolist()


def test_the_bounding_box():
    assert bounding_box(mask(".... .#.. ...#")) == np.s_[1:3, 1:4]


def test_only_sides_count_as_beside():
    assert count_beside(mask("#.# .#.")).tolist() == [[0, 3, 0], [2, 0, 2]]


def test_corners_count_as_around():
    values = np.array([[5, 0, 0, -1], [0, 0, -2, 1]])
    assert most_around(values).tolist() == [[5, 5, 1, 1], [5, 5, 1, 1]]
