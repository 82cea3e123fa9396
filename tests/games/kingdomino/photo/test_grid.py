"""Perspective, and the view from above."""

import numpy as np
import pytest
from PIL import Image

from kingdom_gui.games.kingdomino.photo.grid import Grid, fit_perspective, project
from kingdom_gui.games.kingdomino.photo.outline import Outline

SLANTED = Outline(((0.25, 0.125), (0.75, 0.125), (0.875, 0.875), (0.125, 0.875)), 5, 4)


def test_a_grid_has_the_corners_and_the_area_of_its_outline():
    grid = Grid.within(SLANTED, Image.new("RGB", (800, 400)))
    assert grid.corners == pytest.approx(np.array([(200, 50), (600, 50), (700, 350), (100, 350)]))
    assert grid.square**2 * 20 == pytest.approx(500 * 300)


def test_a_fit_evens_out_its_points_errors():
    grid = Grid.within(SLANTED, Image.new("RGB", (800, 400)))
    true = project(grid.warp, grid.centres)
    seen = true + np.random.default_rng(0).normal(0, 3, true.shape)
    fitted = project(fit_perspective(grid.centres, seen), grid.centres)
    assert abs(fitted - true).mean() < abs(seen - true).mean() / 2


def test_a_fit_to_uncertain_points_leans_no_way():
    grid, rng = Grid.within(SLANTED, Image.new("RGB", (800, 400))), np.random.default_rng(0)
    errors = rng.normal(0, 8, (20, len(grid.centres), 2))
    tries = project(grid.warp, grid.centres) + np.concatenate([errors, -errors])
    corners = [Grid(fit_perspective(grid.centres, seen), 5, 4).corners for seen in tries]
    assert np.mean(corners, axis=0) == pytest.approx(grid.corners, abs=1)


@pytest.mark.parametrize("side", [100, 240, 400, 900, 2000])
def test_each_square_is_straightened_into_its_place(side):
    blank = Image.new("RGB", (side, side))
    grid = Grid.within(SLANTED, blank)
    x = np.arange(side, dtype=np.float32) + 0.5
    across, down, depth = (
        a * x + b * x[:, None] + c for a, b, c in np.linalg.inv(grid.warp).tolist()
    )
    ramps = [(place / depth * 48).clip(0, 255).round().astype(np.uint8) for place in (across, down)]
    photo = Image.fromarray(np.dstack([*ramps, np.zeros_like(ramps[0])]))
    squares = grid.straighten(photo, 32).reshape(4, 32, 5, 32, 3).mean(axis=(1, 3))
    assert squares[..., :2].reshape(-1, 2) / 48 == pytest.approx(grid.centres, abs=0.025)


@pytest.mark.parametrize("side", [700, 1100, 2000])
def test_fine_stripes_turn_grey_rather_than_into_a_false_pattern(side):
    photo = Image.fromarray(np.tile(np.uint8([0, 255]), (side, side // 2))).convert("RGB")
    assert Grid.within(SLANTED, photo).straighten(photo, 32).std() < 40
