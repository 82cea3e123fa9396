"""The photos and squares that one network learns from."""

from collections.abc import Container, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import click
import cv2
import numpy as np
from PIL.Image import Image

from kingdom_gui.games.kingdomino.photo.finding import SIZES, find_grids, strongest_part
from kingdom_gui.games.kingdomino.photo.grid import Grid
from kingdom_gui.games.kingdomino.photo.loading import load_photo
from kingdom_gui.games.kingdomino.photo.model import Network
from kingdom_gui.games.kingdomino.photo.network import Pixels, Weights
from kingdom_gui.games.kingdomino.photo.outline import Outline
from training.photo.boards import SQUARE, Board, LabelledSquare
from training.photo.labels import LabelledPhoto, read_labels, read_singles
from training.photo.scenes import Studio


class Share(NamedTuple):
    """What one network learns from."""

    photos: Sequence[LabelledPhoto]
    singles: Mapping[str, Sequence[LabelledSquare]]

    @classmethod
    def read(cls, folders: Sequence[Path]) -> "Share":
        """All that is in them. Raises InputError."""
        return cls(
            [photo for folder in folders for photo in read_labels(folder)],
            {name: each for folder in folders for name, each in read_singles(folder).items()},
        )

    @property
    def real_groups(self) -> list[str]:
        """Those that a network can be kept from: every one learns from the drawings."""
        photographed = dict.fromkeys(photo.group for photo in self.photos if not photo.is_drawn)
        return [*photographed, *self.singles]

    @property
    def loose_squares(self) -> list[LabelledSquare]:
        return list(chain(*self.singles.values()))

    def without(self, groups: Container[str]) -> "Share":
        return Share(
            [photo for photo in self.photos if photo.group not in groups],
            {group: squares for group, squares in self.singles.items() if group not in groups},
        )

    def boards(self, finder: Weights) -> list[Board]:
        boards = []
        for photo in self.photos:
            image = load_photo(photo.path)
            rows, columns = photo.cells.shape
            whole = Grid.within(Outline(((0, 0), (1, 0), (1, 1), (0, 1)), columns, rows), image)
            grid = whole if photo.is_cropped else _found(finder, image, columns, rows)
            if grid is None:
                click.echo(f"{photo.path}: left out, as its kingdom was not found", err=True)
                continue
            board = Board(_exposed(grid.straighten(image, SQUARE)), photo.cells, photo.is_drawn)
            # Photos from other cameras are few and teach the most, so they count several times.
            boards += [board] * (1 if photo.is_cropped else 3)
        return boards

    def studio(self, finder: Weights, seed: int) -> Studio:
        return Studio(self.boards(finder), seed, self.loose_squares)

    def network(self, weights: Weights, before: Network | None) -> Network:
        groups = {photo.group for photo in self.photos}.union(self.singles)
        return Network(weights, sorted(groups.union(before.groups if before else ())))


def _found(finder: Weights, photo: Image, columns: int, rows: int) -> Grid | None:
    for grid in (grid for size in SIZES for grid in find_grids(finder, photo, size)):
        if grid.columns >= columns and grid.rows >= rows:
            return strongest_part(finder, photo, grid, columns, rows)
    return None


def _exposed(picture: Pixels) -> Pixels:
    """At a common brightness, from which the invented light departs."""
    return cv2.convertScaleAbs(picture, alpha=min(3, 235 / np.percentile(picture.max(axis=2), 98)))
