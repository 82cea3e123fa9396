"""How NumPy runs the networks."""

from itertools import product

import numpy as np
import pytest

from kingdom_gui.games.kingdomino.photo.network import READER, centred, square_features


def convolved(maps, kernel, stride):
    """By the definition: each place in the kernel weighs a shifted copy."""
    size, side = len(kernel), maps.shape[1]
    padded = np.pad(maps, [(0, 0), *[(size // 2, size // 2)] * 2, (0, 0)])
    return sum(
        padded[:, y : y + side : stride, x : x + side : stride] @ kernel[y, x]
        for y, x in product(range(size), repeat=2)
    )


@pytest.mark.parametrize("count", [1, 7, 30])
def test_a_reader_computes_its_convolutions_however_many_patches_it_is_given(count):
    rng = np.random.default_rng(0)
    patches, weights = rng.integers(256, size=(count, 48, 48, 3), dtype=np.uint8), {}
    maps = centred(patches)
    for name, (inputs, outputs, stride, size) in list(READER.items())[:-1]:
        kernel = rng.standard_normal((size, size, inputs, outputs), np.float32) / 10
        bias = rng.standard_normal(outputs, np.float32)
        weights |= {f"{name}.kernel": kernel, f"{name}.bias": bias}
        maps = np.maximum(convolved(maps, kernel, stride) + bias, 0)
    assert square_features(weights, patches) == pytest.approx(maps.mean(axis=(1, 2)), abs=1e-3)
