"""The two small convolutional networks, and how NumPy runs them.

The finder lights up the centre of every square in a picture. A reader names the square in the
middle of a patch. Each is wired once, here, for both training and use.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Pixels = NDArray[Any]  # height x width x RGB
Floats = NDArray[Any]
Weights = Mapping[str, Floats]
Maps = TypeVar("Maps")

# What a reader can answer, as cells of kingdom text.
CELLS = (
    *("W0", "W1", "F0", "F1", "L0", "L1", "G0", "G1", "G2"),
    *("S0", "S1", "S2", "M0", "M1", "M2", "M3", "W2", "F2", "L2", "C", "."),
)
CASTLE, EMPTY = CELLS.index("C"), CELLS.index(".")
ADDED = [CELLS.index(word) for word in ("W2", "F2", "L2")]  # only Age of Giants has these
ONE_CROWN_FEWER = [CELLS.index(word) for word in ("W1", "F1", "L1")]

PATCH = 48  # pixels across what a reader sees
PATCH_SQUARE = 38  # of which the square itself takes these
FINDER_STRIDE = 4  # pixels to one point of the finder's answer
FINDER_MULTIPLE = 16  # the finder's pictures are a multiple of this across
_FITS_THE_CACHE = 100_000  # numbers


class Layer(NamedTuple):
    """A convolution; all but a network's last, `out`, are rectified."""

    inputs: int
    outputs: int
    stride: int = 1
    kernel: int = 3


FINDER = {
    "halved": Layer(3, 16, 2),
    "quarter": Layer(16, 24, 2),
    "fine": Layer(24, 24),
    "eighth": Layer(24, 40, 2),
    "middle": Layer(40, 40),
    "sixteenth": Layer(40, 64, 2),
    "coarse": Layer(64, 64),
    "wide": Layer(64, 40),
    "merge": Layer(40, 24),
    "sharpen": Layer(24, 16),
    "out": Layer(16, 1),
}
READER = {
    "halved": Layer(3, 24, 2, kernel=5),
    "quarter": Layer(24, 40, 2),
    "fine": Layer(40, 40),
    "eighth": Layer(40, 64, 2),
    "middle": Layer(64, 64),
    "sixteenth": Layer(64, 96, 2),
    "out": Layer(96, len(CELLS), kernel=1),
}


def wire_finder(
    maps: Maps, through: Callable[[Maps, str], Maps], join: Callable[[Maps, Maps], Maps]
) -> Maps:
    """A small U-Net. `through` applies named layers; `join` adds a coarse map to a finer one."""
    fine = through(maps, "halved quarter fine")
    middle = through(fine, "eighth middle")
    coarse = through(middle, "sixteenth coarse wide")
    return through(join(through(join(coarse, middle), "merge"), fine), "sharpen out")


def centred(pictures: Pixels) -> Floats:
    """Pixel values as the networks take them."""
    return (pictures.astype(np.float32) - 120) / 64


def logistic(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def as_chances(odds: Floats) -> Floats:
    """Scaled so that each square's add up to 1."""
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def find_centres(weights: Weights, picture: Pixels) -> Floats:
    """For every fourth pixel across and down, from 0 to 1: is it the centre of a square?"""

    def join(coarse: Floats, fine: Floats) -> Floats:
        return np.asarray(coarse.repeat(2, axis=1).repeat(2, axis=2) + fine)

    logits = wire_finder(
        centred(picture[None]), lambda maps, names: _through(FINDER, weights, maps, names), join
    )
    return logistic(logits[0, :, :, 0])


def square_features(weights: Weights, patches: Pixels) -> Floats:
    """For each patch, what a reader's last layer is given."""
    maps = _through(READER, weights, centred(patches), " ".join(list(READER)[:-1]))
    return np.asarray(maps.mean(axis=(1, 2)))


def name_squares(weights: Weights, patches: Pixels) -> Floats:
    """For each patch, the probability of each of CELLS."""
    logits = square_features(weights, patches) @ weights["out.kernel"][0, 0] + weights["out.bias"]
    return as_chances(np.exp(logits - logits.max(axis=1, keepdims=True)))


def _through(layers: Mapping[str, Layer], weights: Weights, maps: Floats, names: str) -> Floats:
    for name in names.split():
        maps = _convolve(maps, weights[f"{name}.kernel"], layers[name].stride)
        maps += weights[f"{name}.bias"]
        if name != "out":
            np.maximum(maps, 0, out=maps)
    return maps


def _convolve(maps: Floats, kernel: Floats, stride: int) -> Floats:
    """Maps are batch x height x width x channel; a kernel is height x width x input x output."""
    size, edge = len(kernel), len(kernel) // 2
    batch, height, width, channels = maps.shape
    padded = np.zeros((batch, height + 2 * edge, width + 2 * edge, channels), maps.dtype)
    padded[:, edge : edge + height, edge : edge + width] = maps  # quicker than np.pad
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    windows, matrix = windows.transpose(0, 1, 2, 4, 5, 3), kernel.reshape(-1, kernel.shape[-1])
    result = np.empty((*windows.shape[:3], matrix.shape[1]), maps.dtype)
    # Laying the windows out in rows copies each value many times, so it is done a band at a time.
    step = max(1, _FITS_THE_CACHE // windows[:, 0].size)
    for top in range(0, windows.shape[1], step):
        band = np.s_[:, top : top + step]
        result[band] = (windows[band].reshape(-1, len(matrix)) @ matrix).reshape(result[band].shape)
    return result
