"""Neighbours and patches in a table of squares or pixels."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kingdom_gui.games.kingdomino.photo.network import Floats


def bounding_box(taken: Floats) -> tuple[slice, slice]:
    """The rows and columns from the first that is taken to the last."""
    rows, columns = np.nonzero(taken)
    return slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)


def count_beside(taken: Floats) -> Floats:
    """For each place, how many of the four that share a side with it are taken."""
    padded = np.pad(taken, 1).astype(int)
    return np.asarray(padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:])


def most_around(values: Floats) -> Floats:
    """For each place, the greatest of its value and its eight neighbours'."""
    shifted = sliding_window_view(np.pad(values, 1, mode="edge"), values.shape)
    return np.asarray(shifted.max(axis=(0, 1)))


def largest_patch(taken: Floats) -> Floats:
    """The most taken places that hang together, by sides or corners; of equals, the first."""
    numbers = np.arange(taken.size, 0, -1).reshape(taken.shape) * taken
    # Each patch ends up with the highest number in it.
    while ((spread := most_around(numbers) * taken) != numbers).any():
        numbers = spread
    patches = (numbers == number for number in np.unique(numbers[taken])[::-1])
    return np.asarray(max(patches, key=np.count_nonzero, default=taken))
